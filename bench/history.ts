import { LARGEST, membersOfLargest, serversFor, writeArchive } from './support/archive.js';
import {
  assertFaultless,
  backedUp,
  benchmark,
  openDiscord,
  scratchDatabase,
  startBin,
  startReal,
} from './support/bots.js';
import { seededRandom, serverId } from './support/cast.js';
import { inTurn, median, percentile, rounded, verdict } from './support/figures.js';
import { openGames, pickTeam, playOut, startGame } from './support/games.js';
import { timeLookups } from './support/lookups.js';

const SIZES = [100_000, 1_000_000] as const;
const STARTS = 9;
const ROUNDS = 9;
const GAMES_A_ROUND = 100;
const MOST_GROWTH = 1.3;
const LOOKUP_MS = 25;

const random = seededRandom(1);
/** Every bot is in the same servers and meets the same players, so that only the history differs. */
const SERVERS = Array.from({ length: serversFor(SIZES[1]) }, (_, server) => serverId(server));
const MEMBERS = membersOfLargest(SIZES[0]);

const nameOf = (games: number): string => `${games.toLocaleString('en')} games`;

function reportGrowth(what: string, bots: readonly { games: number; times: number[] }[]): void {
  const empty = median(bots[0]?.times ?? []);
  const rows = bots.map(({ games, times }) => {
    const ratio = median(times) / empty;
    const target = games > 0 ? verdict(`< ${MOST_GROWTH}×`, ratio < MOST_GROWTH) : '';
    return [nameOf(games), { 'median ms': rounded(median(times)), ratio: rounded(ratio), target }];
  });
  console.log(what);
  console.table(Object.fromEntries(rows));
}

await benchmark(async () => {
  const stored: Record<string, object> = {};
  const databases = [{ games: 0, path: scratchDatabase() }];
  for (const games of SIZES) {
    const path = scratchDatabase();
    const { bytes, moves, ranked, mostGames } = writeArchive(path, games);
    databases.push({ games, path });
    stored[nameOf(games)] = {
      MB: Math.round(bytes / 1e6),
      'bytes a game': Math.round(bytes / games),
      'moves a game': rounded(moves / games, 1),
      'ranked in the largest server': ranked,
      "its top player's games": mostGames,
    };
  }
  console.table(stored);

  const discord = await openDiscord(SERVERS);
  // The first start also registers the commands and uploads the emoji.
  for (const { path } of databases) await (await startReal(discord, path)).bot.stop();
  const starts = databases.map((database) => ({ ...database, times: [] as number[] }));
  for (let round = 0; round < STARTS; round++) {
    for (const { path, times } of inTurn(starts, round)) {
      const started = performance.now();
      const bot = await startBin(discord, path);
      times.push(performance.now() - started);
      await bot.stop();
    }
  }
  reportGrowth('Start-up, from spawning the process until it is ready', starts);

  const bots = [];
  for (const { games, path } of databases) {
    bots.push({
      games,
      ...(await startReal(await openDiscord(SERVERS), path)),
      times: [] as number[],
    });
  }
  // A backup under way would be counted against whichever bot was playing.
  for (const { bot } of bots) await backedUp(bot);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { discord, times } of inTurn(bots, round)) {
      const games = await openGames(GAMES_A_ROUND, (channel) => {
        const team = pickTeam(discord, { server: LARGEST, channel, members: MEMBERS }, random);
        return startGame(team, 'normal', random);
      });
      const played = await playOut(games, 1);
      if (round > 0) times.push(...played);
    }
  }
  reportGrowth('/guess in the largest server', bots);

  for (const { games, discord } of bots.slice(1)) {
    const rows = [...(await timeLookups(discord))].map(([name, times]) => {
      const [first = 0, p95] = [times[0], percentile(times, 0.95)];
      const figures = { first: rounded(first), median: rounded(median(times)), p95: rounded(p95) };
      return [name, { ...figures, target: verdict(`p95 < ${LOOKUP_MS}`, p95 < LOOKUP_MS) }];
    });
    console.log(`Look-ups in the largest server with ${nameOf(games)}, in ms`);
    console.table(Object.fromEntries(rows));
  }
  for (const rig of bots) assertFaultless(rig);
});
