import {
  Client,
  Events,
  type IIdentifyThrottler,
  Options,
  type REST,
  RESTEvents,
  RequestMethod,
  SnowflakeUtil,
  Status,
} from 'discord.js';
import { type APIInteraction, GatewayCloseCodes, Routes } from 'discord-api-types/v10';
import type { Incoming } from '../bot/incoming.js';
import { type Access, createRest } from './application.js';
import type { CheckedClock } from './checked-clock.js';
import { createDiscordClock } from './clock.js';
import { BAD_TOKEN, causeOf, DiscordOperatorError, explainDiscordFault } from './faults.js';
import { sendRequest } from './http.js';
import { guardIdentifies, waitForIdentifies } from './identify-limit.js';
import { readInteraction } from './interaction.js';
import type { Observer } from './observer.js';
import { reportingWaits } from './rate-limits.js';
import { receiveInTime } from './replays.js';

export interface Gateway {
  /** Resolves with the number of shards once all are ready. Rejects with a `DiscordOperatorError`. */
  connect(signal: AbortSignal): Promise<number>;
  /** Resolves if Discord closes a connection in a way that reconnecting cannot mend. */
  readonly lost: Promise<DiscordOperatorError>;
  isConnected(): boolean;
  close(): Promise<void>;
}

export function createGateway(
  access: Access,
  observer: Observer,
  receive: (incoming: Incoming) => void,
  checkedClock?: CheckedClock,
): Gateway {
  let throttler: IIdentifyThrottler;
  const client = createClient(access.apiUrl, observer, () => throttler);
  const clock = createDiscordClock();
  const closing = new AbortController();
  const pass = (interaction: APIInteraction): void => {
    checkedClock?.learnOfTime(SnowflakeUtil.timestampFrom(interaction.id));
    const incoming = readInteraction(interaction);
    if (incoming) receive(incoming);
  };
  receiveInTime(client, clock, observer, pass, closing.signal);
  client.on(Events.Error, (error) => observer.failed('gateway', causeOf(error)));
  client.on(Events.ShardError, (error) => observer.failed('gateway', causeOf(error)));
  const lost = new Promise<DiscordOperatorError>((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => resolve(fatalClose(code)));
  });
  const stopWatching = watchReconnections(client, observer);

  return {
    lost,
    async connect(signal) {
      try {
        const rest = createRest(access, observer.warn);
        rest.on(RESTEvents.Response, (_, { headers }) => {
          clock.learnFromHeader(headers.get('date'));
          checkedClock?.learnFromHeader(headers.get('date'));
        });
        const restForTime = createRest(access);
        checkedClock?.askWith(() => fetchDate(restForTime));
        throttler = guardIdentifies(
          rest,
          observer,
          await waitForIdentifies(rest, observer, signal),
        );
        signal.throwIfAborted();
        const ready = new Promise<void>((resolve) => {
          client.once(Events.ClientReady, () => resolve());
        });
        const closed = await Promise.race([lost, client.login(access.token).then(() => ready)]);
        if (closed) throw closed;
        return client.ws.shards.size;
      } catch (error) {
        throw explainDiscordFault(error, access.apiUrl);
      }
    },
    // `isReady` alone stays true while a shard is down.
    isConnected: () =>
      client.isReady() && client.ws.shards.every((shard) => shard.status === Status.Ready),
    close() {
      stopWatching();
      closing.abort();
      return client.destroy();
    },
  };
}

async function fetchDate(rest: REST): Promise<string | null> {
  const response = await rest.queueRequest({
    method: RequestMethod.Get,
    fullRoute: Routes.currentApplication(),
  });
  await response.text();
  return response.headers.get('date');
}

/** The bot reads nothing from the client's caches, so those that could grow hold nothing. */
function createClient(
  apiUrl: string,
  observer: Observer,
  throttler: () => IIdentifyThrottler,
): Client {
  return new Client({
    intents: [],
    shards: 'auto',
    rest: {
      api: apiUrl,
      makeRequest: sendRequest,
      rejectOnRateLimit: reportingWaits(observer.warn),
    },
    ws: { buildIdentifyThrottler: throttler },
    makeCache: Options.cacheWithLimits({
      UserManager: 0,
      GuildMemberManager: 0,
      MessageManager: 0,
    }),
    sweepers: { threads: { interval: 3600, filter: () => () => true } },
  });
}

/**
 * Logs each outage once, though the client tries to reconnect twice a second. Returns a function
 * that stops the logging.
 */
function watchReconnections(client: Client, observer: Observer): () => void {
  const down = new Set<number>();
  const dropped = (shard: number): void => {
    if (!down.has(shard)) observer.info(`Shard ${shard} is reconnecting.`);
    down.add(shard);
  };
  const back = (shard: number): void => {
    if (down.delete(shard)) observer.info(`Shard ${shard} is connected again.`);
  };
  client.on(Events.ShardReconnecting, dropped);
  client.on(Events.ShardReady, back).on(Events.ShardResume, back);
  return () => client.off(Events.ShardReconnecting, dropped);
}

function fatalClose(code: number): DiscordOperatorError {
  const closed = `Discord closed the gateway with code ${code} (${GatewayCloseCodes[code]}).`;
  switch (code) {
    case GatewayCloseCodes.AuthenticationFailed:
      return new DiscordOperatorError(`${closed} ${BAD_TOKEN}`);
    case GatewayCloseCodes.InvalidShard:
    case GatewayCloseCodes.ShardingRequired:
      return new DiscordOperatorError(
        `${closed} Start the bot again: it then asks how many shards to use.`,
      );
    default:
      return new DiscordOperatorError(`${closed} Upgrade mastermind-bot.`);
  }
}
