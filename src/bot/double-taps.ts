import { LRUCache } from 'lru-cache';
import { isKeypadKey } from '../views/ids/custom-ids.js';
import type { Incoming } from './incoming.js';

/** Nobody can read a new control and mean to tap it in less time than this. */
export const NEW_CONTROL_MS = 500;
/** The same control tapped again within this time counts once. */
const DOUBLE_TAP_MS = 1500;
const PLAYERS_REMEMBERED = 10_000;

interface DoubleTaps {
  /** Whether this is the second half of a double tap, which must have no effect. */
  isSecond(incoming: Incoming): boolean;
  /** Forgets the player's last tap, because it changed nothing and may well be meant again. */
  forget(incoming: Incoming): void;
}

interface Tap {
  /**
   * The time is by Discord's clock, so that a slow network cannot change the gap between two taps.
   */
  readonly at: number;
  /** The message, the control and whatever was chosen in it. */
  readonly target: string;
  /** The controls that the message had. */
  readonly controls: readonly string[];
}

function isSecondOf(last: Tap, tap: Tap, customId: string): boolean {
  const gap = tap.at - last.at;
  if (tap.target === last.target) {
    return !isKeypadKey(customId) && Math.abs(gap) < DOUBLE_TAP_MS;
  }
  return !last.controls.includes(customId) && gap >= 0 && gap <= NEW_CONTROL_MS;
}

export function createDoubleTaps(): DoubleTaps {
  const lastTaps = new LRUCache<string, Tap>({ max: PLAYERS_REMEMBERED });
  return {
    forget: ({ user }) => void lastTaps.delete(user.id),
    isSecond({ input, user, sentAt }) {
      if (input.kind !== 'action') return false;
      const { customId, message, values, isForm } = input;
      const target = JSON.stringify([message?.id, customId, values]);
      const tap = { at: sentAt, target, controls: message?.controls ?? [] };
      const last = lastTaps.get(user.id);
      // Sending a form can be the first half of a double tap, but never the second.
      if (last && !isForm && isSecondOf(last, tap, customId)) return true;
      // A tap that was overtaken on the network is not the player's last.
      if (!last || last.at <= tap.at) lastTaps.set(user.id, tap);
      return false;
    },
  };
}
