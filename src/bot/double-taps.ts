import { LRUCache } from 'lru-cache';
import { singleTapButton } from '../views/ids/custom-ids.js';
import type { Incoming } from './incoming.js';

/** A finger's second tap, and the most that a slow network can put between the two. */
export const DOUBLE_TAP_MS = 1500;
const PLAYERS_REMEMBERED = 10_000;

export interface DoubleTaps {
  /** Whether this is the player's last tap over again. Any other interaction of theirs ends that. */
  isSecond(incoming: Incoming): boolean;
  /** The last tap did nothing that a second would double, so a second is a real one. */
  forget(incoming: Incoming): void;
}

export function createDoubleTaps(clock: () => number): DoubleTaps {
  const lastTaps = new LRUCache<string, { control: string; at: number }>({
    max: PLAYERS_REMEMBERED,
  });
  const forget = ({ user }: Incoming): void => void lastTaps.delete(user.id);
  return {
    forget,
    isSecond(incoming) {
      const { input, user } = incoming;
      const isButton = input.kind === 'action' && input.message && input.values.length === 0;
      const button = isButton && singleTapButton(input.customId);
      if (!button) {
        forget(incoming);
        return false;
      }
      const control = `${input.message?.id} ${button}`;
      const last = lastTaps.get(user.id);
      if (last?.control === control && clock() - last.at < DOUBLE_TAP_MS) return true;
      lastTaps.set(user.id, { control, at: clock() });
      return false;
    },
  };
}
