import { type Client, Events } from 'discord.js';
import { type APIInteraction, GatewayDispatchEvents } from 'discord-api-types/v10';
import type { DiscordClock } from './clock.js';
import type { Observer } from './observer.js';

const ACKNOWLEDGE_WITHIN_MS = 3_000;

/**
 * Passes on each interaction, but for those that a resume replays too late to be answered: their
 * players were told that they failed, and must not lose a row to them. A live one is never judged,
 * so no clock can stop play.
 */
export function receiveInTime(
  client: Client,
  clock: DiscordClock,
  observer: Observer,
  receive: (interaction: APIInteraction) => void,
): void {
  const replaying = new Set<number>();
  client.on(Events.ShardReconnecting, (shard) => replaying.add(shard));
  // The client's own event for a resume can overtake the last of the replayed events.
  for (const event of [GatewayDispatchEvents.Resumed, GatewayDispatchEvents.Ready]) {
    client.ws.on(event, (_, shard) => replaying.delete(shard));
  }
  // The client's own interaction event is held back until the last shard is ready, which takes
  // five seconds a shard. By then the first shard's players could no longer be answered.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: APIInteraction, shard) => {
    if (!replaying.has(shard)) {
      clock.learnFromId(interaction.id);
      return receive(interaction);
    }
    const age = clock.leastAgeOf(interaction.id);
    if (age < ACKNOWLEDGE_WITHIN_MS) return receive(interaction);
    observer.failed(
      'interaction',
      `dropped, since it was replayed ${Math.round(age / 1000)} s old`,
    );
  });
}
