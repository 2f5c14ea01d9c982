import { type Client, Events } from 'discord.js';
import { type APIInteraction, GatewayDispatchEvents } from 'discord-api-types/v10';
import type { DiscordClock } from './clock.js';
import type { Observer } from './observer.js';

const ACKNOWLEDGE_WITHIN_MS = 3_000;
const PULSE_MS = 250;
/** If the timer fires this late, the process was held up, and events may have waited unread. */
const STALL_MS = 2_000;
/** Time enough to read all that waited during a stall. */
const CATCH_UP_MS = 1_000;

/** Gives a function that says whether the process has just been held up, as by a busy machine. */
function watchForStalls(signal: AbortSignal): () => boolean {
  let [pulseAt, stalledAt] = [performance.now(), Number.NEGATIVE_INFINITY];
  const isCatchingUp = (): boolean => {
    const now = performance.now();
    if (now - pulseAt > STALL_MS) stalledAt = now;
    pulseAt = now;
    return now - stalledAt < CATCH_UP_MS;
  };
  const pulse = setInterval(isCatchingUp, PULSE_MS).unref();
  signal.addEventListener('abort', () => clearInterval(pulse));
  return isCatchingUp;
}

/**
 * Passes on each interaction, unless it is too old to answer: Discord has told that player that it
 * failed, so it must not cost them a row. Age is checked only for events that are replayed after a
 * reconnection or read after a stall, so a wrong clock cannot stop play.
 */
export function receiveInTime(
  client: Client,
  clock: DiscordClock,
  observer: Observer,
  receive: (interaction: APIInteraction) => void,
  signal: AbortSignal,
): void {
  const isCatchingUp = watchForStalls(signal);
  const replaying = new Set<number>();
  client.on(Events.ShardReconnecting, (shard) => replaying.add(shard));
  // The client's own event for a resume can overtake the last of the replayed events.
  for (const event of [GatewayDispatchEvents.Resumed, GatewayDispatchEvents.Ready]) {
    client.ws.on(event, (_, shard) => replaying.delete(shard));
  }
  // The client's own interaction event is held back until the last shard is ready, which takes
  // five seconds a shard. By then the first shard's players could no longer be answered.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction, shard) => {
    if (!isCatchingUp() && !replaying.has(shard)) {
      clock.learnFromId(interaction.id);
      return receive(interaction);
    }
    const age = clock.leastAgeOf(interaction.id);
    if (age < ACKNOWLEDGE_WITHIN_MS) return receive(interaction);
    observer.failed('interaction', `dropped, since it came ${Math.round(age / 1000)} s old`);
  });
}
