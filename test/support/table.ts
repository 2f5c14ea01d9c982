import { readFileSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished } from 'vitest';
import { assemble } from '../../src/app/assemble.js';
import type { Incoming, Input, Options, Person } from '../../src/bot/incoming.js';
import type { Post, Reply } from '../../src/bot/reply.js';
import { payloadOf } from '../../src/discord/payload.js';
import { draw } from '../../src/live/draw.js';
import { createRecords } from '../../src/live/records.js';
import { outgoingOf, register } from '../../src/live/register.js';
import { withFiles } from '../../src/live/send.js';
import { DRAWN_THEMES, emojiName, MARKS, type Painter } from '../../src/pictures/types.js';
import { placeOf } from '../../src/play/context.js';
import { checkChoices, checkMessage, checkModal } from '../../src/playground/discord/stand-in.js';
import { createSolver } from '../../src/solver/solver.js';
import type { Solver } from '../../src/solver/types.js';
import { openDatabase } from '../../src/store/database.js';
import { createStore } from '../../src/store/store.js';
import type { Message, Modal } from '../../src/views/kit/message.js';
import { letterOf } from './own-pegs.js';
import { cleanUp, scratchFolder } from './process.js';

export const MINUTE = 60_000;
export const DAY = 86_400_000;
/** Between one interaction and the next, so that none is taken for a double tap. */
const PAUSE_MS = 2000;
export const SERVER = '200000000000000001';

/** Every application emoji, with an id as long as Discord's. */
export const UPLOADED = new Map(
  DRAWN_THEMES.flatMap((theme) => MARKS.map((mark) => emojiName(theme, mark))).map(
    (name, index) => [name, String(1_400_000_000_000_000_000n + BigInt(index))],
  ),
);

/** A message as a player sees it. */
export interface Seen {
  readonly message: Message;
  readonly private: boolean;
  /** Content, embeds and alt text. */
  readonly text: string;
  /** The labels of its buttons. */
  readonly buttons: string[];
}

/** The first message of a reply, with the rest. Without a message, its text is empty. */
export interface Answer extends Seen {
  readonly kind: Reply['kind'];
  /** Whether the message replaced the clicked one. */
  readonly updated: boolean;
  readonly followUps: Seen[];
  readonly modal?: Modal;
  readonly choices: string[];
  readonly incoming: Incoming;
}

export function controlsOf({ message }: Seen) {
  return (message.components ?? []).flatMap((row) => row.components);
}

const nameOf = (control) => control.label ?? control.placeholder ?? letterOf(control.emoji?.name);

function see({ message, private: hidden }: Post): Seen {
  const embeds = (message.embeds ?? []).flatMap((e) => [e.title, e.description, e.footer?.text]);
  const alts = (message.files ?? []).map((file) => file.description);
  const text = [message.content, ...embeds, ...alts].filter(Boolean).join('\n');
  const seen = { message, private: hidden, text, buttons: [] };
  return { ...seen, buttons: controlsOf(seen).flatMap((control) => control.label ?? []) };
}

/** All that a value could show, as JSON: with its files' text. */
export function everythingIn(value) {
  return JSON.stringify(value, (_, part) => {
    return part?.type === 'Buffer' ? Buffer.from(part.data).toString() : part;
  });
}

/** The messages that have passed, as JSON. Most are drawn many times over. */
const accepted = new Set<string>();

function expectAcceptable(message: Message | null | undefined) {
  if (!message) return;
  // Discord takes an attachment's id as a number too, though its schema has only the string.
  const json = JSON.stringify(payloadOf(message, 'public').body).replace(
    /"id":(\d+)/g,
    '"id":"$1"',
  );
  if (!accepted.has(json)) expect(checkMessage(JSON.parse(json))).toEqual([]);
  accepted.add(json);
  expectAcceptable(message.fallback);
}

async function answerOf(incoming: Incoming, reply: Reply, paint): Promise<Answer> {
  const fromPrivate = incoming.input.source === 'private';
  const settled = reply.kind === 'deferral' ? await reply.pending : reply;
  const message = settled.message ? await paint(settled.message) : null;
  const followUps = await Promise.all(
    (settled.followUps ?? []).map(async (post) => ({
      ...post,
      message: await paint(post.message),
    })),
  );
  for (const each of [message, ...followUps.map((post) => post.message)]) expectAcceptable(each);
  // All that Discord allows where the bot is only a user's.
  expect(followUps.length).toBeLessThanOrEqual(5);
  if (reply.kind === 'modal') expect(checkModal(reply.modal)).toEqual([]);
  if (reply.kind === 'suggestions') expect(checkChoices({ choices: reply.choices })).toEqual([]);
  const updated = reply.kind === 'update' || reply.becomes === 'update';
  if (updated) expect(incoming.input.source).toMatch(/private|public/);
  const hidden = updated ? fromPrivate : reply.private || reply.becomes === 'private';
  return {
    ...see({ message: message ?? {}, private: hidden }),
    kind: reply.kind,
    updated,
    followUps: followUps.map(see),
    modal: reply.modal,
    choices: (reply.choices ?? []).map(({ name }) => name),
    incoming,
  };
}

