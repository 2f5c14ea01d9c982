import {
  checkRoleSoon,
  findChampionRole,
  holdersOf,
  insertChampionRole,
  setConfirmed,
  updateChampionRole,
} from '../../store/champions.js';
import { findPost } from '../../store/morning-posts.js';
import type { Context } from '../context.js';
import { nameOf } from '../names.js';
import type { Refusal } from '../outcomes/refusal.js';
import type { ChampionSettings } from './outcomes.js';
import { changesDue } from './winners.js';

const MOST_NAMED = 10;
const NEVER_SET = { isOn: false, roleId: null, holders: null, isPending: false, problem: null };

export function showChampion({ services, place: { serverId } }: Context): ChampionSettings {
  const { store } = services;
  const role = findChampionRole(store, serverId);
  if (!role) return NEVER_SET;
  const { state, roleId, problem } = role;
  const holders = holdersOf(store, serverId).filter(({ confirmed }) => confirmed);
  const names = holders
    .slice(0, MOST_NAMED)
    .map(({ playerId }) => nameOf(store, serverId, playerId));
  const { takeFrom, giveTo } = changesDue(store, role, false);
  return {
    isOn: state !== 'off',
    roleId,
    holders: holders.length > 0 ? { names, count: holders.length } : null,
    isPending: state === 'starting' || takeFrom.length + giveTo.length > 0,
    problem,
  };
}

/**
 * Turns the role on or off, within the caller's transaction. Call it with `undefined` after a
 * change of hour or time zone, because those decide when the role changes hands.
 */
export function changeChampion(context: Context, isOn: boolean | undefined): Refusal | undefined {
  const { store } = context.services;
  const { serverId } = context.place;
  if (isOn === undefined) return void checkRoleSoon(store, serverId);
  if (!context.actor.mayManageRoles) return { refused: 'needs-manage-roles' };
  if (isOn) {
    const post = findPost(store, serverId);
    if (!post?.channelId || post.refusal) return { refused: 'champion-needs-post' };
    insertChampionRole(store, serverId);
    // Turning the role on again also returns it to a winner who lost it, as by leaving the server.
    setConfirmed(store, serverId, null, false);
  }
  const switched = isOn ? { state: 'starting' as const } : { state: 'off' as const, period: null };
  updateChampionRole(store, serverId, { ...switched, problem: null, failures: 0, dueAt: 0 });
  return undefined;
}
