import {
  clearPlayedRow,
  currentRow,
  type Edit,
  EMPTY,
  editDrafts,
  isBlank,
} from '../engine/drafts.js';
import { isCode } from '../engine/rules.js';
import { saveDrafts } from '../store/drafts.js';
import type { StoredGame } from '../store/games.js';
import type { Durability } from '../store/store.js';
import { draftsOf, keypadOf } from './board.js';
import { commit } from './commit.js';
import type { Context } from './context.js';
import { playableGame } from './find-game.js';
import { playRow, readGuessFor } from './guess.js';
import type { Keypad, KeypadNotice, Submitted } from './outcomes/keypad.js';
import type { Refusal } from './outcomes/refusal.js';
import { isRefusal } from './outcomes/refusal.js';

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

function held(context: Context, game: StoredGame, notice: KeypadNotice | null): Submitted {
  return { kind: 'held', ...keypadOf(context, game, notice) };
}

/** `turn` is how many rows the player could see. */
export function submitDraft(context: Context, gameId: number, turn: number): Submitted | Refusal {
  return withGame(context, gameId, (game): Submitted | Refusal => {
    const drafts = draftsOf(context, game);
    const row = currentRow(drafts);
    if (turn !== game.moves.length) {
      // A Submit that the player has used already leaves nothing unsent to tell them about.
      const isSpent = game.moves[turn]?.playerId === context.actor.id && isBlank(row);
      return held(context, game, isSpent ? null : { kind: 'moved-on' });
    }
    if (row.includes(EMPTY)) return held(context, game, { kind: 'incomplete' });
    const played = playRow(context, game, row);
    if (isRefusal(played)) {
      if (played.refused !== 'already-played') return played;
      return held(context, game, { kind: 'already-played', row: played.row });
    }
    const left = clearPlayedRow(game.rules, drafts);
    if (!played.board.ending) saveDrafts(context.services.store, game.id, context.actor.id, left);
    return { kind: 'played', ...played, drafts: left };
  });
}

/** Where a row was played while the form was open, its guess waits as a draft if there is room. */
export function submitTyped(
  context: Context,
  gameId: number,
  turn: number,
  typed: string,
): Submitted | Refusal {
  return withGame(context, gameId, (game): Submitted | Refusal => {
    const code = readGuessFor(context, game, typed);
    if (isRefusal(code)) return code;
    if (turn !== game.moves.length) {
      const sent = game.moves[turn];
      if (sent?.guess === code && sent.playerId === context.actor.id)
        return held(context, game, null);
      if (applyEdit(context, game, { kind: 'copy', code }))
        return { refused: 'moved-on', retryIn: game.id };
      return held(context, game, { kind: 'moved-on' });
    }
    const played = playRow(context, game, code);
    return isRefusal(played) ? played : { kind: 'played', ...played };
  });
}
