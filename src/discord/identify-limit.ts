import { setTimeout as sleep } from 'node:timers/promises';
import { type IIdentifyThrottler, type REST, SimpleIdentifyThrottler } from 'discord.js';
import { type APIGatewayBotInfo, Routes } from 'discord-api-types/v10';
import { causeOf } from './faults.js';
import type { Observer } from './observer.js';

/**
 * Discord resets the token of a bot that passes its daily limit of gateway logins (identifies), so
 * the bot always leaves this many unused.
 */
export const RESERVED_IDENTIFIES = 100;

const SHORTEST_WAIT_MS = 1_000;
const LONGEST_WAIT_MS = 10 * 60_000;
const RETRY_MS = 5_000;

export function fetchGateway(rest: REST): Promise<APIGatewayBotInfo> {
  return rest.get(Routes.gatewayBot()) as Promise<APIGatewayBotInfo>;
}

/**
 * Waits until enough identifies remain. The count is Discord's own, so the bot stores none that a
 * crash could leave wrong.
 */
export async function waitForIdentifies(
  rest: REST,
  observer: Observer,
  signal: AbortSignal,
): Promise<APIGatewayBotInfo> {
  for (;;) {
    const gateway = await fetchGateway(rest);
    const { remaining, reset_after } = gateway.session_start_limit;
    if (remaining >= Math.max(RESERVED_IDENTIFIES, gateway.shards)) return gateway;
    const reset = new Date(Date.now() + reset_after).toISOString();
    observer.warn(
      `Only ${remaining} of today's identifies remain, so the bot waits until ${reset} to connect. Find out why it has connected so often.`,
    );
    const wait = Math.min(Math.max(reset_after, SHORTEST_WAIT_MS), LONGEST_WAIT_MS);
    await sleep(wait, undefined, { signal });
  }
}

/**
 * Checks the reserve before each identify, since a loop of invalid sessions could use it up without
 * the bot ever restarting.
 */
export function guardIdentifies(
  rest: REST,
  observer: Observer,
  gateway: APIGatewayBotInfo,
): IIdentifyThrottler {
  const pace = new SimpleIdentifyThrottler(gateway.session_start_limit.max_concurrency);
  let spare = usableIdentifies(gateway);
  return {
    async waitForIdentify(shardId, signal) {
      while (spare <= 0) {
        try {
          spare = usableIdentifies(await waitForIdentifies(rest, observer, signal));
        } catch (error) {
          // The library identifies anyway after any error but an abort.
          signal.throwIfAborted();
          observer.failed('gateway', causeOf(error));
          await sleep(RETRY_MS, undefined, { signal });
        }
      }
      spare -= 1;
      await pace.waitForIdentify(shardId, signal);
    },
  };
}

/**
 * How many identifies may be used before asking Discord again. It is at least one for each shard.
 */
function usableIdentifies({ session_start_limit, shards }: APIGatewayBotInfo): number {
  return Math.max(session_start_limit.remaining - RESERVED_IDENTIFIES + 1, shards);
}
