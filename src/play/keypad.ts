import {
  clearPlayedRow,
  currentRow,
  type Drafts,
  type Edit,
  EMPTY,
  editDrafts,
  isBlank,
  type Notes,
} from '../engine/drafts.js';
import { isCode, type Shape } from '../engine/rules.js';
import type { Way } from '../engine/settings.js';
import { isEarlier, type Key, type RecentTaps, withTap } from '../engine/taps.js';
import { findRecentTaps, saveDrafts } from '../store/drafts.js';
import type { StoredGame } from '../store/games.js';
import { claimFormsTip, rememberWay } from '../store/players.js';
import type { Durability } from '../store/store.js';
import { draftsOf, keypadOf } from './board.js';
import { commit } from './commit.js';
import type { Context } from './context.js';
import { playableGame } from './find-game.js';
import { playRow, readGuessFor } from './guess.js';
import type { Keypad, KeypadNotice, Played, Submitted } from './outcomes/keypad.js';
import { isRefusal, type Refusal } from './outcomes/refusal.js';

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

/** Opens the keypad, and makes it the player's way of guessing. */
export function chooseKeypad(context: Context, gameId: number): Keypad | Refusal {
  return withGame(context, gameId, (game) => {
    rememberWay(context.services.store, context.actor.id, 'keypad');
    return keypadOf(context, game);
  });
}

export function saveNotes(
  context: Context,
  gameId: number,
  notesFor: (shape: Shape, before: Notes) => Notes,
): Keypad | Refusal {
  return withGame(context, gameId, (game) => {
    const notes = notesFor(game.rules, draftsOf(context, game));
    return keypadOf(context, game, applyEdit(context, game, { kind: 'notes', ...notes }));
  });
}

function notPlayed(context: Context, game: StoredGame, notice: KeypadNotice | null): Submitted {
  return { kind: 'not-played', ...keypadOf(context, game, notice) };
}

/**
 * Plays the current draft, or says why it was not played. `turn` is how many rows the player could
 * see.
 */
function playDraft(
  context: Context,
  game: StoredGame,
  drafts: Drafts,
  turn: number,
): Played | Refusal | KeypadNotice | null {
  const row = currentRow(drafts);
  if (turn !== game.moves.length) {
    // A second tap on a Submit that has already played the player's row needs no notice.
    const isSecondTap = game.moves[turn]?.playerId === context.actor.id && isBlank(drafts, row);
    return isSecondTap ? null : { kind: 'moved-on' };
  }
  if (row.includes(EMPTY)) return { kind: 'incomplete' };
  const played = playRow(context, game, row);
  return isRefusal(played) && played.refused === 'already-played'
    ? { kind: 'already-played', row: played.row }
    : played;
}

/** The result of replaying taps: the drafts, the last tap's notice, and any row that was played. */
interface Replayed {
  readonly drafts: Drafts;
  readonly recent: RecentTaps;
  readonly notice: KeypadNotice | null;
  readonly played: Played | null;
}

/**
 * Applies the taps in the order that they were made. A Submit that arrived before an earlier tap is
 * tried again.
 */
function replay(context: Context, game: StoredGame, taps: RecentTaps): Replayed | Refusal {
  let state: Replayed = { drafts: taps.before, recent: taps, notice: null, played: null };
  for (const [index, { id, key }] of taps.taps.entries()) {
    if (key.kind !== 'submit') {
      const edited = editDrafts(game.rules, state.drafts, key);
      state =
        'kind' in edited
          ? { ...state, notice: edited }
          : { ...state, drafts: edited, notice: null };
    } else if (!state.played && !isEarlier(id, context.interactionId)) {
      const result = playDraft(context, game, state.drafts, key.turn);
      if (isRefusal(result)) {
        if (id === context.interactionId) return result;
      } else if (result && 'board' in result) {
        const drafts = clearPlayedRow(state.drafts);
        const recent = { ...taps, before: drafts, settledId: id, taps: taps.taps.slice(index + 1) };
        state = { drafts, recent, notice: null, played: result };
      } else state = { ...state, notice: result };
    }
  }
  return state;
}

function press(context: Context, game: StoredGame, key: Key): Submitted | Refusal {
  const { services, actor, interactionId: id } = context;
  const { store, clock } = services;
  if (key.kind === 'copy' && !isCode(game.rules, key.code)) return { refused: 'old-button' };
  const known = findRecentTaps(store, game.id, actor.id);
  const taps = withTap(game.rules, draftsOf(context, game), known, { id, key }, clock());
  if (!taps) return notPlayed(context, game, null);
  if (key.kind === 'peg') rememberWay(store, actor.id, 'keypad');
  const replayed = replay(context, game, taps);
  if (isRefusal(replayed)) return replayed;
  const { drafts, recent, notice, played } = replayed;
  if (!played?.board.ending) saveDrafts(store, game.id, actor.id, drafts, recent);
  if (!played) return notPlayed(context, game, notice);
  const isDone = played.board.ending !== null || played.board.waiting;
  const mentionsForms = isDone && claimFormsTip(store, actor.id);
  return { kind: 'played', ...played, drafts, notice, mentionsForms };
}

/** A tap acts on the stored draft and not on the one shown, so fast taps lose no peg. */
export function tapKeypad(context: Context, gameId: number, key: Key): Submitted | Refusal {
  const { services, actor, interactionId } = context;
  const mayPlayRow =
    key.kind === 'submit' ||
    findRecentTaps(services.store, gameId, actor.id)?.taps.some(
      (tap) => tap.key.kind === 'submit' && isEarlier(interactionId, tap.id),
    );
  // Losing a draft in a power cut costs only a few taps, so only a played row waits for the disk.
  const outlasts = mayPlayRow ? 'power-cut' : 'kill';
  return withGame(context, gameId, (game) => press(context, game, key), outlasts);
}

/**
 * Plays the guess from a form. If a row was played while the form was open, the guess is kept as a
 * draft, where there is room for one.
 */
export function submitTyped(
  context: Context,
  gameId: number,
  turn: number,
  typed: string,
  way: Way,
): Submitted | Refusal {
  return withGame(context, gameId, (game): Submitted | Refusal => {
    const code = readGuessFor(context, game, typed);
    if (isRefusal(code)) return code;
    rememberWay(context.services.store, context.actor.id, way);
    if (turn !== game.moves.length) {
      const sent = game.moves[turn];
      if (sent?.guess === code && sent.playerId === context.actor.id)
        return notPlayed(context, game, null);
      if (applyEdit(context, game, { kind: 'copy', code }))
        return { refused: 'moved-on', retryIn: game.id };
      return notPlayed(context, game, { kind: 'moved-on' });
    }
    const played = playRow(context, game, code);
    return isRefusal(played) ? played : { kind: 'played', ...played };
  });
}
