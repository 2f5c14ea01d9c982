import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, openTable } from '../support/table.js';
import { playEverything, takeRolesBack } from './privacy-lives.js';
import { begin } from './stories.js';
import {
  columnsHolding,
  OTHER_SERVER,
  ranking,
  refusal,
  rowsOf,
  solveDaily,
  tap,
  winIn,
} from './touch.js';

const erase = async (player) =>
  tap(player, await player.command('privacy'), ['Delete my data', 'Delete my data']);

async function exported(player) {
  const answer = await player.click(await player.command('privacy'), 'Export my data');
  expect(answer).toMatchObject({
    private: true,
    message: { files: [{ name: expect.stringMatching(/\.json$/) }] },
  });
  return JSON.parse(answer.message.files[0].data);
}

function filesHolding({ path }, text) {
  const folder = dirname(path);
  return readdirSync(folder).filter(
    (name) => name.startsWith('test.db') && readFileSync(join(folder, name)).includes(text),
  );
}

async function busyTable() {
  const table = openTable();
  const [player, mate] = [table.player(1), table.player(2)];
  const away = table.player(1, { serverId: OTHER_SERVER, name: 'Nickname' });
  const direct = table.player(1, { serverId: null });
  for (const member of [away, direct]) await winIn(table, member, 4);
  await direct.command('start');
  await playEverything(table, player, mate);
  for (const member of [away, direct]) await member.command('daily');
  return {
    table,
    player,
    mate,
    traces: [player.user.id, 'Player 1', 'Nickname', direct.channelId],
  };
}

test('/privacy says privately what is stored and for how long, and stores nothing by it', async () => {
  const table = openTable();
  const player = table.player();
  expect(await player.command('privacy')).toMatchObject(
    refusal(/Discord id.*display name.*30 days.*a year/s),
  );
  expect(await exported(player)).toMatchObject({ player_id: player.user.id, games: [], names: [] });
  expect(columnsHolding(table, player.user.id)).toEqual([]);
});

test('the export has something of every table that names the player, and of no one else', async () => {
  const { table, player, mate } = await busyTable();
  const data = await exported(player);
  for (const column of columnsHolding(table, player.user.id)) {
    const [name] = column.split('.');
    expect(data[name === 'players' ? 'settings' : name], column).not.toHaveLength(0);
  }
  expect(data.settings).toMatchObject([{ theme: 'symbols' }]);
  expect(data.names.map(({ name }) => name).sort()).toEqual(['Nickname', 'Player 1', 'Player 1']);
  expect(data.results).toContainEqual(
    expect.objectContaining({ server_id: OTHER_SERVER, points: 140 }),
  );
  expect(data.games.filter(({ ending }) => !ending).map(({ code }) => code)).toEqual([
    null,
    null,
    null,
    null,
  ]);
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`${mate.user.id}|Player 2`));
});

test('nothing is deleted before the confirmation, or on Cancel', async () => {
  const table = openTable();
  const player = table.player();
  await winIn(table, player, 1);
  await tap(player, await player.command('privacy'), ['Delete my data', 'Cancel']);
  expect(await ranking(player)).toEqual(['1 Player 1 200']);
});

test('deleting leaves no id, name or DM channel in any column, or in the files', async () => {
  const { table, player, traces } = await busyTable();
  for (const trace of traces) {
    expect([columnsHolding(table, trace), filesHolding(table, trace)]).not.toContainEqual([]);
  }
  expect(await erase(player)).toMatchObject({
    private: true,
    text: expect.stringContaining('deleted'),
  });
  expect(columnsHolding(table, player.user.id)).toEqual(['champions.player_id']);
  await takeRolesBack(table);
  for (const trace of traces) {
    expect([columnsHolding(table, trace), filesHolding(table, trace)], trace).toEqual([[], []]);
  }
  expect(table.db.pragma('foreign_key_check')).toEqual([]);
});

test("deleting leaves others' games and points intact, and an open game playable", async () => {
  const { player, mate } = await busyTable();
  const record = async () => {
    const { invitations, ...data } = await exported(mate);
    return [data, await ranking(mate, { period: 'month' }), (await mate.command('stats')).text];
  };
  const before = await record();
  await erase(player);
  expect(await record()).toEqual(before);

  expect((await mate.command('review')).text).toContain('accuracy');
  expect((await mate.command('board')).text).toContain('Former player');
  const won = await mate.guess('3632');
  expect([rowsOf(won), won.text]).toEqual([
    ['RRYY 1b 0w', 'GKGY 4b 0w'],
    expect.stringMatching(/Player 2.* 180 points/),
  ]);
});

test('a member who only ever had things done to them is erased too', async () => {
  const table = openTable();
  const [admin, member] = [table.moderator(), table.player(1)];
  await admin.submit(await admin.command('challenge', { opponent: member.user }), '1234');
  const rankings = await admin.click(await admin.command('server'), 'Rankings');
  await admin.pick(rankings, 'Take a member off the rankings', member.user);
  await erase(table.player(1, { serverId: null }));
  expect([member.user.id, 'Player 1'].flatMap((trace) => columnsHolding(table, trace))).toEqual([]);
});

test("afterwards the player starts from nothing, and their old buttons reach no one's game", async () => {
  const table = openTable();
  const [player, direct] = [table.player(1), table.player(1, { serverId: null })];
  await solveDaily(table, player);
  table.now += DAY;
  const old = await begin(table, direct, '1234');
  await erase(player);
  await direct.command('start');
  expect(await direct.click(old, 'Submit')).toMatchObject(refusal(/over/));
  expect((await player.command('stats')).text).toContain('no finished games');
  expect((await solveDaily(table, player)).text).toMatch(/streak\D+1\D+1/);
});
