import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, dayOf, UTC } from '../src/engine/calendar.js';
import { openDatabase } from '../src/store/database.js';
import {
  assertFaultless,
  benchmark,
  openDiscord,
  scratchDatabase,
  startReal,
} from './support/bots.js';
import { bystanders } from './support/bystanders.js';
import { channelIn, serverId } from './support/cast.js';
import { rounded, spread, verdict } from './support/figures.js';
import { addDailies } from './support/long-lives.js';
import { peakMiB } from './support/machine.js';

const SERVERS = Number(process.argv[2] ?? 10_000);
const MOST_MINUTES = 10;
const MOST_MS = 250;
const GIVE_UP_MS = 2 * MOST_MINUTES * 60_000;
const EDITING_MS = 20_000;

/** One server in a hundred has 500 players, and one a year's streak. The others have 8 for a week. */
function writeServers(path: string): void {
  const db = openDatabase(path);
  const yesterday = addDays(dayOf(Date.now(), UTC), -1);
  const turnOn = db.prepare(`INSERT INTO morning_posts
    (server_id, channel_id, hour, locale, since, last_day_end) VALUES (?, ?, 0, 'en', 0, 0)`);
  db.transaction(() => {
    for (let server = 0; server < SERVERS; server++) {
      const [players, days] = [
        [500, 1],
        [2, 365],
      ][server % 100] ?? [8, 7];
      addDailies(db, { server, players: players ?? 0, days: days ?? 0, lastDay: yesterday });
      turnOn.run(serverId(server), channelIn(server, 0).id);
    }
  })();
  db.close();
}

function mostInASecond(requests: readonly { at: number }[]): number {
  const counts = requests.map(
    ({ at }, first) =>
      requests.slice(first, first + 100).filter((each) => each.at < at + 1000).length,
  );
  return Math.max(0, ...counts);
}

await benchmark(async () => {
  const path = scratchDatabase();
  writeServers(path);
  const numbers = Array.from({ length: SERVERS + 2 }, (_, server) => server);
  const discord = await openDiscord(numbers.map(serverId));
  for (const channel of numbers.map((server) => channelIn(server, 0))) {
    discord.channels.set(channel.id, channel);
  }
  const sent: { path: string; at: number }[] = [];
  const edits: { path: string; at: number }[] = [];
  // A fault that matches nothing hears of every request, with the request log off.
  discord.stall({
    on({ route, path }) {
      if (route === 'channelPost') sent.push({ path, at: performance.now() });
      if (route === 'channelEdit') edits.push({ path, at: performance.now() });
      return false;
    },
  });
  const rig = await startReal(discord, path);
  const movesDuring = await bystanders(discord, SERVERS);

  const db = openDatabase(path);
  const unserved = db
    .prepare(`SELECT count(*) FROM morning_posts
      WHERE last_day IS NULL OR refusal IS NOT NULL
        OR server_id IN (SELECT server_id FROM announcements)`)
    .pluck();
  db.exec('UPDATE morning_posts SET due_at = 0');
  const started = performance.now();
  const times = await movesDuring(async () => {
    const isLate = (): boolean => performance.now() - started > GIVE_UP_MS;
    while ((sent.length < SERVERS || unserved.get() !== 0) && !isLate()) await sleep(500);
  });
  const minutes = (performance.now() - started) / 60_000;
  const served = SERVERS - Number(unserved.get());
  const peak = Math.round(peakMiB(rig.bot.pid));

  // Every post is behind at once, as if the bot had been killed while they all had news.
  await rig.bot.stop();
  db.exec('UPDATE server_days SET revision = revision + 1');
  db.close();
  const restarted = await startReal(discord, path);
  const editTimes = await (await bystanders(discord, SERVERS + 1))(() => sleep(EDITING_MS));

  const [busiest, mostEdits] = [mostInASecond(sent), mostInASecond(edits)];
  const twice = sent.length - new Set(sent.map((each) => each.path)).size;
  const slowestBeside = spread(editTimes).max;
  const { max } = spread(times);
  console.log(`${SERVERS} servers whose morning posts are due at once`);
  console.table({
    served: { measured: served, target: verdict('all', served === SERVERS) },
    'sent twice': { measured: twice, target: verdict('none', twice === 0) },
    minutes: {
      measured: rounded(minutes),
      target: verdict(`< ${MOST_MINUTES}`, minutes < MOST_MINUTES),
    },
    'most in a second': { measured: busiest, target: verdict('≤ 50', busiest <= 50) },
    [`slowest of ${times.length} moves, ms`]: {
      measured: max,
      target: verdict(`< ${MOST_MS}`, max < MOST_MS),
    },
    'peak MiB': { measured: peak },
    'most edits in a second': { measured: mostEdits, target: verdict('≤ 50', mostEdits <= 50) },
    'slowest move beside the edits, ms': {
      measured: slowestBeside,
      target: verdict(`< ${MOST_MS}`, slowestBeside < MOST_MS),
    },
  });
  // The bot logs every post that is refused, by a rate limit too.
  assertFaultless(rig);
  assertFaultless(restarted);
});
