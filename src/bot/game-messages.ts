import { isPrivate } from '../engine/modes.js';
import type { Board } from '../play/outcomes/board.js';
import type { Keypad, Played, Submitted } from '../play/outcomes/keypad.js';
import type { Refusal } from '../play/outcomes/refusal.js';
import { isRefusal } from '../play/outcomes/refusal.js';
import { makeId } from '../views/ids/custom-ids.js';
import type { Message } from '../views/kit/message.js';
import { withRetype } from '../views/screens/forms.js';
import { welcomeMessage } from '../views/screens/help.js';
import { liveBoard, liveKeypad, liveMark, shrunkBoard } from '../views/screens/live-board.js';
import { refusalMessage } from '../views/screens/refusal.js';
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

/** In the bot's DM, the board and the keypad are one message, which everything edits. */
export function isDirectBoard({ context, source }: Request, board: Board): boolean {
  return context.place.kind === 'dm' && !isPrivate(board.mode) && source === 'public';
}

export function privateKeypad(
  request: Request,
  keypad: Keypad,
  more = false,
  content?: string,
): Message {
  const layout = { more, alone: isPrivate(keypad.board.mode), withPrivacy: request.byUserInstall };
  return liveKeypad(request.own, keypad, layout, content);
}

/** The message at the foot of a game's channel. */
export function channelBoard(
  request: Request,
  keypad: Keypad,
  more = false,
  content?: string,
): Message {
  const { context, shared } = request;
  return context.place.kind === 'dm'
    ? liveKeypad(shared, keypad, { more, alone: true }, content)
    : liveBoard(shared, keypad.board);
}

/** Shows the keypad in the message that was tapped, unless others can see that one. */
export function showKeypad(
  request: Request,
  keypad: Keypad,
  more = false,
  content?: string,
): Reply {
  return isDirectBoard(request, keypad.board)
    ? update(channelBoard(request, keypad, more, content))
    : showPrivately(request, privateKeypad(request, keypad, more, content));
}

/** A question about a game takes the place of its only message, and Cancel brings that back. */
export function askAbout(request: Request, board: Board, ask: (backId?: string) => Message): Reply {
  const backId = makeId('more', board.id, false);
  if (isDirectBoard(request, board)) return update(ask(backId));
  return showPrivately(request, isPrivate(board.mode) ? ask(backId) : ask());
}

/** For a message that the player alone sees, which can then hold the newcomer's tip itself. */
export function welcomeLine({ own }: Request, { newcomer }: Played): string | undefined {
  return newcomer ? own.t('help.welcome') : undefined;
}

export function welcome(request: Request, { newcomer }: Played): Post[] {
  return newcomer ? [toPlayer(welcomeMessage(request.own))] : [];
}

/** A new message for a game: public where it is the channel's, and otherwise private. */
export function postGame(request: Request, played: Played): Reply {
  return isPrivate(played.board.mode)
    ? replyPrivately(privateKeypad(request, played, false, welcomeLine(request, played)))
    : replyPublicly(channelBoard(request, played), ...welcome(request, played));
}

export function postBoard(request: Request, outcome: Played | Refusal): Reply {
  return unlessRefused(request, outcome, (played) => postGame(request, played));
}

/** As `unlessRefused`, where the refusal of a typed guess offers to mend it. */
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

/** A row played by buttons or a form changes the messages that there are. Only an ending is new. */
export function showSubmitted(request: Request, submitted: Submitted, more = false): Reply {
  if (submitted.kind === 'held') return showKeypad(request, submitted, more);
  const { board } = submitted;
  const tip = welcomeLine(request, submitted);
  if (isPrivate(board.mode) || isDirectBoard(request, board)) {
    return showKeypad(request, submitted, more, tip);
  }
  const live = channelBoard(request, submitted);
  if (request.source === 'none') return postGame(request, submitted);
  if (request.source === 'private') {
    const inChannel = { ...toChannel(live), inPlace: !board.ending };
    return update(privateKeypad(request, submitted, more, tip), inChannel);
  }
  if (!board.ending) return update(live, ...welcome(request, submitted));
  const mark = { ...liveMark(request.shared, board), isShrunk: true };
  const shrunk = { ...shrunkBoard(request.shared, board), live: mark };
  return update(shrunk, toChannel(live), ...welcome(request, submitted));
}
