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
 * Makes last month's winners the champions, once the morning post's hour has come on the first of
 * the month. Only the hour matters, so the role changes hands even if the post is paused, refused
 * or missed. Returns when that hour next comes.
 */
export function chooseChampions({ store, clock }: Services, role: ChampionRole): number {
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

interface RoleChanges {
  readonly takeFrom: readonly string[];
  readonly giveTo: readonly string[];
}

/**
 * Who must lose the role and who must gain it for Discord to agree with the store. With `withheld`,
 * nobody is to have it.
 */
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
