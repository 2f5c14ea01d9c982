import { setTimeout as sleep } from 'node:timers/promises';
import type { RoleProblem } from '../engine/champion.js';
import { chooseChampions } from '../play/champion/winners.js';
import {
  type ChampionRole,
  findChampionRole,
  findDueChampionRole,
  updateChampionRole,
} from '../store/champions.js';
import type { LiveParts } from './parts.js';
import { type Checked, checkRole, type RoleCheck } from './role-check.js';
import type { Work } from './work.js';

/** Longer than two requests may take, so that nobody checks a role while a check is under way. */
const CLAIM_MS = 30_000;
/** With one request at a time, this leaves most of Discord's 50 a second to the posts. */
const BETWEEN_CHECKS_MS = 200;
const FIRST_RETRY_MS = 5_000;
const LAST_RETRY_MS = 3_600_000;
/** One request that gets no answer is not worth an admin's attention. */
const FAILURES_UNTOLD = 2;

const REFUSALS = ['no-access', 'no-permission', 'two-factor', 'too-many-roles'] as const;

/** Checks every Champion role that is due. It may run beside itself, here or in another copy. */
export type RoleKeeper = (
  signal?: AbortSignal,
  pause?: (milliseconds: number) => Promise<unknown>,
) => Promise<void>;

type Parts = Pick<LiveParts, 'services' | 'requests' | 'observer'>;

function problemOf(checked: Checked, role: ChampionRole): RoleProblem | null {
  if (checked === 'more') return null;
  // With the role off and gone there is nothing left to check, so its reason must stay.
  if (checked === 'done') return role.problem === 'deleted' ? role.problem : null;
  if (typeof checked === 'string') return checked;
  if (checked.kind === 'refused') return REFUSALS.find((why) => why === checked.why) ?? 'failed';
  return role.problem ?? (role.failures < FAILURES_UNTOLD ? null : 'failed');
}

export function createRoleKeeper({ services, requests, observer }: Parts, work: Work): RoleKeeper {
  const { store, clock } = services;

  /** The role stays due, so that a kill loses nothing. Its `dueAt` shows if it is asked for again. */
  function claim(): { role: ChampionRole; nextMorning: number } | undefined {
    return store.transact(() => {
      const due = findDueChampionRole(store, clock());
      if (!due) return undefined;
      const claimed = { dueAt: clock(), claimedUntil: clock() + CLAIM_MS };
      updateChampionRole(store, due.serverId, claimed);
      return { role: { ...due, ...claimed }, nextMorning: chooseChampions(services, due) };
    });
  }

  function nextCheck(checked: Checked, role: ChampionRole, nextMorning: number): number | null {
    if (checked === 'more') return clock();
    if (typeof checked === 'string') return role.state === 'off' ? null : nextMorning;
    if (checked.kind === 'put-off') return clock() + checked.waitMs;
    return clock() + Math.min(FIRST_RETRY_MS * 2 ** role.failures, LAST_RETRY_MS);
  }

  async function check(
    claimed: ChampionRole,
    nextMorning: number,
    signal?: AbortSignal,
  ): Promise<void> {
    const { serverId } = claimed;
    // A server that is purged meanwhile has no role to give.
    const stored = (): ChampionRole =>
      findChampionRole(store, serverId) ?? { ...claimed, state: 'off' };
    const save: RoleCheck['save'] = (changes, more) =>
      store.transact(() => {
        updateChampionRole(store, serverId, { claimedUntil: clock() + CLAIM_MS, ...changes });
        more?.();
      });
    const checked = await checkRole({
      store,
      roles: requests.roles,
      serverId,
      signal,
      stored,
      save,
    });
    const role = stored();
    const hasFailed = typeof checked !== 'string' && checked.kind !== 'put-off';
    if (hasFailed && role.failures === 0) observer.failed('role', checked.cause);
    const wasAskedAgain = role.dueAt !== claimed.dueAt;
    save({
      claimedUntil: 0,
      problem: problemOf(checked, role),
      failures: hasFailed ? role.failures + 1 : 0,
      dueAt: wasAskedAgain ? role.dueAt : nextCheck(checked, role, nextMorning),
    });
  }

  return async (signal, pause = sleep) => {
    while (!signal?.aborted && findDueChampionRole(store, clock())) {
      const claimed = claim();
      const checking = claimed && check(claimed.role, claimed.nextMorning, signal);
      // The chore reports a fault. This only has the bot wait for the check before it stops.
      work.add(Promise.allSettled([checking]));
      await checking;
      await pause(BETWEEN_CHECKS_MS);
    }
  };
}
