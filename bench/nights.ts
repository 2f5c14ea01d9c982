// Many servers whose game nights start at the same moment, each with a player who joins at once.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Exchange, Member, Message } from '../src/playground/discord/stand-in.js';
import { openDatabase } from '../src/store/database.js';
import {
  assertFaultless,
  benchmark,
  openDiscord,
  scratchDatabase,
  startReal,
} from './support/bots.js';
import { bystanders } from './support/bystanders.js';
import { channelIn, memberOf, serverId } from './support/cast.js';
import { rounded, spread, verdict } from './support/figures.js';
import { textOf } from './support/games.js';
import { cpuMs, peakMiB } from './support/machine.js';

const SERVERS = Number(process.argv[2] ?? 500);
const MOST_SECONDS = 60;
const DEADLINE_MS = 3000;
/** The cards have ten minutes, of which they need only this much. */
const NOTICE_MS = 3000 + SERVERS * 60;
const GIVE_UP_MS = 3 * MOST_SECONDS * 1000;
const LOOK_EVERY_MS = 500;

const servers = Array.from({ length: SERVERS }, (_, server) => server);

function writeServers(path: string): void {
  const db = openDatabase(path);
  const post = db.prepare(`INSERT INTO morning_posts
    (server_id, channel_id, hour, locale, since, last_day_end) VALUES (?, ?, 8, 'en', 0, 0)`);
  const night = db.prepare(`INSERT INTO night_schedules (server_id, weekday, hour, empty_nights)
    VALUES (?, 'friday', 20, 0)`);
  db.transaction(() => {
    for (const server of servers) {
      post.run(serverId(server), channelIn(server, 0).id);
      night.run(serverId(server));
    }
  })();
  db.close();
}

const isRound = ({ components }: Message): boolean =>
  JSON.stringify(components).includes('race-join');
const isCard = (message: Message): boolean => textOf(message).includes('A tournament of');

/** Milliseconds until it was acknowledged. One that failed counts as infinite. */
async function timeOf(exchange: Exchange): Promise<number> {
  try {
    await exchange.acknowledged();
    return exchange.latencyMs as number;
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}

function missedOf(times: readonly number[]): object {
  const missed = times.filter((time) => time >= DEADLINE_MS).length;
  return { measured: missed, target: verdict('none', missed === 0) };
}

await benchmark(async () => {
  const path = scratchDatabase();
  writeServers(path);
  const discord = await openDiscord([...servers, SERVERS].map(serverId));
  const players = servers.map((server): Member => {
    const channel = channelIn(server, 0);
    discord.channels.set(channel.id, channel);
    return discord.member(memberOf(server, 0), channel);
  });
  const edited = new Set<string>();
  // A fault that matches nothing hears of every request, with the request log off.
  discord.stall({
    on({ route, path }) {
      if (route === 'channelEdit') edited.add(path.split('/')[2] ?? '');
      return false;
    },
  });
  const rig = await startReal(discord, path);
  const movesDuring = await bystanders(discord, SERVERS);

  const startsAt = Date.now() + NOTICE_MS;
  const db = openDatabase(path);
  db.prepare('UPDATE night_schedules SET next_at = ?').run(startsAt);
  db.close();

  const lateness: number[] = [];
  const racing: number[] = [];
  let once = 0;
  async function attend(player: Member): Promise<void> {
    let round: Message | undefined;
    while (!round && Date.now() < startsAt + GIVE_UP_MS) {
      await sleep(LOOK_EVERY_MS);
      // A round's card is posted as a title, and gains its button by an edit.
      if (edited.has(player.channel.id)) round = player.messages().find(isRound);
    }
    if (!round) return;
    lateness.push((Date.now() - startsAt) / 1000);
    const posts = player.messages();
    if (posts.length === 2 && posts.filter(isCard).length === 1) once++;
    racing.push(await timeOf(player.click(round, 'Play')));
    racing.push(await timeOf(player.command('guess', { code: '1122' })));
  }
  const [started, used] = [performance.now(), cpuMs(rig.bot.pid)];
  const moves = await movesDuring(() => Promise.all(players.map(attend)));
  const share = (cpuMs(rig.bot.pid) - used) / (performance.now() - started);

  const seconds = Math.max(...lateness);
  console.log(`${SERVERS} servers whose game nights start at once`);
  console.table({
    started: { measured: lateness.length, target: verdict('all', lateness.length === SERVERS) },
    'with one card and one round': { measured: once, target: verdict('all', once === SERVERS) },
    'seconds until the last': {
      measured: rounded(seconds, 1),
      target: verdict(`< ${MOST_SECONDS}`, seconds < MOST_SECONDS),
    },
    [`of ${racing.length} racers' interactions, missed the 3 s`]: missedOf(racing),
    [`of ${moves.length} other moves, missed the 3 s`]: missedOf(moves),
    'slowest, ms': { measured: spread([...racing, ...moves]).max },
    'share of a core': { measured: rounded(share) },
    'peak MiB': { measured: Math.round(peakMiB(rig.bot.pid)) },
  });
  // The bot logs every post that is refused, by a rate limit too.
  assertFaultless(rig);
});
