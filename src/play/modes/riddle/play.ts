import { candidates } from '../../../engine/candidates.js';
import type { Code } from '../../../engine/code.js';
import { unpack } from '../../../engine/packed.js';
import {
  type Grade,
  isOwn,
  isPlayable,
  makeClues,
  type OwnRows,
  type RiddleTerms,
  shapeOf,
} from '../../../engine/riddle.js';
import { LEVELS, type Level, sameShape } from '../../../engine/rules.js';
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
import { gameMustWait } from '../../unaided.js';
import { boardOf } from '../../view.js';
import { whyNoHelp } from './fair-play.js';
import { riddlePlay } from './mode.js';
import type { RiddleToReplace, RiddleWanted } from './outcomes.js';

const SEEDS = 2 ** 31 - 1;

/**
 * The riddle that a player asked for. A missing field matches any open riddle, and takes its
 * default in a new one.
 */
export interface RiddleAsked {
  readonly level?: Level;
  readonly grade?: Grade;
  readonly clues?: readonly Row[];
}

type Wanted = RiddleWanted | OwnRows;
type Made = RiddleTerms & { readonly code: Code };

function isAsAsked({ services }: Context, game: StoredGame, asked: RiddleAsked | OwnRows): boolean {
  const open = riddleOf(services.store, game.id);
  if (makeClues(asked.clues ?? open.clues) !== makeClues(open.clues)) return false;
  if (isOwn(asked)) return isOwn(open) && sameShape(asked.shape, open.shape);
  if (isOwn(open))
    return !asked.grade && (!asked.level || sameShape(LEVELS[asked.level], open.shape));
  const { level = open.level, grade = open.grade } = asked;
  return level === open.level && grade === open.grade;
}

function withDefaults({ services, actor }: Context, asked: RiddleAsked | OwnRows): Wanted {
  if (isOwn(asked)) return asked;
  return {
    level: asked.level ?? 'normal',
    grade: asked.grade ?? lastGrade(services.store, actor.id) ?? 'gentle',
    clues: asked.clues ?? null,
  };
}

/**
 * Finds the one code that fits the rows from a button's id, and refuses rows that have none or
 * several.
 */
function withCode(terms: RiddleTerms): Made | Refusal {
  const [shape, clues] = [shapeOf(terms), terms.clues];
  const [code, another] = isPlayable({ shape, clues }) ? candidates(shape, clues) : [];
  return code && !another ? { ...terms, code: unpack(code) } : { refused: 'old-button' };
}

async function make(context: Context, wanted: Wanted): Promise<Made | Refusal> {
  if (isOwn(wanted)) return whyNoHelp(context, wanted) ?? withCode(wanted);
  const { services, actor } = context;
  const { level, grade, clues } = wanted;
  if (clues) return withCode({ level, grade, clues });
  const seed = services.random(SEEDS);
  const riddle = await services.solver.riddle(actor.id, LEVELS[level], grade, seed);
  return riddle.kind === 'busy'
    ? { refused: 'busy' }
    : { level, grade, clues: riddle.rows, code: riddle.code };
}

/**
 * Finds the player's earlier game of this riddle. They get one answer, however often it is shared.
 */
function earlierGameOf(
  { services: { store }, actor }: Context,
  terms: RiddleTerms,
): StoredGame | undefined {
  const id = gameOfRiddle(store, actor.id, terms);
  return id === undefined ? undefined : findGame(store, id);
}

function begin(context: Context, made: Made): StoredGame {
  const { services, actor } = context;
  const rules = { ...shapeOf(made), guesses: 1 };
  const game = beginGame(context, {
    mode: 'riddle',
    rules,
    code: made.code,
    onlyPlayerId: actor.id,
  });
  insertRiddle(services.store, game.id, actor.id, made);
  return game;
}

function resume(
  context: Context,
  open: StoredGame,
  asked: RiddleAsked | OwnRows,
): Played | RiddleToReplace {
  return isAsAsked(context, open, asked)
    ? playedOf(context, open)
    : { board: boardOf(context, open), wanted: withDefaults(context, asked) };
}

/** Resumes the player's open riddle, or starts a new one. */
export async function openRiddle(
  context: Context,
  asked: RiddleAsked | OwnRows,
): Promise<Played | RiddleToReplace | Refusal> {
  const resumesOpen = riddlePlay.gameUnderWay(context) && !asked.clues;
  const made = resumesOpen ? null : await make(context, withDefaults(context, asked));
  if (isRefusal(made)) return made;
  return commit(context, () => {
    const known = made && earlierGameOf(context, made);
    if (known) return playedOf(context, known);
    // A second tap finds the riddle that the first has just set.
    const open = riddlePlay.gameUnderWay(context);
    if (open) return resume(context, open, asked);
    return made ? playedOf(context, begin(context, made)) : { refused: 'riddle-over' };
  });
}

/**
 * Answers the open riddle. It never starts one, because the player's only answer would be used
 * before they had seen the clues.
 */
export function answerRiddle(
  context: Context,
  asked: RiddleAsked,
  typed: string,
): Played | Refusal {
  return commit(context, () => {
    const open = riddlePlay.gameUnderWay(context);
    if (!open || !isAsAsked(context, open, asked)) return { refused: 'no-riddle' };
    return gameMustWait(context, open) ?? playTyped(context, open, typed);
  });
}

/** The open riddle is given up only once there is another to take its place. */
export async function replaceRiddle(
  context: Context,
  gameId: number,
  wanted: Wanted,
): Promise<{ ended: Keypad; started: Played } | Refusal> {
  const made = await make(context, wanted);
  if (isRefusal(made)) return made;
  return commit(context, () => {
    const open = riddlePlay.gameUnderWay(context);
    if (open?.id !== gameId) return { refused: 'riddle-over' };
    const waits = gameMustWait(context, open);
    if (waits) return waits;
    const ended = endAsGivenUp(context, open);
    return {
      ended,
      started: playedOf(context, earlierGameOf(context, made) ?? begin(context, made)),
    };
  });
}

export function suggestForRiddle(context: Context, typed: string): string[] {
  const shape = riddlePlay.gameUnderWay(context)?.rules ?? LEVELS.normal;
  return suggestGuesses(typed, shape, context.actor.vocabulary);
}
