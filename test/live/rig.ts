import { expect, onTestFinished } from 'vitest';
import { commandDefinitions } from '../../commands/index.js';
import { fetchApplication } from '../../src/discord/application.js';
import { createGateway } from '../../src/discord/gateway.js';
import { registerCommands } from '../../src/discord/registration.js';
import { createRequests } from '../../src/discord/requests.js';
import { createLive } from '../../src/live/live.js';
import { settleDueContest } from '../../src/play/contests.js';
import { queueMorningPosts } from '../../src/play/morning/queue.js';
import { runNights } from '../../src/play/night/run.js';
import {
  checkDirection,
  checkLists,
  controlsOf,
  GUILD_ID,
  startStandIn,
} from '../../src/playground/discord/stand-in.js';
import { openTable } from '../support/table.js';

const DEFINITIONS = commandDefinitions();

export const WITHOUT_BOT = {
  id: '300000000000000077',
  guildId: '200000000000000077',
  lacksBot: true,
};

export function textOf({ content, embeds }) {
  const texts = embeds.flatMap(({ title, description }) => [title, description]);
  return [content, ...texts].filter(Boolean).join('\n');
}

/** A message in a word or two, such as `board 2`, `row 1`, `keypad 2`, `card` or `ending`. */
function gistOf(message) {
  const text = textOf(message);
  const ids = controlsOf(message).map(({ custom_id }) => custom_id.split(':')[1]);
  const rows = text.match(/\db \dw/g)?.length ?? 0;
  if (text.includes('The code was')) return ids.includes('race-next') ? 'podium' : 'ending';
  if (ids.includes('peg')) return `keypad ${rows}`;
  if (ids.includes('keypad')) return `board ${rows}`;
  if (ids.includes('race-join')) return 'card';
  if (/^-# (Race|Tournament)/.test(text)) return 'title';
  if (/started a game|set the code/.test(text)) return 'row 0';
  return /^`\d+`/.test(text) ? `row ${/\d+/.exec(text)}` : 'other';
}

/** The bot's screen, behind the real client's requests and a stand-in, all by the table's clock. */
export async function openScreen({ retryAfterMs = 600_000, ...options } = {}) {
  const table = openTable(options);
  const discord = await startStandIn({
    now: () => table.now,
    userInstalls: true,
    extraChecks: [checkLists, checkDirection],
  });
  const failures = [];
  const failed = (step, cause) => failures.push(`${step}: ${cause}`);
  const observer = { info() {}, warn() {}, answered() {}, failed };
  /** A killed bot reports nothing, though here its unfinished work goes on to meet a closed database. */
  const killed = new WeakSet();
  const boot = () => {
    const own = { ...observer, failed: (...failure) => killed.has(live) || failed(...failure) };
    const requests = createRequests(discord, () => new Map());
    const pictureFailed = (error) => table.faults.push(error);
    const parts = {
      ...table.parts,
      requests,
      observer: own,
      painter: table.painter,
      pictureFailed,
    };
    const live = createLive(parts, (incoming) => table.dispatch(incoming), retryAfterMs);
    return live;
  };
  onTestFinished(async () => {
    discord.clearFaults();
    await rig.live.drain();
    await discord.close();
    expect(discord.violations).toEqual([]);
    expect(failures.filter((line) => line.startsWith('interaction'))).toEqual([]);
  });
  const rig = {
    table,
    discord,
    observer,
    failures,
    boot,
    live: boot(),
    routes: (name) => discord.requests.filter(({ route }) => route === name),
    /** Forgets everything but the database, and leaves whatever was under way unfinished. */
    restart() {
      killed.add(rig.live);
      table.restart();
      rig.live = boot();
      rig.live.sweep();
    },
    /** Does what the chores do, this many seconds on, until they have nothing left to send. */
    async settle(seconds = 0) {
      table.now += seconds * 1000;
      const { services } = table.parts;
      await rig.live.drain();
      while (settleDueContest(services) || queueMorningPosts(services) || runNights(services));
      await rig.live.announce(undefined, async () => rig.live.drain());
      await rig.live.keepRoles(undefined, async () => {});
      for (let sent = -1; sent < discord.requests.length; ) {
        sent = discord.requests.length;
        rig.live.tick(false);
        await rig.live.drain();
      }
    },
  };
  return rig;
}

/** As `openScreen`, with players who come in through the gateway. */
export async function openLive(options = {}) {
  const rig = await openScreen(options);
  const { discord, table } = rig;
  const received = new Set();
  const gateway = createGateway(discord, rig.observer, (incoming) => {
    received.add(incoming.id);
    rig.live.answer(incoming);
  });
  onTestFinished(() => gateway.close());
  await registerCommands(await fetchApplication(discord), null, DEFINITIONS);
  await gateway.connect(new AbortController().signal);

  /** Waits until the bot has acted on an interaction, though its answer may still be on its way. */
  async function taken(exchange) {
    await expect.poll(() => received.has(exchange.id), { interval: 2, timeout: 30_000 }).toBe(true);
    return exchange;
  }

  /** Waits until all that an interaction leads to is done, and gives its message as it then is. */
  async function done(exchange) {
    await taken(exchange);
    await rig.settle();
    return discord.message(exchange.originalId ?? '');
  }

  /** Someone who has played before, and so is sent no tip. */
  function player(number = 1, channel = undefined, more = {}) {
    const id = String(100_000_000_000_000_000n + BigInt(number));
    table.db.prepare('INSERT OR IGNORE INTO players (id, welcomed) VALUES (?, 1)').run(id);
    const member = discord.member({ id, name: `Player ${number}`, ...more }, channel);
    return Object.assign(member, {
      run: (name, values = {}) => done(member.command(name, values)),
      guess: (code) => done(member.command('guess', { code })),
      /** Taps each button in turn, on the message that the one before led to. */
      async tap(message, ...labels) {
        let shown = message;
        for (const label of labels) shown = await done(member.click(shown, label));
        return shown;
      },
      async start(values = {}) {
        const board = await done(member.command('start', values));
        table.hide('1234');
        return board;
      },
      /** Guesses as a player whose way is the Type form. */
      async type(message, code) {
        table.db.prepare("UPDATE players SET way = 'type' WHERE id = ?").run(id);
        const form = member.click(message, 'Guess');
        await form.modal();
        return done(member.submit(form, code));
      },
      sees: () => member.messages().map(gistOf),
    });
  }

  return Object.assign(rig, { taken, done, player, guildId: GUILD_ID });
}
