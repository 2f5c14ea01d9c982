import { addDays, dayOf, hourStart } from '../../engine/calendar.js';
import { DEFAULT_HOUR } from '../../engine/morning.js';
import { type ChampionRole, holdersOf, updateChampionRole } from '../../store/champions.js';
import { makeFinal, rankedWinners } from '../../store/final-standings.js';
import { findPost } from '../../store/morning-posts.js';
import { serverSettings } from '../../store/servers.js';
import type { Store } from '../../store/store.js';
import type { Services } from '../context.js';
import { decidingBoard, lastPeriod } from '../rankings/final.js';

/**
 * Has the role pass to last month's winners, once the morning post's hour has come on the first. It
 * goes by the hour alone, so a post that is paused, refused or missed keeps nobody in the role. Returns
 * when that hour comes next.
 */
export function crownWinners({ store, clock }: Services, role: ChampionRole): number {
  const { serverId } = role;
  const { zone } = serverSettings(store, serverId);
  const hour = findPost(store, serverId)?.hour ?? DEFAULT_HOUR;
  const today = dayOf(clock(), zone);
  const lastMorning = hourStart(today, hour, zone) <= clock() ? today : addDays(today, -1);
  const period = lastPeriod('month', lastMorning);
  // A change of hour or zone must not bring an earlier month back.
  if (role.state !== 'off' && period > (role.period ?? '')) {
    makeFinal(store, serverId, period);
    updateChampionRole(store, serverId, { period });
  }
  return hourStart(addDays(lastMorning, 1), hour, zone);
}

export interface RoleChanges {
  readonly takeFrom: readonly string[];
  readonly giveTo: readonly string[];
}

/** What would make Discord agree with the store. A role that is `withheld` is nobody's. */
export function changesDue(store: Store, role: ChampionRole, withheld: boolean): RoleChanges {
  const { serverId, period, state } = role;
  const isGiven = state !== 'off' && period !== null && !withheld;
  const winners = new Set(
    isGiven ? rankedWinners(store, decidingBoard(store, serverId, period)) : [],
  );
  const takeFrom: string[] = [];
  for (const { playerId, confirmed } of holdersOf(store, serverId)) {
    if (!winners.has(playerId)) takeFrom.push(playerId);
    else if (confirmed) winners.delete(playerId);
  }
  return { takeFrom, giveTo: [...winners] };
}
