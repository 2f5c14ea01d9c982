import {
  blankDrafts,
  clearPlayedRow,
  currentRow,
  type Drafts,
  type Edit,
  EMPTY,
  editDrafts,
  isBlank,
} from '../engine/drafts.js';
import { isCode } from '../engine/rules.js';
import { findDrafts, saveDrafts } from '../store/drafts.js';
import type { StoredGame } from '../store/games.js';
import type { Durability } from '../store/store.js';
import { commit } from './commit.js';
import type { Context } from './context.js';
import { playableGame } from './find-game.js';
import { playRow, readCode } from './guess.js';
import type { Played } from './outcomes/board.js';
import type { Keypad, KeypadNotice, Submitted } from './outcomes/keypad.js';
import type { Refusal } from './outcomes/refusal.js';
import { isRefusal } from './outcomes/refusal.js';
import { boardOf } from './view.js';

const DOUBLE_TAP_MS = 3000;

export function draftsOf(context: Context, game: StoredGame): Drafts {
  return findDrafts(context.services.store, game.id, context.actor.id) ?? blankDrafts(game.rules);
}

function keypadOf(context: Context, game: StoredGame, notice: KeypadNotice | null = null): Keypad {
  return { board: boardOf(context, game), drafts: draftsOf(context, game), notice };
}

function withGame<Outcome>(
  context: Context,
  gameId: number,
  work: (game: StoredGame) => Outcome | Refusal,
  outlasts?: Durability,
): Outcome | Refusal {
  const inGame = (): Outcome | Refusal => {
    const game = playableGame(context, gameId);
    return isRefusal(game) ? game : work(game);
  };
  return commit(context, inGame, outlasts);
}

function applyEdit(context: Context, game: StoredGame, edit: Edit): KeypadNotice | null {
  const edited = editDrafts(game.rules, draftsOf(context, game), edit);
  if ('kind' in edited) return edited;
  saveDrafts(context.services.store, game.id, context.actor.id, edited);
  return null;
}

export function openKeypad(context: Context, gameId: number): Keypad | Refusal {
  const game = playableGame(context, gameId);
  return isRefusal(game) ? game : keypadOf(context, game);
}

/** A tap acts on the stored draft and not on the one shown, so fast taps lose no peg. */
export function tapKeypad(context: Context, gameId: number, edit: Edit): Keypad | Refusal {
  const tap = (game: StoredGame): Keypad | Refusal => {
    if (edit.kind === 'copy' && !isCode(game.rules, edit.code)) return { refused: 'old-button' };
    return keypadOf(context, game, applyEdit(context, game, edit));
  };
  // A draft is worth a few taps, which is less than a sync of the disk for each would cost.
  return withGame(context, gameId, tap, 'kill');
}

function held(context: Context, game: StoredGame, notice: KeypadNotice): Submitted {
  return { kind: 'held', ...keypadOf(context, game, notice) };
}

function submitted(played: Played, drafts: Drafts): Submitted {
  return { kind: 'played', ...played, drafts, notice: null };
}

/** `turn` is how many rows the player could see. */
export function submitDraft(context: Context, gameId: number, turn: number): Submitted | Refusal {
  return withGame(context, gameId, (game): Submitted | Refusal => {
    const drafts = draftsOf(context, game);
    const row = currentRow(drafts);
    if (turn !== game.moves.length) {
      const move = game.moves[turn];
      const doubleTap =
        move?.playerId === context.actor.id &&
        (isBlank(row) || context.services.clock() - move.playedAt < DOUBLE_TAP_MS);
      if (doubleTap) return { kind: 'played-before', row: turn, ...keypadOf(context, game) };
      return held(context, game, { kind: 'moved-on' });
    }
    if (row.includes(EMPTY)) return held(context, game, { kind: 'incomplete' });
    const played = playRow(context, game, row);
    if (isRefusal(played)) {
      if (played.refused !== 'already-played') return played;
      return held(context, game, { kind: 'already-played', row: played.row });
    }
    const left = clearPlayedRow(game.rules, drafts);
    if (!played.board.ending) saveDrafts(context.services.store, game.id, context.actor.id, left);
    return submitted(played, left);
  });
}

/** Where a row was played while the modal was open, the typed guess waits as a draft. */
export function submitTyped(
  context: Context,
  gameId: number,
  turn: number,
  typed: string,
): Submitted | Refusal {
  return withGame(context, gameId, (game): Submitted | Refusal => {
    const code = readCode(context.actor, typed, game.rules);
    if (isRefusal(code)) return code;
    if (turn !== game.moves.length) {
      return held(
        context,
        game,
        applyEdit(context, game, { kind: 'copy', code }) ?? { kind: 'moved-on' },
      );
    }
    const played = playRow(context, game, code);
    return isRefusal(played) ? played : submitted(played, draftsOf(context, game));
  });
}
