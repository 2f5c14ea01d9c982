import { expect } from 'vitest';
import { createRoleKeeper } from '../../src/live/role-keeper.js';
import { runNights } from '../../src/play/night/run.js';
import { insertChampionRole, insertHolder, updateChampionRole } from '../../src/store/champions.js';
import { makeStreakFinal } from '../../src/store/daily-results.js';
import { databaseId } from '../../src/store/identity.js';
import { insertServerDay } from '../../src/store/server-days.js';
import type { Player, Table } from '../support/table.js';
import { runRace } from './racing.js';
import { begin } from './stories.js';
import { configure, newSeason, solveDaily, tap, winIn } from './touch.js';

const CHAMPION = { id: '500000000000000009', hasPermissions: false };

/** Runs the chore that takes back Champion roles, beside a Discord that agrees to everything. */
export async function takeRolesBack({ parts, store }: Table) {
  const answer = (value) => async () => ({ kind: 'sent', value });
  const roles = {
    list: answer([CHAMPION]),
    hasChannelPermissions: answer(false),
    takeBack: answer(null),
  };
  await createRoleKeeper({ ...parts, requests: { roles } }, { add() {} })(
    undefined,
    async () => {},
  );
  store.flushLog();
}

function tablesOf({ db }: Table): string[] {
  return db
    .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    .pluck()
    .all();
}

async function challenge(maker: Player, opponent: Player) {
  return maker.submit(await maker.command('challenge', { opponent: opponent.user }), '6543');
}

/**
 * Has a player take every part that there is in their server. It leaves a game open in the
 * channel, with the code 3632 and the one row 1122.
 */
export async function playEverything(table: Table, player: Player, mate: Player) {
  const admin = table.moderator({ serverId: player.serverId });
  await configure(player, 'settings', { Theme: 'symbols' });
  await player.pick(await player.command('settings'), 'Theme', 'text');
  await admin.pick(await admin.command('server'), 'Theme', 'text');
  await winIn(table, player, 2);
  await winIn(table, mate, 3);
  await newSeason(admin);
  const former = table.player(7, { serverId: player.serverId });
  await runRace(table, [player, mate, former], { rounds: 2 });
  await player.click(await player.click(await player.command('board'), 'Stop'), 'Stop');
  await admin.command('server', {
    daily: { id: player.channelId, granted: null },
    night: 'friday',
  });
  // A night that the bot was too late for, which leaves the channel free.
  runNights({ ...table.parts.services, clock: () => table.now + 8 * 86_400_000 });

  const hinted = await begin(table, player, '3632');
  await player.guess('1122');
  await tap(player, hinted, ['Hint', 'Take the hint', 'What is certain?', 'Show a best guess']);
  await mate.guess('3632');
  await player.command('start', { players: 'me' });
  await player.command('giveup');
  await mate.command('start');
  table.now += 31 * 60_000;
  await player.command('giveup');

  for (const [maker, opponent] of [
    [player, mate],
    [mate, player],
  ]) {
    await opponent.click(await challenge(maker, opponent), 'Accept');
    await opponent.guess('6543');
  }
  await challenge(player, mate);
  await challenge(mate, player);

  await player.command('riddle');
  await player.command('riddle', { code: table.code() });
  await player.command('riddle');
  await solveDaily(table, player, 2);
  await player.click(await player.command('solve', { level: 'expert' }), "That's my code");
  await player.command('solve', { level: 'expert' });
  makeStreakFinal(table.store, player.serverId, '2026-03-04');
  const rankings = await admin.click(await admin.command('server'), 'Rankings');
  for (const { user } of [player, former])
    await admin.pick(rankings, 'Take a member off the rankings', user);
  await former.act({ private: true }, '1:erase');

  const board = await begin(table, player, '3632');
  await player.guess('1122');
  await tap(player, board, ['Hint', 'Take the hint']);
  table.register(await tap(player, board, ['Guess', 'R']));

  databaseId(table.store);
  const { store } = table;
  insertServerDay(store, player.serverId, '2026-03-04', table.now + 86_400_000);
  insertChampionRole(store, player.serverId);
  updateChampionRole(store, player.serverId, { state: 'on', roleId: CHAMPION.id, dueAt: 0 });
  insertHolder(store, player.serverId, player.user.id);

  // A table that this story leaves empty is one whose deletion nothing would check.
  const empty = tablesOf(table).filter((name) => !table.db.prepare(`SELECT 1 FROM ${name}`).get());
  // `erasures` holds a row only while a deletion is under way.
  expect(empty).toEqual(['erasures']);
}
