import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect } from 'vitest';
import {
  type Exchange,
  type Message,
  startStandIn,
} from '../../src/playground/discord/stand-in.js';
import { cleanUp, EMOJI_READY, scratchFolder, startBot } from '../support/process.js';

export function see(message: Message) {
  const embeds = message.embeds.flatMap(({ title, description }) => [title, description]);
  return { ...message, text: [message.content, ...embeds].filter(Boolean).join('\n') };
}

export const read = async (exchange: Exchange) => see(await exchange.message());

/** The real bin behind a stand-in. A busy machine must not miss the deadline. */
export async function openServer() {
  const discord = await startStandIn({ deadlineMs: 60_000 });
  const cwd = scratchFolder();
  async function start() {
    const started = await startBot(discord, { cwd });
    await started.says(EMOJI_READY);
    return started;
  }
  let bot = await start();
  return {
    discord,
    async killAndRestart() {
      await bot.kill();
      bot = await start();
    },
    /** Sets the code of the newest game, which must have no moves yet. */
    hide(code: string) {
      const db = new Database(join(cwd, 'data', 'mastermind.db'));
      db.prepare('UPDATE games SET code = ? WHERE id = (SELECT max(id) FROM games)').run(code);
      db.close();
    },
    /** Also checks that the bot was still up, and sent nothing that Discord would refuse. */
    async close() {
      const ending = await bot.stop();
      await discord.close();
      await cleanUp();
      expect(ending).toMatchObject({ code: 0, stderr: '' });
      expect(discord.violations).toEqual([]);
    },
  };
}
