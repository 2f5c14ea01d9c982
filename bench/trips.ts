import Database from 'better-sqlite3';
import { dmOf, GENERAL, PLAYER_1 } from '../src/playground/discord/stand-in.js';
import { playBy, WAYS } from '../test/support/ways.js';
import {
  assertFaultless,
  benchmark,
  openDiscord,
  scratchDatabase,
  startReal,
} from './support/bots.js';

await benchmark(async () => {
  const database = scratchDatabase();
  const rig = await startReal(await openDiscord([GENERAL.guildId as string]), database);
  const db = new Database(database);
  const hide = db.prepare('UPDATE games SET code = ? WHERE id = (SELECT max(id) FROM games)');

  // A player's first game ever also brings a private pointer to the tutorial.
  await rig.discord.member(PLAYER_1, GENERAL).command('solo', { code: '1111' }).message();
  db.exec('DELETE FROM games');

  const table: Record<string, object> = {};
  for (const way of WAYS) {
    const player = rig.discord.member(PLAYER_1, way.where === 'DM' ? dmOf(PLAYER_1) : GENERAL);
    table[`${way.where}, by ${way.input}`] = await playBy(way, player, (code) => hide.run(code));
  }
  db.close();
  assertFaultless(rig);
  console.log('A normal game won in five guesses: round trips, and the messages that it leaves');
  console.table(table);
});
