import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { LAG, PLAYER_1, PLAYER_2 } from '../../src/playground/discord/stand-in.js';
import { textOf, useBot } from './modes-rig.js';

const rig = useBot();

function change(statement) {
  const db = new Database(join(rig.cwd, 'data', 'mastermind.db'));
  const { changes } = db.prepare(statement).run();
  db.close();
  expect(changes).toBe(1);
}

/** A race on the code 1234 that is past its first minute, with both players in it. */
async function raceOfTwo() {
  const racers = rig.members([PLAYER_1, PLAYER_2]);
  const start = racers[0].command('race');
  const card = await start.message();
  change("UPDATE races SET code = '1234', started_at = started_at - 60000 WHERE ending IS NULL");
  const keypads = await Promise.all(racers.map((racer) => racer.click(card, 'Play').message()));
  return { racers, start, card, keypads };
}

const shows = (id, pattern) =>
  rig.discord.until(() => pattern.test(textOf(rig.discord.message(id))), String(pattern));
const publicIn = (member) => member.messages().filter(({ privateTo }) => privateTo === null);
const endingFor = (member) =>
  rig.discord.until(() => publicIn(member).find((each) => /The code was/.test(textOf(each))));

test('with lag, the card follows the race, and its ending is posted and reaches each racer once', async () => {
  rig.discord.lag = LAG;
  const { racers, start, card, keypads } = await raceOfTwo();
  const won = await racers[0].command('guess', { code: '1234' }).message();
  const missed = await racers[1].command('guess', { code: '1122' }).message();
  await shows(card.id, /^(?=.*Player 1\*\* · 1 guess · done)(?=.*Player 2\*\* · 1 guess)/s);
  const second = await racers[1].command('guess', { code: '1234' }).message();
  expect(textOf(await endingFor(racers[0]))).toMatch(/Player 1\*\* wins.*The code was/s);
  await shows(card.id, /^-# Race · Normal$/);
  await shows(won.id, /The code was.*Rating: .*\(\+\d+\)/s);
  await shows(second.id, /The code was.*Rating: .*\(−\d+\)/s);
  await shows(keypads[0].id, /^\S*Player 1\S* started a game\.$/);
  await shows(missed.id, /^`1` .*\n-# .* scored 1 black, 1 white\.$/);
  expect(publicIn(racers[0])).toHaveLength(2);
  expect(rig.bot.output()).not.toContain(start.token);
  rig.discord.lag = null;
});

test('a race whose card was deleted, and whose deadline the bot slept through, ends once', async () => {
  const { racers, card } = await raceOfTwo();
  rig.discord.deleteMessage(card.id);
  await racers[1].command('guess', { code: '1234' }).message();
  await rig.bot.kill();
  change(
    'UPDATE races SET deadline = started_at + 1, ends_at = started_at + 1 WHERE ending IS NULL',
  );
  await rig.restart();
  expect(textOf(await endingFor(racers[0]))).toContain('**Player 2** wins');
  await rig.restart();
  expect(textOf(await racers[0].command('board').message())).toContain('The code was');
  expect(publicIn(racers[0])).toHaveLength(1);
});
