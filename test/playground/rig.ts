import { onTestFinished } from 'vitest';
import { startStandIn } from '../../src/playground/discord/stand-in.js';
import { startToyBot } from './toy-bot.js';

/** A stand-in with a frozen clock, and a client whose interactions the test answers itself. */
export async function setUp(options = {}, clientOptions = {}) {
  const clock = { time: Date.UTC(2030, 0, 1) };
  const discord = await startStandIn({ now: () => clock.time, ...options });
  const received = [];
  const client = await startToyBot(discord, (event) => received.push(event), clientOptions);
  onTestFinished(async () => {
    await client.destroy();
    await discord.close();
  });
  const arrival = (exchange) =>
    new Promise((resolve) => {
      const look = () => {
        const found = received.find(({ id }) => id === exchange.id);
        if (found) resolve(found);
        else client.once('interactionCreate', look);
      };
      look();
    });
  const player = discord.member();
  const post = async (message) => {
    const exchange = player.command('menu');
    await (await arrival(exchange)).reply(message);
    return exchange.message();
  };
  return { discord, client, clock, received, arrival, player, post };
}
