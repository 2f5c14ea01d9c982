import { lookOfServer } from '../bot/request.js';
import { type Failure, isRefused } from '../discord/faults.js';
import type { RoleRequests, ServerRole } from '../discord/roles.js';
import { changesDue } from '../play/champion/winners.js';
import {
  type ChampionRole,
  deleteHolders,
  holdersOf,
  insertHolder,
  setConfirmed,
} from '../store/champions.js';
import { findPost } from '../store/morning-posts.js';
import { serverSettings } from '../store/servers.js';
import type { Store } from '../store/store.js';

/** After this many, other servers have their turn, and the role's permissions are read afresh. */
const CHANGES_A_CHECK = 25;

/** One comparison of a server's Champion role with Discord. */
export interface RoleCheck {
  readonly store: Store;
  readonly roles: RoleRequests;
  readonly serverId: string;
  readonly signal: AbortSignal | undefined;
  /** An admin may change it during any request, so it is read again after each. */
  stored(): ChampionRole;
  /** Stores changes to it, and whatever `more` does, and keeps the check's claim alive. */
  save(changes: Partial<ChampionRole>, more?: () => void): void;
}

export type Checked = Failure | 'done' | 'more' | 'deleted' | 'has-permissions' | 'not-member';

function roleName({ store, serverId }: RoleCheck): string {
  const locale = findPost(store, serverId)?.locale ?? null;
  return lookOfServer(serverSettings(store, serverId), locale, new Map()).t('champion.name');
}

/** Discord takes no nonce for a role, so one whose answer was lost is known by its age and name. */
function findOwn(check: RoleCheck, all: readonly ServerRole[]): ServerRole | undefined {
  const { roleId, madeAfter } = check.stored();
  if (madeAfter === null) return all.find(({ id }) => id === roleId);
  return all.find(
    ({ id, name, hasPermissions, isManaged }) =>
      BigInt(id) > BigInt(madeAfter) && name === roleName(check) && !hasPermissions && !isManaged,
  );
}

function keep(check: RoleCheck, roleId: string): void {
  check.save({ roleId, madeAfter: null, state: check.stored().state === 'off' ? 'off' : 'on' });
}

async function takeBack(
  check: RoleCheck,
  roleId: string,
  playerId: string,
): Promise<Failure | null> {
  const { store, serverId } = check;
  check.save({}, () => setConfirmed(store, serverId, playerId, false));
  const taken = await check.roles.takeBack(serverId, playerId, roleId);
  if (taken.kind !== 'sent' && !isRefused(taken, 'not-member')) return taken;
  check.save({}, () => deleteHolders(store, serverId, playerId));
  return null;
}

/** The player is stored first, so that whatever becomes of the request, it can be undone. */
async function give(check: RoleCheck, roleId: string, playerId: string): Promise<Failure | null> {
  const { store, serverId } = check;
  const mayHaveIt = holdersOf(store, serverId).some((holder) => holder.playerId === playerId);
  check.save({}, () => insertHolder(store, serverId, playerId));
  const given = await check.roles.give(serverId, playerId, roleId);
  check.save({}, () => {
    if (given.kind === 'sent') setConfirmed(store, serverId, playerId, true);
    else if (isRefused(given, 'not-member') || (given.kind !== 'unknown' && !mayHaveIt)) {
      deleteHolders(store, serverId, playerId);
    }
  });
  return given.kind === 'sent' ? null : given;
}

/** With `withheld`, the role is only taken back, and that is the result once nobody has it. */
async function handOn(check: RoleCheck, roleId: string, withheld?: Checked): Promise<Checked> {
  const absent = new Set<string>();
  for (let made = 0; made < CHANGES_A_CHECK + absent.size && !check.signal?.aborted; made++) {
    const { takeFrom, giveTo } = changesDue(check.store, check.stored(), withheld !== undefined);
    const [former] = takeFrom;
    const playerId = former ?? giveTo.find((id) => !absent.has(id));
    if (!playerId) return withheld ?? (absent.size > 0 ? 'not-member' : 'done');
    const failure = await (former ? takeBack : give)(check, roleId, playerId);
    if (failure && !isRefused(failure, 'not-member')) return failure;
    if (failure) absent.add(playerId);
  }
  return 'more';
}

/** For a role that is not there. An admin who has deleted it does not want it made again unasked. */
async function replace(check: RoleCheck, all: readonly ServerRole[]): Promise<Checked> {
  const { store, serverId } = check;
  const { state } = check.stored();
  const forgetHolders = (): void => deleteHolders(store, serverId, null);
  if (state !== 'starting') {
    check.save({ roleId: null, madeAfter: null, state: 'off', period: null }, forgetHolders);
    return state === 'on' ? 'deleted' : 'done';
  }
  const newest = all.reduce((most, { id }) => (BigInt(id) > most ? BigInt(id) : most), 0n);
  check.save({ roleId: null, madeAfter: String(newest) }, forgetHolders);
  const made = await check.roles.create(serverId, roleName(check));
  if (made.kind === 'sent') {
    keep(check, made.value);
    return handOn(check, made.value);
  }
  if (made.kind !== 'unknown') check.save({ madeAfter: null });
  return made;
}

/** Makes the role at Discord, and who has it, agree with the store. It is safe to cut short anywhere. */
export async function checkRole(check: RoleCheck): Promise<Checked> {
  const { store, serverId, roles } = check;
  const before = check.stored();
  const mayBeOut = before.madeAfter !== null || holdersOf(store, serverId).length > 0;
  if (before.state === 'off' && !mayBeOut) return 'done';
  const all = await roles.list(serverId);
  if (all.kind !== 'sent') return all;
  const own = findOwn(check, all.value);
  if (!own) return replace(check, all.value);
  keep(check, own.id);
  if (check.stored().state === 'off') return handOn(check, own.id, 'done');
  if (own.hasPermissions) return handOn(check, own.id, 'has-permissions');
  const inChannels = await roles.hasChannelPermissions(serverId, own.id);
  if (inChannels.kind !== 'sent') return inChannels;
  return handOn(check, own.id, inChannels.value ? 'has-permissions' : undefined);
}
