import { addDays, type Day, dayStart, hourStart, MINUTE_MS } from '../engine/calendar.js';
import { DEFAULT_HOUR } from '../engine/morning.js';
import type { Services } from '../play/context.js';
import { nextStep } from '../play/night/schedule.js';
import { today } from '../play/today.js';
import type { Moment } from '../playground/protocol.js';
import { findPost, savePost } from '../store/morning-posts.js';
import { serverSettings } from '../store/servers.js';

const NO_NIGHT =
  'No game night is coming. As Moderator, send /server daily:#general night:Friday first.';

function firstOfNextMonth(day: Day): Day {
  return `${addDays(`${day.slice(0, 8)}01`, 31).slice(0, 8)}01`;
}

/** Returns the times at which the playground's clock must stop. Without a night to go to, it throws. */
export function prepareSkip(services: Services, serverId: string, to: Moment): number[] {
  const { store } = services;
  if (to === 'night') {
    const time = nextStep(store, serverId);
    if (time === null) throw new Error(NO_NIGHT);
    // The first stop brings that day's morning post, which belongs above the card.
    return [time - MINUTE_MS, time];
  }
  const { zone } = serverSettings(store, serverId);
  const post = findPost(store, serverId);
  const from = today(services, serverId);
  const day = to === 'month' ? firstOfNextMonth(from) : addDays(from, 1);
  // Nobody played in the weeks that are skipped, which would pause the post that is to be seen.
  if (post && to === 'month') savePost(store, { ...post, since: dayStart(addDays(day, -1), zone) });
  return [hourStart(day, post?.hour ?? DEFAULT_HOUR, zone)];
}
