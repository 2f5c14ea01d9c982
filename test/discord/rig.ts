import Database from 'better-sqlite3';
import { onTestFinished, vi } from 'vitest';
import type { Incoming } from '../../src/bot/incoming.js';
import type { Reply } from '../../src/bot/reply.js';
import { fetchApplication } from '../../src/discord/application.js';
import { createGateway } from '../../src/discord/gateway.js';
import { registerCommands } from '../../src/discord/registration.js';
import { createRequests } from '../../src/discord/requests.js';
import { createLive } from '../../src/live/live.js';
import { type StandInOptions, startStandIn } from '../../src/playground/discord/stand-in.js';
import { MIGRATIONS } from '../../src/store/migrations.js';
import { createStore } from '../../src/store/store.js';

export const PLAY = {
  name: 'play',
  description: 'Play',
  contexts: [0, 1],
  options: [
    { type: 3, name: 'code', description: 'Code', autocomplete: true },
    { type: 4, name: 'pegs', description: 'Pegs' },
    { type: 5, name: 'repeats', description: 'Repeats' },
    { type: 6, name: 'opponent', description: 'Opponent' },
  ],
};

export const BUTTONS = [
  { type: 1, components: [{ type: 2, style: 1, label: 'Go', custom_id: 'go' }] },
];

export function post(message, more = {}): Reply {
  return { kind: 'post', private: false, message, ...more };
}

const EMPTY_DATABASE = new Database(':memory:').exec(MIGRATIONS.join('')).serialize();

/** What sends the replies that `dispatch` gives, on an empty database. */
export function liveOf(access, dispatch, observer, { retryAfterMs, painter } = {}) {
  const db = new Database(EMPTY_DATABASE);
  const services = { store: createStore(db), clock: Date.now };
  const requests = createRequests(access, () => new Map());
  return createLive({ services, requests, observer, painter }, dispatch, retryAfterMs);
}

/** A stand-in, and the application that the bot finds there. */
export async function setUpApplication(options: StandInOptions = {}) {
  const discord = await startStandIn(options);
  onTestFinished(() => discord.close());
  return { discord, application: await fetchApplication(discord) };
}

/** The real client, not yet connected, with a dispatch that gives whatever `reply` was last told. */
export async function setUp(options: StandInOptions = {}) {
  const { discord, application } = await setUpApplication(options);
  const seen: Incoming[] = [];
  const lines: string[] = [];
  const failures: string[] = [];
  const observer = {
    info: (line) => lines.push(line),
    warn: (line) => lines.push(line),
    failed: (step, cause) => failures.push(`${step}: ${cause}`),
    answered: () => {},
  };
  let next = (_: Incoming): Reply | null => post({ content: 'Fine' });
  const dispatch = (incoming: Incoming) => {
    seen.push(incoming);
    return next(incoming);
  };
  // A busy machine must not look like a stall.
  const answerer = liveOf(discord, dispatch, observer, { retryAfterMs: 600_000, ...options });
  const gateway = createGateway(discord, observer, answerer.answer);
  const stopping = new AbortController();
  onTestFinished(async () => {
    stopping.abort();
    await gateway.close();
  });
  await registerCommands(application, null, [PLAY]);
  return {
    discord,
    gateway,
    seen,
    lines,
    failures,
    player: discord.member(),
    connect: () => gateway.connect(stopping.signal),
    reply(reply) {
      next = typeof reply === 'function' ? reply : () => reply;
    },
    /** Waits until this many interactions have come, and all are answered. */
    async settled(count: number) {
      await vi.waitUntil(() => seen.length >= count, { timeout: 60_000, interval: 5 });
      await answerer.drain();
    },
    routes: (name) => discord.requests.filter(({ route }) => route === name),
  };
}

export async function connect(options: StandInOptions = {}) {
  const rig = await setUp(options);
  await rig.connect();
  return rig;
}
