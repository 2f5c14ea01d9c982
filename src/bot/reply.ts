import type { Choice, Message, Modal } from '../views/kit/message.js';
import type { Incoming } from './incoming.js';

export interface Post {
  readonly message: Message;
  readonly private: boolean;
  /**
   * Set on a follow-up that is a live board, to post it only if the channel has no board to edit.
   */
  readonly inPlace?: boolean;
}

/** One acknowledgement, and any follow-ups, which are sent in order. */
export type Reply =
  | ({ readonly kind: 'post'; readonly followUps?: readonly Post[] } & Post)
  | { readonly kind: 'update'; readonly message: Message; readonly followUps?: readonly Post[] }
  | { readonly kind: 'modal'; readonly modal: Modal }
  | { readonly kind: 'suggestions'; readonly choices: readonly Choice[] }
  | Deferral;

/** Whether an answer is a new message, private or public, or replaces the clicked one. */
export type Becomes = 'private' | 'public' | 'update';

export interface Deferral {
  readonly kind: 'deferral';
  readonly becomes: Becomes;
  /** The work, which has already begun. In a deferral that dispatch returns, it never rejects. */
  readonly pending: Promise<Settled>;
}

export interface Settled {
  /** Null, for an update only, leaves the clicked message as it is. */
  readonly message: Message | null;
  readonly followUps?: readonly Post[];
}

/** Never throws. Null means that this event has been seen before and needs no answer. */
export type Dispatch = (incoming: Incoming) => Reply | null;
