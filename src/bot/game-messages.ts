import { isPrivate } from '../engine/modes.js';
import type { Board } from '../play/outcomes/board.js';
import type { Keypad, Played, Submitted } from '../play/outcomes/keypad.js';
import { isRefusal, type Refusal } from '../play/outcomes/refusal.js';
import { makeId } from '../views/ids/custom-ids.js';
import { type Look, lookFor } from '../views/kit/look.js';
import type { KeypadLayout, Message } from '../views/kit/message.js';
import { guessesByForm } from '../views/screens/forms.js';
import { welcomeMessage } from '../views/screens/help.js';
import { liveBoard, liveKeypad, liveMark, shrunkBoard } from '../views/screens/live-board.js';
import { refusalMessage } from '../views/screens/refusal.js';
import { withRetype } from '../views/screens/try-again.js';
import {
  replyPrivately,
  replyPublicly,
  showPrivately,
  toChannel,
  toPlayer,
  unlessRefused,
  update,
} from './answers.js';
import type { Post, Reply } from './reply.js';
import type { Request } from './request.js';

/**
 * Whether the tapped message is a game's board in the bot's DM. There the board and the keypad are
 * one message, which every tap edits.
 */
export function isDirectBoard({ context, source }: Request, board: Board): boolean {
  return context.place.kind === 'dm' && !isPrivate(board.mode) && source === 'public';
}

/** Which controls a keypad shows. `usual` is its keys, or Guess for a player who uses a form. */
type KeypadPage = 'usual' | 'keys' | 'more';

function layoutOf(keypad: Keypad, page: KeypadPage): KeypadLayout {
  return { more: page === 'more', byForm: page === 'usual' && guessesByForm(keypad) };
}

export function privateKeypad(
  request: Request,
  keypad: Keypad,
  page: KeypadPage = 'usual',
  content?: string,
): Message {
  const layout = { ...layoutOf(keypad, page), withPrivacy: request.byUserInstall };
  return liveKeypad(request.own, keypad, layout, content);
}

/** The game's public message: a board, or in the bot's DM a board with its keypad. */
export function channelBoard(
  request: Request,
  keypad: Keypad,
  page: KeypadPage = 'usual',
  content?: string,
): Message {
  const { context, shared } = request;
  return context.place.kind === 'dm'
    ? liveKeypad(shared, keypad, layoutOf(keypad, page), content)
    : liveBoard(shared, keypad.board);
}

/** Shows the keypad in the message that was tapped, unless others can see that one. */
export function showKeypad(
  request: Request,
  keypad: Keypad,
  page: KeypadPage = 'usual',
  content?: string,
): Reply {
  return isDirectBoard(request, keypad.board)
    ? update(channelBoard(request, keypad, page, content))
    : showPrivately(request, privateKeypad(request, keypad, page, content));
}

/**
 * Asks for a confirmation. Where the game has only one message, the question replaces it, and
 * Cancel brings it back.
 */
export function askAbout(request: Request, board: Board, ask: (backId?: string) => Message): Reply {
  const backId = makeId('more', board.id, false);
  if (isDirectBoard(request, board)) return update(ask(backId));
  return showPrivately(request, isPrivate(board.mode) ? ask(backId) : ask());
}

/** The welcome for a new player, as a line to put in a private message instead of a follow-up. */
export function welcomeLine({ own }: Request, { newcomer, board }: Played): string | undefined {
  return newcomer ? lookFor(own, board.rules).t('help.welcome') : undefined;
}

export function welcome(request: Request, { newcomer, board }: Played): Post[] {
  return newcomer ? [toPlayer(welcomeMessage(lookFor(request.own, board.rules)))] : [];
}

/** A new message for a game: public where it is the channel's, and otherwise private. */
export function postGame(request: Request, played: Played): Reply {
  return isPrivate(played.board.mode)
    ? replyPrivately(privateKeypad(request, played, 'usual', welcomeLine(request, played)))
    : replyPublicly(channelBoard(request, played), ...welcome(request, played));
}

export function postBoard(request: Request, outcome: Played | Refusal): Reply {
  return unlessRefused(request, outcome, (played) => postGame(request, played));
}

/** As `unlessRefused`, but a refused guess gets a button that lets the player correct it. */
export function unlessMistyped<Outcome>(
  request: Request,
  typed: string | undefined,
  outcome: Outcome | Refusal,
  reply: (outcome: Outcome) => Reply,
): Reply {
  if (!isRefusal(outcome) || !('retryIn' in outcome)) return unlessRefused(request, outcome, reply);
  const refusal = refusalMessage(request.own, outcome);
  return replyPrivately(withRetype(request.own, refusal, outcome.retryIn, typed ?? ''));
}

function looksAlike(one: Look, other: Look): boolean {
  const traits = ['theme', 'size'] as const;
  return one.t.language === other.t.language && traits.every((key) => one[key] === other[key]);
}

/**
 * What a private keypad becomes when its guess ends the channel's game. The ending is about to be
 * posted, so the keypad repeats it only if the player's language, theme or size differs.
 */
function finishedKeypad(request: Request, played: Played, tip: string | undefined): Message {
  const { own, shared } = request;
  if (!looksAlike(own, shared)) return privateKeypad(request, played, 'usual', tip);
  return { content: [shrunkBoard(own, played.board).content, tip].filter(Boolean).join('\n') };
}

/** A row played by buttons or a form edits the existing messages. Only an ending is posted anew. */
export function showSubmitted(request: Request, submitted: Submitted): Reply {
  if (submitted.kind === 'not-played') return showKeypad(request, submitted, 'keys');
  const { board, mentionsForms } = submitted;
  const tips = [welcomeLine(request, submitted), mentionsForms && request.own.t('keypad.forms')];
  const tip = tips.filter(Boolean).join('\n') || undefined;
  if (isPrivate(board.mode) || isDirectBoard(request, board)) {
    return showKeypad(request, submitted, 'usual', tip);
  }
  const live = channelBoard(request, submitted);
  if (request.source === 'none') return postGame(request, submitted);
  if (request.source === 'private') {
    return board.ending
      ? update(finishedKeypad(request, submitted, tip), toChannel(live))
      : update(privateKeypad(request, submitted, 'usual', tip), {
          ...toChannel(live),
          inPlace: true,
        });
  }
  if (!board.ending) return update(live, ...welcome(request, submitted));
  const mark = { ...liveMark(request.shared, board), isShrunk: true };
  const shrunk = { ...shrunkBoard(request.shared, board), live: mark };
  return update(shrunk, toChannel(live), ...welcome(request, submitted));
}
