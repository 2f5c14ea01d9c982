import { openDatabase } from '../src/store/database.js';
import {
  assertFaultless,
  benchmark,
  openDiscord,
  scratchDatabase,
  startReal,
} from './support/bots.js';
import { seededRandom, serverId } from './support/cast.js';
import { median, rounded, spread, verdict } from './support/figures.js';
import { type Game, openGames, pickTeam, startGame } from './support/games.js';
import { cpuMs, residentMiB } from './support/machine.js';
import { sendTraffic } from './support/traffic.js';

const SECONDS = Number(process.argv[2] ?? 600);
const OPEN_GAMES = 10_000;
const MOVES_A_SECOND = 300;
const SERVERS = Array.from({ length: 2000 }, (_, server) => serverId(server));
const LEVEL_MIX = ['easy', 'normal', 'normal', 'normal', 'hard', 'expert'] as const;
const PARTS = 10;
const MOST_GROWTH = 1.05;
const DEADLINE_MS = 3000;

const random = seededRandom(1);

/** The bot keeps interaction ids for an hour. Given the last hour's, it has to prune as it plays. */
function afterABusyHour(): string {
  const path = scratchDatabase();
  const db = openDatabase(path);
  db.prepare(`WITH RECURSIVE times (at) AS (
      SELECT @now - 3600000 UNION ALL SELECT at + 3 FROM times WHERE at < @now)
    INSERT INTO effects (interaction_id, applied_at)
    SELECT (at - 1420070400000) << 22, at FROM times`).run({ now: BigInt(Date.now()) });
  db.close();
  return path;
}

await benchmark(async () => {
  const rig = await startReal(await openDiscord(SERVERS), afterABusyHour());
  const { discord, bot } = rig;
  const reopen = (channel: number): Promise<Game> => {
    const team = pickTeam(
      discord,
      { server: channel % SERVERS.length, channel, members: 40 },
      random,
    );
    return startGame(team, LEVEL_MIX[random(LEVEL_MIX.length)] ?? 'normal', random);
  };
  // Games that all began together would all end together.
  const games = await openGames(OPEN_GAMES, async (channel) => {
    const game = await reopen(channel);
    for (let turns = random(5); turns > 0 && !game.over; turns--) await game.guess();
    return game.over ? reopen(channel) : game;
  });

  console.log(`${OPEN_GAMES} open games and ${MOVES_A_SECOND} moves a second, for ${SECONDS} s`);
  const memory: number[] = [];
  const sampling = setInterval(() => memory.push(residentMiB(bot.pid)), 500);
  const [started, used] = [performance.now(), cpuMs(bot.pid)];
  const goOn = (sent: number): boolean => sent < SECONDS * MOVES_A_SECOND;
  const { times, failures, finished } = sendTraffic(games, {
    perSecond: MOVES_A_SECOND,
    goOn,
    reopen,
  });
  await finished;
  clearInterval(sampling);
  const elapsed = performance.now() - started;

  const part = (series: number[], from: number, to = from + 1): number[] =>
    series.slice((series.length * from) / PARTS, (series.length * to) / PARTS);
  const rows = Array.from({ length: PARTS }, (_, index) => [
    `to ${((index + 1) * SECONDS) / PARTS} s`,
    {
      ...spread(part(times, index)),
      'median MiB': Math.round(median(part(memory, index))),
      'highest MiB': Math.round(Math.max(...part(memory, index))),
    },
  ]);
  console.table(Object.fromEntries([...rows, ['all, in ms', spread(times)]]));

  const missed = failures.length + times.filter((ms) => ms > DEADLINE_MS).length;
  const growth = median(part(memory, 8, 10)) / median(part(memory, 4, 6));
  console.log(
    `${times.length} moves were answered, ${rounded(times.length / (elapsed / 1000), 1)} a second,`,
    `on ${rounded((cpuMs(bot.pid) - used) / elapsed)} of a core.`,
    `\nMissed the 3 s or failed: ${missed} (${verdict('target 0', missed === 0)}). ${failures[0] ?? ''}`,
    `\nMemory in the last fifth is ${rounded(growth, 3)}× that in the middle fifth`,
    `(${verdict(`level: < ${MOST_GROWTH}×`, growth < MOST_GROWTH)}).`,
  );
  assertFaultless(rig);
});
