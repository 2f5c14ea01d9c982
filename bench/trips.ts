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

  // A player's first game ever also brings a private pointer to the tutorial.
  await rig.discord.member(PLAYER_1, GENERAL).command('solo', { code: '1111' }).message();
  db.exec('DELETE FROM games');

  const table: Record<string, object> = {};
  for (const way of WAYS) {
    const player = rig.discord.member(PLAYER_1, way.where === 'DM' ? dmOf(PLAYER_1) : GENERAL);
    const name = `${way.where}, by ${way.input}${way.holds ? ', with held pegs' : ''}`;
    table[name] = await playBy(way, player, db);
  }
  db.close();
  assertFaultless(rig);
  console.log(
    'A normal game won in five guesses: round trips, taps, and the messages that it leaves',
  );
  console.table(table);
});
