import { MODE_NAMES } from '../engine/modes.js';
import { writeIfPossible } from './best-effort.js';
import type { Context, Services } from './context.js';
import { finishGame } from './finish.js';
import { MODE_PLAY } from './modes/index.js';

/**
 * Settles one contest whose time is up, in this channel or in any. Returns true if there was one.
 */
export function settleDueContest(services: Services, channelId?: string): boolean {
  return MODE_NAMES.some((mode) =>
    MODE_PLAY[mode].contest?.settleDue(services, finishGame, channelId),
  );
}

/**
 * Settles this channel's contest if its time is up. Call it before an interaction is answered,
 * because the periodic job may not have run yet.
 */
export function settleContestHere({ services, place }: Context): void {
  writeIfPossible(() => settleDueContest(services, place.channelId));
}
