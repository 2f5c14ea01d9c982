import { candidates } from '../../../engine/candidates.js';
import type { Code } from '../../../engine/code.js';
import { unpack } from '../../../engine/packed.js';
import { type Grade, makeClues, type RiddleTerms } from '../../../engine/riddle.js';
import { isCode, LEVELS, type Level } from '../../../engine/rules.js';
import type { Row } from '../../../engine/score.js';
import { suggestGuesses } from '../../../engine/typing/suggest.js';
import { findGame, type StoredGame } from '../../../store/games.js';
import { gameOfRiddle, insertRiddle, lastGrade, riddleOf } from '../../../store/riddles.js';
import { playedOf } from '../../board.js';
import { commit } from '../../commit.js';
import type { Context } from '../../context.js';
import { endAsGivenUp } from '../../give-up.js';
import { playTyped } from '../../guess.js';
import { beginGame } from '../../new-game.js';
import type { Keypad, Played } from '../../outcomes/keypad.js';
import { isRefusal, type Refusal } from '../../outcomes/refusal.js';
import { boardOf } from '../../view.js';
import { riddlePlay } from './mode.js';
import type { RiddleToReplace, RiddleWanted } from './outcomes.js';

const SEEDS = 2 ** 31 - 1;

/** What is left out may be anything in an open riddle, and is the default in a new one. */
export interface RiddleAsked {
  readonly level?: Level;
  readonly grade?: Grade;
  readonly clues?: readonly Row[];
}

type Made = RiddleTerms & { readonly code: Code };

function isAsAsked({ services }: Context, game: StoredGame, asked: RiddleAsked): boolean {
  const open = riddleOf(services.store, game.id);
  const { level = open.level, grade = open.grade, clues = open.clues } = asked;
  return level === open.level && grade === open.grade && makeClues(clues) === makeClues(open.clues);
}

function wantedBy({ services, actor }: Context, asked: RiddleAsked): RiddleWanted {
  return {
    level: asked.level ?? 'normal',
    grade: asked.grade ?? lastGrade(services.store, actor.id) ?? 'gentle',
    clues: asked.clues ?? null,
  };
}

async function make(
  { services, actor }: Context,
  { level, grade, clues }: RiddleWanted,
): Promise<Made | Refusal> {
  const shape = LEVELS[level];
  if (clues) {
    const [code, another] = clues.every(({ guess }) => isCode(shape, guess))
      ? candidates(shape, clues)
      : [];
    return code && !another
      ? { level, grade, clues, code: unpack(code) }
      : { refused: 'old-button' };
  }
  const riddle = await services.solver.riddle(actor.id, shape, grade, services.random(SEEDS));
  return riddle.kind === 'busy'
    ? { refused: 'busy' }
    : { level, grade, clues: riddle.rows, code: riddle.code };
}

/** A player has one answer to a riddle, however often they are offered it. */
function metBefore(
  { services: { store }, actor }: Context,
  terms: RiddleTerms,
): StoredGame | undefined {
  const id = gameOfRiddle(store, actor.id, terms);
  return id === undefined ? undefined : findGame(store, id);
}

function begin(context: Context, made: Made): StoredGame {
  const { services, actor } = context;
  const rules = { ...LEVELS[made.level], guesses: 1 };
  const game = beginGame(context, { mode: 'riddle', rules, code: made.code, soleId: actor.id });
  insertRiddle(services.store, game.id, actor.id, made);
  return game;
}

function resume(context: Context, open: StoredGame, asked: RiddleAsked): Played | RiddleToReplace {
  return isAsAsked(context, open, asked)
    ? playedOf(context, open)
    : { board: boardOf(context, open), wanted: wantedBy(context, asked) };
}

/** Brings back the player's open riddle, or sets one. */
export async function openRiddle(
  context: Context,
  asked: RiddleAsked,
): Promise<Played | RiddleToReplace | Refusal> {
  const needsNone = riddlePlay.gameUnderWay(context) && !asked.clues;
  const made = needsNone ? null : await make(context, wantedBy(context, asked));
  if (isRefusal(made)) return made;
  return commit(context, () => {
    const known = made && metBefore(context, made);
    if (known) return playedOf(context, known);
    // A second tap finds the riddle that the first has just set.
    const open = riddlePlay.gameUnderWay(context);
    if (open) return resume(context, open, asked);
    return made ? playedOf(context, begin(context, made)) : { refused: 'riddle-over' };
  });
}

/** Never sets a riddle, whose one answer would then be spent unseen. */
export function answerRiddle(
  context: Context,
  asked: RiddleAsked,
  typed: string,
): Played | Refusal {
  return commit(context, () => {
    const open = riddlePlay.gameUnderWay(context);
    return open && isAsAsked(context, open, asked)
      ? playTyped(context, open, typed)
      : { refused: 'no-riddle' };
  });
}

/** The open riddle is given up only once there is another to take its place. */
export async function replaceRiddle(
  context: Context,
  gameId: number,
  wanted: RiddleWanted,
): Promise<{ ended: Keypad; started: Played } | Refusal> {
  const made = await make(context, wanted);
  if (isRefusal(made)) return made;
  return commit(context, () => {
    const open = riddlePlay.gameUnderWay(context);
    if (open?.id !== gameId) return { refused: 'riddle-over' };
    const ended = endAsGivenUp(context, open);
    return { ended, started: playedOf(context, metBefore(context, made) ?? begin(context, made)) };
  });
}

export function suggestForRiddle(context: Context, typed: string): string[] {
  const shape = riddlePlay.gameUnderWay(context)?.rules ?? LEVELS.normal;
  return suggestGuesses(typed, shape, context.actor.vocabulary);
}
