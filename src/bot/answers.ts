import { isRefusal, type Refusal } from '../play/outcomes/refusal.js';
import type { Message, Modal } from '../views/kit/message.js';
import { refusalMessage } from '../views/screens/refusal.js';
import type { Becomes, Post, Reply, Settled } from './reply.js';
import type { Request } from './request.js';

export function toPlayer(message: Message): Post {
  return { message, private: true };
}

export function toChannel(message: Message): Post {
  return { message, private: false };
}

export function replyPrivately(message: Message, ...followUps: Post[]): Reply {
  return { kind: 'post', ...toPlayer(message), followUps };
}

export function replyPublicly(message: Message, ...followUps: Post[]): Reply {
  return { kind: 'post', ...toChannel(message), followUps };
}

/** Replaces the message that was clicked. */
export function update(message: Message, ...followUps: Post[]): Reply {
  return { kind: 'update', message, followUps };
}

/** Shows a private message. It replaces the clicked message if that is private too. */
export function showPrivately(request: Request, message: Message): Reply {
  return (request.source === 'private' ? update : replyPrivately)(message);
}

export function showModal(modal: Modal): Reply {
  return { kind: 'modal', modal };
}

/** Answers a refusal privately, and passes any other outcome to `reply`. */
export function unlessRefused<Outcome>(
  request: Request,
  outcome: Outcome | Refusal,
  reply: (outcome: Outcome) => Reply,
): Reply {
  return isRefusal(outcome) ? replyPrivately(refusalMessage(request.own, outcome)) : reply(outcome);
}

/** As `unlessRefused`, for an outcome that may take longer than Discord waits. */
export function deferred<Outcome>(
  request: Request,
  becomes: Becomes,
  outcome: Promise<Outcome | Refusal>,
  settle: (outcome: Outcome) => Settled,
): Reply {
  const pending = outcome.then((result) =>
    isRefusal(result)
      ? settlePrivately(becomes, refusalMessage(request.own, result))
      : settle(result),
  );
  return { kind: 'deferral', becomes, pending };
}

/** Ends a deferral with a private message, and leaves the clicked message and its buttons alone. */
export function settlePrivately(becomes: Becomes, message: Message): Settled {
  return becomes === 'update' ? { message: null, followUps: [toPlayer(message)] } : { message };
}
