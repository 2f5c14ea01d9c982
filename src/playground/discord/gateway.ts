import { randomUUID } from 'node:crypto';
import {
  GatewayCloseCodes as Close,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { append } from './bounded.js';
import { BOT } from './cast.js';
import type { Changes } from './changes.js';
import { userJson } from './events.js';
import type { Network } from './lag.js';
import type { Settings } from './options.js';
import { shardOf } from './snowflake.js';

const REPLAY_KEPT = 2000;
const LOST_SESSIONS_KEPT = 32;
const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;

interface Session {
  readonly id: string;
  readonly shard: number;
  readonly shards: number;
  /** The latest frames. The last has the number `sequence`. */
  readonly replay: string[];
  sequence: number;
  socket: WebSocket | undefined;
}

interface Greeting {
  readonly token?: string;
  readonly intents?: number;
  readonly shard?: readonly [number, number];
  readonly session_id?: string;
  readonly seq?: number;
}

function dispatch(session: Session, name: string, json: string): void {
  const frame = `{"op":0,"t":"${name}","s":${++session.sequence},"d":${json}}`;
  append(session.replay, frame, REPLAY_KEPT);
  session.socket?.send(frame);
}

/**
 * Discord's gateway. An event goes to every session on its shard, and a disconnected session gets
 * it on resuming.
 */
export class Gateway {
  identifies = 0;
  resumes = 0;
  identifiesLeft: number;
  readonly url: string;
  readonly #settings: Settings;
  readonly #guildIds: ReadonlySet<string>;
  readonly #changes: Changes;
  readonly #network: Network;
  readonly #sessions = new Set<Session>();
  #held: (() => void)[] | undefined;
  /** The resumes that wait for an outage to end. */
  #resuming: (() => void)[] | undefined;

  constructor(
    settings: Settings,
    origin: string,
    guildIds: ReadonlySet<string>,
    changes: Changes,
    network: Network,
  ) {
    this.#network = network;
    this.#settings = settings;
    this.#guildIds = guildIds;
    this.#changes = changes;
    this.url = `${origin.replace('http', 'ws')}/gateway`;
    this.identifiesLeft = settings.identifiesLeft;
  }

  /** The shard of each live connection. */
  get connections(): number[] {
    return [...this.#sessions].filter(({ socket }) => socket).map(({ shard }) => shard);
  }

  /** Keeps events back until `release`. */
  hold(): void {
    this.#held ??= [];
  }

  /** Sends the held events, in the order that `reorder` gives them. It may drop or repeat some. */
  release(reorder: <T>(events: T[]) => T[] = (events) => events): void {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const deliver of reorder(held)) deliver();
  }

  /** Cuts the connections (of one shard, if given) without a close frame. */
  drop(shard?: number): void {
    for (const socket of this.#detach(shard)) socket.terminate();
  }

  /**
   * Cuts the connections, and lets none resume until the returned function is called. The events
   * of the meantime are then replayed, however old the clock has made them.
   */
  outage(): () => void {
    this.#resuming ??= [];
    this.drop();
    return () => {
      const waiting = this.#resuming ?? [];
      this.#resuming = undefined;
      for (const resume of waiting) resume();
      this.#changes.announce();
    };
  }

  /** Closes the connections (of one shard, if given) with a code, such as 4000 or 4004. */
  close(code: number, shard?: number): void {
    for (const socket of this.#detach(shard)) socket.close(code);
  }

  /** Forgets the sessions that are away, so that their resume is refused. */
  forgetSessions(): void {
    for (const session of this.#sessions) if (!session.socket) this.#sessions.delete(session);
  }

  send(name: string, data: object, guildId: string | undefined): void {
    const json = JSON.stringify(data);
    const deliver = (): void => {
      for (const session of this.#sessions) {
        if (shardOf(guildId, session.shards) === session.shard) dispatch(session, name, json);
      }
    };
    if (this.#held) this.#held.push(deliver);
    else this.#network.carry('event', deliver);
  }

  welcome(socket: WebSocket): void {
    const heartbeat_interval = this.#settings.heartbeatMs;
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => this.#lose(socket, code));
    socket.on('message', (frame) => {
      try {
        const { op, d } = JSON.parse(String(frame));
        this.#receive(socket, op, d);
      } catch {
        socket.close(Close.DecodeError);
      }
      this.#changes.announce();
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval } }));
  }

  #receive(socket: WebSocket, op: Op, greeting: Greeting): void {
    const known = [...this.#sessions].some((session) => session.socket === socket);
    if (op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    else if (op !== Op.Identify && op !== Op.Resume) {
      if (!known) socket.close(Close.NotAuthenticated);
    } else if (known) socket.close(Close.AlreadyAuthenticated);
    else if (greeting.token !== this.#settings.token) {
      socket.close(Close.AuthenticationFailed);
    } else if (op === Op.Identify) this.#identify(socket, greeting);
    else if (this.#resuming) this.#resuming.push(() => this.#resume(socket, greeting));
    else this.#resume(socket, greeting);
  }

  #closeCodeFor({ intents = 0, shard: [shard, shards] = [0, 1] }: Greeting): Close | undefined {
    if (this.identifiesLeft < 1) return Close.AuthenticationFailed;
    if (!(Number.isInteger(shards) && shard >= 0 && shard < shards)) return Close.InvalidShard;
    if (shards < this.#settings.shards) return Close.ShardingRequired;
    return intents & PRIVILEGED ? Close.DisallowedIntents : undefined;
  }

  #identify(socket: WebSocket, greeting: Greeting): void {
    const closeCode = this.#closeCodeFor(greeting);
    if (closeCode) {
      socket.close(closeCode);
      return;
    }
    this.identifies++;
    this.identifiesLeft--;
    const [shard, shards] = greeting.shard ?? [0, 1];
    const session: Session = { id: randomUUID(), shard, shards, replay: [], sequence: 0, socket };
    this.#sessions.add(session);
    const guildIds = [...this.#guildIds].filter((id) => shardOf(id, shards) === shard);
    const ready = {
      v: 10,
      user: userJson(BOT),
      application: { id: BOT.id, flags: 0 },
      guilds: guildIds.map((id) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: [shard, shards],
    };
    dispatch(session, 'READY', JSON.stringify(ready));
    if (!((greeting.intents ?? 0) & Intent.Guilds)) return;
    for (const id of guildIds) {
      dispatch(session, 'GUILD_CREATE', JSON.stringify({ id, name: 'Playground', channels: [] }));
    }
  }

  #resume(socket: WebSocket, { session_id, seq = 0 }: Greeting): void {
    if (socket.readyState !== socket.OPEN) return;
    const session = [...this.#sessions].find(({ id }) => id === session_id);
    const missed = (session?.sequence ?? 0) - seq;
    if (!session || missed < 0 || missed > session.replay.length) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    this.resumes++;
    session.socket?.terminate();
    session.socket = socket;
    for (const frame of session.replay.slice(session.replay.length - missed)) socket.send(frame);
    dispatch(session, 'RESUMED', '{}');
  }

  #detach(shard: number | undefined): WebSocket[] {
    return [...this.#sessions].flatMap((session) => {
      const { socket } = session;
      if (!socket || (shard !== undefined && session.shard !== shard)) return [];
      session.socket = undefined;
      return [socket];
    });
  }

  #lose(socket: WebSocket, code: number): void {
    for (const session of this.#sessions) {
      if (session.socket !== socket) continue;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.#sessions.delete(session);
    }
    const lost = [...this.#sessions].filter((session) => !session.socket);
    for (const session of lost.slice(0, -LOST_SESSIONS_KEPT)) this.#sessions.delete(session);
    this.#changes.announce();
  }
}
