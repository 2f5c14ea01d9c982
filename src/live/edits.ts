import type { MessageState } from '../store/live-messages.js';
import { GONE, SHRUNK } from './draw.js';

/**
 * Of one player's private messages about a subject, this many of the latest are kept in full. While
 * a game is open they may go back to the keypad before, but its ending is shown once.
 */
const PRIVATE_IN_FULL = { open: 2, ended: 1 };

export interface Edit {
  readonly message: MessageState;
  readonly shrinks: boolean;
}

export function lowestOf(messages: readonly MessageState[]): MessageState | undefined {
  return messages.findLast(({ isPrivate, revision }) => !isPrivate && revision !== GONE);
}

/** A private message's token is renewed by each tap on it, so the latest used runs out last. */
function hasScrolledAway(message: MessageState, messages: readonly MessageState[]): boolean {
  const isLater = (other: MessageState, index: number): boolean =>
    other.isPrivate &&
    other.playerId === message.playerId &&
    (other.expiresAt - message.expiresAt || index - messages.indexOf(message)) > 0;
  return messages.filter(isLater).length >= PRIVATE_IN_FULL[message.isOpen ? 'open' : 'ended'];
}

/**
 * What a subject's messages need, given from the top down. The lowest public one shows the subject in
 * full, and once it does, those above it shrink. An old private one shrinks when it falls behind.
 */
export function editsFor(messages: readonly MessageState[]): Edit[] {
  const lowest = lowestOf(messages);
  const isShownBelow = lowest?.revision !== null && lowest?.revision !== SHRUNK;
  return messages.flatMap((message): Edit[] => {
    const { isPrivate, revision, current } = message;
    if (revision === GONE) return [];
    if (!isPrivate && message !== lowest) return isShownBelow ? [{ message, shrinks: true }] : [];
    if (revision !== null && revision === current) return [];
    return [{ message, shrinks: isPrivate && hasScrolledAway(message, messages) }];
  });
}
