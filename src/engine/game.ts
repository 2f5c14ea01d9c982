import { scoreDeviously } from './candidates.js';
import type { Code } from './code.js';
import { MODES, type Mode } from './modes.js';
import type { Rules } from './rules.js';
import { type Row, type Score, scoreGuess } from './score.js';

export type Ending = 'won' | 'lost' | 'given-up';

export interface Game {
  readonly mode: Mode;
  readonly rules: Rules;
  /** Null while a devious game or a `/solve` is open: there is no code yet. */
  readonly code: Code | null;
  readonly moves: readonly Row[];
}

/** Who may guess in a channel's game. Posted buttons hold the index, so add only to the end. */
export const PLAYERS = ['everyone', 'me', 'turns'] as const;

/** In a game of turns, how long the last guesser waits for someone else to play. */
export const TURN_WAIT_MS = 60_000;

/** What `/start` asks for. */
export interface Setup {
  readonly rules: Rules;
  readonly players: (typeof PLAYERS)[number];
  readonly devious: boolean;
}

type Verdict =
  | { readonly kind: 'already-played'; readonly row: number }
  | { readonly kind: 'scored'; readonly score: Score; readonly ending: Ending | null };

export function judgeGuess(game: Game, guess: Code): Verdict {
  const row = game.moves.findIndex((move) => move.guess === guess);
  if (row >= 0) return { kind: 'already-played', row };
  const score = scoreOf(game, guess);
  return { kind: 'scored', score, ending: endingAfter(game.rules, game.moves.length + 1, score) };
}

/** A board with more codes than this takes longer to go through than the rest of a move does. */
const MANY_CODES = 10_000;

/** Whether judging a guess means going through many codes, as a devious game on a large board does. */
export function isSlowToJudge({ mode, rules }: Pick<Game, 'mode' | 'rules'>): boolean {
  return MODES[mode].devious && rules.colours ** rules.pegs > MANY_CODES;
}

function scoreOf({ mode, rules, code, moves }: Game, guess: Code): Score {
  if (MODES[mode].devious) return scoreDeviously(rules, moves, guess);
  if (code === null) throw new Error(`A game of the mode ${mode} has no code to score against.`);
  return scoreGuess(code, guess);
}

function endingAfter(rules: Rules, played: number, score: Score): Ending | null {
  if (score.black === rules.pegs) return 'won';
  return played >= rules.guesses ? 'lost' : null;
}
