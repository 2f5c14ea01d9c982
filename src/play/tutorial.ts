import { LEVELS } from '../engine/rules.js';
import { claimWelcome } from '../store/players.js';
import type { Context } from './context.js';
import type { SoloToReplace } from './modes/solo/outcomes.js';
import { playSolo } from './modes/solo/play.js';
import type { Played } from './outcomes/keypad.js';
import { isRefusal, type Refusal } from './outcomes/refusal.js';
import { startGame } from './start.js';

const FIRST_GAME = { rules: LEVELS.easy, players: 'everyone', devious: false } as const;

/** Marks the welcome as shown, since a player who has opened the tutorial needs no offer of it. */
export function noteTutorialOpened({ services: { store }, actor }: Context): void {
  store.transact(() => claimWelcome(store, actor.id), { outlasts: 'kill' });
}

/** An easy game in the channel, or a solo one where the channel cannot have it. */
export function startFirstGame(context: Context): Played | SoloToReplace | Refusal {
  const started = startGame(context, FIRST_GAME);
  return isRefusal(started) ? playSolo(context, 'easy') : started;
}