interface TableOptions {
  readonly now?: string;
  readonly emoji?: ReadonlyMap<string, string>;
  readonly solver?: Solver;
  readonly painter?: Painter;
  readonly path?: string;
  readonly strategiesDir?: string;
}

interface PlayerOptions extends Partial<Omit<Incoming, 'id' | 'input' | 'user'>> {
  readonly name?: string;
}

/** By database. A panel's buttons hold an interaction's id, and tests compare two tables' replies. */
const interactions = new Map<string, bigint>();

function nextInteractionId(path: string): string {
  const id = interactions.get(path) ?? 1_500_000_000_000_000_000n;
  interactions.set(path, id + 1n);
  return String(id);
}

let migrated: Buffer | undefined;

/** A new database, migrated once for all tables, since that takes longer than most tests. */
function emptyDatabase(): Buffer {
  if (!migrated) {
    const path = `${scratchFolder()}/empty.db`;
    openDatabase(path).close();
    migrated = readFileSync(path);
  }
  return migrated;
}

/**
 * The whole bot behind `dispatch`, on a real database, with a fixed clock and seeded randomness.
 * Every reply is checked against Discord's limits, and a fault that the test does not take out of
 * `faults` fails it.
 */
export function openTable(options: TableOptions = {}) {
  const folder = scratchFolder();
  const path = options.path ?? `${folder}/test.db`;
  if (!options.path) writeFileSync(path, emptyDatabase(), { mode: 0o600 });
  const strategiesDir = options.strategiesDir ?? `${folder}/strategies`;
  const solver = options.solver ?? createSolver({ strategiesDir, warn: () => {} });
  const painter = options.painter ?? {
    paint: async () => Buffer.from('png'),
    close: async () => {},
  };

  let seed = 1;
  const random = (bound: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };

  function boot() {
    const db = openDatabase(path);
    // Nothing here pulls the plug, and waiting for the disk would be most of each test.
    db.pragma('synchronous = OFF');
    const store = createStore(db);
    const dispatch = assemble({
      store,
      solver,
      random,
      clock: () => table.now,
      emoji: () => options.emoji ?? new Map(),
      report: (error) => table.faults.push(error),
    });
    return { db, store, dispatch };
  }

  /** Discord's time, which is apart from the bot's. */
  let sentAt = 0;
  const messageIds = new WeakMap<Seen, string>();

  function tapped(seen: Seen) {
    if (!messageIds.has(seen)) messageIds.set(seen, nextInteractionId(path));
    const usable = seen.message ? controlsOf(seen).filter(({ disabled }) => !disabled) : [];
    const controls = usable.map(({ custom_id }) => custom_id);
    return { id: messageIds.get(seen), content: seen.message?.content ?? '', controls };
  }

  function player(number = 1, { name = `Player ${number}`, ...where }: PlayerOptions = {}) {
    const user: Person = { id: String(100_000_000_000_000_000n + BigInt(number)), name };
    const serverId = where.serverId === undefined ? SERVER : where.serverId;
    const context = {
      user,
      channelId: serverId ? `3${serverId.slice(1)}` : `4${user.id.slice(1)}`,
      locale: 'en-US',
      serverLocale: serverId && 'en-US',
      mayManageMessages: false,
      mayManageServer: false,
      ...where,
      serverId,
    };
    let gapMs = PAUSE_MS;
    const send = (input: Input) => {
      sentAt += gapMs;
      gapMs = PAUSE_MS;
      const id = nextInteractionId(path);
      const webhook = { applicationId: '900000000000000001', token: `token-of-${id}` };
      return table.deliver({ ...context, id, sentAt, webhook, input });
    };
    const sources = new WeakMap<Answer, Seen>();

    /** Sends any custom id, as if from this message. */
    async function act(
      seen: Seen | undefined,
      customId: string,
      values = [],
      people = [],
      isForm?,
    ) {
      const source = seen ? (seen.private ? 'private' : 'public') : 'none';
      const message = seen && tapped(seen);
      const answer = await send({
        kind: 'action',
        customId,
        source,
        message,
        isForm,
        values,
        people,
      });
      if (seen) sources.set(answer, seen);
      if (answer.updated) messageIds.set(answer, message.id);
      return answer;
    }

    function control(seen: Seen, name: string) {
      const found = controlsOf(seen).find((each) => nameOf(each) === name);
      if (!found || found.disabled) throw new Error(`No usable "${name}" on:\n${seen.text}`);
      return found;
    }

    /** The More to open, where this control is not in sight. */
    function moreFor(seen: Seen, name: string) {
      const controls = controlsOf(seen);
      if (controls.some((each) => nameOf(each) === name)) return undefined;
      return controls.find(({ custom_id }) => /^1:(options:|more:\d+:1)/.test(custom_id));
    }

    /** Looks under More for a button that is not in sight, as a player would. */
    async function click(seen: Seen, label: string) {
      const more = moreFor(seen, label);
      const on = more ? await act(seen, more.custom_id) : seen;
      return on !== seen && on.buttons.length === 0 ? on : act(on, control(on, label).custom_id);
    }

    return {
      ...context,
      act,
      command: (name: string, options: Options = {}) => send({ kind: 'command', name, options }),
      guess: (code: string) => send({ kind: 'command', name: 'guess', options: { code } }),
      suggest: (name: string, typed: string, options: Options = {}) =>
        send({ kind: 'autocomplete', name, typed, options }),
      click,
      /** Picks a value, or a member, in the select with this placeholder. */
      async pick(shown: Seen, placeholder: string, choice: string | Person) {
        const more = moreFor(shown, placeholder);
        const seen = more ? await act(shown, more.custom_id) : shown;
        const select = control(seen, placeholder);
        if (typeof choice !== 'string') return act(seen, select.custom_id, [choice.id], [choice]);
        expect(select.options.map(({ value }) => value)).toContain(choice);
        return act(seen, select.custom_id, [choice]);
      },
      /** Fills in the modal that this answer opened. */
      submit: (opened: Answer, filled: string | string[]) =>
        act(sources.get(opened), opened.modal.custom_id, [filled].flat(), [], true),
      /** Has the player's next interaction come this soon after the table's last. */
      after(milliseconds: number) {
        gapMs = milliseconds;
        return this;
      },
    };
  }

  const table = {
    now: Date.parse(options.now ?? '2026-03-04T12:00:00Z'),
    faults: [] as unknown[],
    path,
    painter,
    ...boot(),
    /** Player `number`, in the one server's one channel unless told. `serverId: null` is a DM. */
    player,
    moderator: (where: PlayerOptions = {}) =>
      player(9, {
        name: 'Moderator',
        mayManageMessages: true,
        mayManageServer: true,
        mayManageRoles: true,
        ...where,
      }),
    /** Null where the bot gives no answer, as to an event that it has just seen. */
    async deliver(incoming: Incoming): Promise<Answer> {
      const reply = table.dispatch(incoming);
      const pictureFailed = (error) => table.faults.push(error);
      const paint = (message) => withFiles({ painter, pictureFailed }, message);
      return reply && answerOf(incoming, reply, paint);
    },
    /** The parts that draw a live message or an announcement. */
    get parts() {
      const services = { store: table.store, clock: () => table.now, random };
      return {
        services,
        records: createRecords(table.store),
        emoji: () => options.emoji ?? new Map(),
      };
    },
    /** Stores a live message's record, as if Discord had taken it. */
    register(answer: Answer) {
      const { incoming, message } = answer;
      const outgoing = outgoingOf(table.parts, incoming, answer, message.live);
      const sent = { id: incoming.id, isPrivate: answer.private };
      register(table.parts, incoming, outgoing, sent, 'answer');
    },
    /** A live message as it would be drawn now. */
    redraw({ message, private: hidden, incoming }: Answer, shrunk = false) {
      const viewer = { ...placeOf(incoming), playerId: hidden ? incoming.user.id : null };
      const drawn = draw(table.parts, { ...message.live, ...viewer }, message.live.layout, shrunk);
      expectAcceptable(drawn.fallback ?? drawn);
      return drawn;
    },
    /** Forgets everything but the database. */
    restart() {
      table.db.close();
      Object.assign(table, boot());
    },
    /** Sets the code of the newest game, which must have no moves yet. */
    hide(code: string) {
      table.db
        .prepare('UPDATE games SET code = ? WHERE id = (SELECT max(id) FROM games)')
        .run(code);
    },
    /** The code of the newest game. */
    code: (): string => table.db.prepare('SELECT code FROM games ORDER BY id DESC').pluck().get(),
  };

  onTestFinished(async () => {
    table.db.close();
    if (!options.solver) await solver.close();
    await cleanUp();
    expect(table.faults).toEqual([]);
  });
  return table;
}

export type Table = ReturnType<typeof openTable>;
export type Player = ReturnType<Table['player']>;
