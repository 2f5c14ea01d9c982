import { MODE_NAMES } from '../engine/modes.js';
import type { StoredGame } from '../store/games.js';
import { ownRowsOf } from './clues.js';
import type { Context } from './context.js';
import { MODE_PLAY } from './modes/index.js';
import type { Refusal } from './outcomes/refusal.js';

/** Refuses while the player has a game anywhere that allows no help. */
export function helpMustWait(
  { services, actor }: Context,
  refused: 'solve-waits' | 'rows-wait',
): Refusal | undefined {
  for (const mode of MODE_NAMES) {
    const gameId = MODE_PLAY[mode].unaidedGame(services, actor.id);
    if (gameId !== undefined) return { refused, mode, gameId };
  }
  return undefined;
}

/**
 * Refuses a riddle made of the player's own rows while they have a game that allows no help. Its
 * ending would show the code that fits those rows.
 */
export function gameMustWait(context: Context, game: StoredGame): Refusal | undefined {
  return ownRowsOf(context.services, game) && helpMustWait(context, 'rows-wait');
}
