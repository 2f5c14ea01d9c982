import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  dmOf,
  GENERAL,
  MODERATOR,
  PLAYER_1,
  PLAYER_2,
  THREAD,
} from '../../src/playground/discord/stand-in.js';
import { KNUTH, MISSES, revealed, rowsOf } from '../play/stories.js';
import { spellOut } from '../support/own-pegs.js';
import { openServer, read, see } from './channel-rig.js';

let server: Awaited<ReturnType<typeof openServer>>;
beforeAll(async () => {
  server = await openServer();
});
afterAll(() => server.close());

let places = 100n;

/** Members in a channel of a server that no other test uses. */
function members(...users) {
  const next = (id) => String(BigInt(id) + places);
  const channel = { id: next(GENERAL.id), name: 'play', guildId: next(GENERAL.guildId) };
  places++;
  server.discord.guildIds.add(channel.guildId);
  return users.map((user) => server.discord.member(user, channel));
}

async function begin(member, code) {
  const board = await read(member.command('start'));
  server.hide(code);
  return board;
}

const guess = (member, code) => read(member.command('guess', { code }));
const inPublic = (member) => member.messages().filter(({ privateTo }) => privateTo === null);

// The two tests of tidying come first, before quick play has used up its edits for the second.
test('each board shrinks to its own row once the next is posted, but an ending stays', async () => {
  const [player] = members(PLAYER_1);
  await begin(player, '1234');
  for (const code of ['1122', '1111', '1234']) await guess(player, code);
  await begin(player, '1234');
  await guess(player, '2222');
  const whole = () => inPublic(player).filter(({ embeds }) => embeds.length > 0);
  await server.discord.until(() => whole().length === 2);
  expect(whole().map((post) => rowsOf(see(post)).length)).toEqual([3, 1]);
  const [, first, second] = inPublic(player);
  expect(spellOut(first.content)).toMatch(/RRYY.*1 black, 1 white/s);
  expect(spellOut(second.content)).toMatch(/RRRR.*1 black, 0 white/s);
  expect([spellOut(second.content).includes('RRYY'), second.components]).toEqual([false, []]);
});

test('tidying that hangs holds up no move', async () => {
  const { discord } = server;
  const [player] = members(PLAYER_1);
  const lift = discord.stall({ on: 'original', times: Infinity });
  await begin(player, '1234');
  await guess(player, '1122');
  await discord.until(() =>
    discord.requests.some((sent) => sent.method === 'PATCH' && !sent.status),
  );
  expect(revealed(await guess(player, '1234'))).toBe('1234');
  expect(inPublic(player).map(({ embeds }) => embeds.length)).toEqual([1, 1, 1]);
  lift();
});

test('two players win across a kill, and are ranked', async () => {
  const [first, second] = members(PLAYER_1, PLAYER_2);
  const opening = await begin(first, KNUTH.code);
  const [typed] = await first.autocomplete('guess', { code: 'red red yellow yel' }).choices();
  await guess(first, typed.value);
  const answered = second.command('guess', { code: 'red green blue blue' });
  await answered.message();

  await server.killAndRestart();
  answered.repeat();
  const typing = first.click(await first.click(opening, 'More').message(), 'Type');
  await typing.modal();
  await first.submit(typing, '3526').message();
  const board = await guess(second, '1462');
  expect(rowsOf(board)).toEqual(['1122 1,0', '1344 0,1', '3526 1,2', '1462 1,1']);

  const ending = await guess(first, KNUTH.code);
  expect([ending.privateTo, revealed(ending)]).toEqual([null, KNUTH.code]);
  expect(ending.text).toContain('4 black, 0 white');
  const ranking = await read(second.command('leaderboard'));
  expect(ranking.text).toMatch(/Player 1\D+120 points.*Player 2\D+107 points/s);
  expect((await read(second.click(ending, 'Play again'))).text).toContain('guess 1 of 10');
});

test('a game is lost in a thread, and another given up in a DM', async () => {
  const [thread, direct] = [THREAD, dmOf(PLAYER_1)].map((at) =>
    server.discord.member(PLAYER_1, at),
  );
  await begin(thread, '1234');
  await begin(direct, '5566');
  for (const miss of MISSES.slice(0, 9)) await guess(thread, miss);
  const lost = await guess(thread, '6666');
  expect([revealed(lost), rowsOf(lost).length]).toEqual(['1234', 10]);
  expect(lost.text).toMatch(/out of guesses/i);
  expect(revealed(await read(direct.command('giveup')))).toBe('5566');
  expect((await guess(server.discord.member(PLAYER_1, GENERAL), '1234')).text).toContain('no game');
});

test("refusals are private, and a moderator's permission ends a game", async () => {
  const [starter, bystander, moderator] = members(PLAYER_1, PLAYER_2, MODERATOR);
  await begin(starter, '1234');
  for (const refusal of [await read(bystander.command('giveup')), await guess(bystander, '12')]) {
    expect([refusal.privateTo, revealed(refusal)]).toEqual([PLAYER_2.id, undefined]);
  }
  expect(revealed(await read(moderator.command('giveup')))).toBe('1234');
});

test('racing starts make one game, and a repeated guess takes one turn', async () => {
  const crowd = members(PLAYER_1, PLAYER_2, MODERATOR);
  await Promise.all(crowd.map((member) => member.command('start').message()));
  expect(inPublic(crowd[0])).toHaveLength(1);
  server.hide('1234');
  const repeated = crowd[0].command('guess', { code: '1122' });
  repeated.repeat();
  expect(rowsOf(await read(repeated))).toEqual(['1122 1,1']);
  expect(rowsOf(await guess(crowd[1], '1111'))).toHaveLength(2);
});

test('after error 10062 the guess counts once, and /board shows it', async () => {
  const { discord } = server;
  const [player] = members(PLAYER_1);
  await begin(player, '1234');
  discord.fail({ on: 'callback', code: 10062 });
  const lost = player.command('guess', { code: '1122' });
  await discord.until(() => discord.requests.some(({ code }) => code === 10062));
  expect(rowsOf(await read(player.command('board')))).toEqual(['1122 1,1']);
  expect(lost.acknowledgement).toBeUndefined();
  expect((await guess(player, '1122')).text).toContain('already played');
});

test('a deleted board is followed by a whole new one', async () => {
  const [player] = members(PLAYER_1);
  await begin(player, '1234');
  server.discord.deleteMessage((await guess(player, '1122')).id);
  expect(rowsOf(await guess(player, '1111'))).toEqual(['1122 1,1', '1111 1,0']);
  expect(revealed(await guess(player, '1234'))).toBe('1234');
});

test('nothing pings, whatever a player is called or types', async () => {
  const [player] = members({ ...PLAYER_2, name: `@everyone <@${PLAYER_1.id}>` });
  await begin(player, '1234');
  await guess(player, `<@${PLAYER_1.id}> @here`);
  await guess(player, '1234');
  await read(player.command('leaderboard'));
  expect(player.messages().length).toBeGreaterThanOrEqual(4);
  expect(player.messages().flatMap(({ pings }) => pings)).toEqual([]);
});
