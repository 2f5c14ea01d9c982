import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { WebSocketServer } from 'ws';
import { BOT, type Channel, GENERAL, PLAYER_1, type User } from './cast.js';
import type { Gateway } from './gateway.js';
import type { Lag } from './lag.js';
import { isLocal, listen } from './loopback.js';
import { Member } from './member.js';
import { DEFAULTS, type Settings } from './options.js';
import { Api, send } from './rest/api.js';
import { addEntryPoint } from './rest/commands.js';
import type { Failure, RateLimit, Stall } from './rest/faults.js';
import type { LoggedRequest, Violation } from './rest/route.js';
import type { Roles } from './roles.js';
import { type Command, isEntryPoint, type Message } from './shapes.js';
import { type Emoji, GLOBAL, World } from './world.js';

export * from './cast.js';
export { checkChoices } from './checks/choices.js';
export { checkCommands } from './checks/commands.js';
export { checkMessage } from './checks/message.js';
export { checkModal } from './checks/modal.js';
export { checkAltText, checkDirection, checkLists } from './checks/reading.js';
export { controlsOf } from './controls.js';
export type { Exchange } from './exchange.js';
export { LAG } from './lag.js';
export type { Message, Modal } from './shapes.js';
export type { Failure, LoggedRequest, Member, Stall };

export type Site = (request: IncomingMessage, response: ServerResponse, url: URL) => Promise<void>;

export interface StandInOptions extends Partial<Settings> {
  /** Answers the requests that are not for Discord. */
  readonly site?: (standIn: StandIn) => Site;
}

/**
 * Discord's REST API and gateway, on 127.0.0.1.
 *
 *     const discord = await startStandIn();
 *     // Start a bot with discord.apiUrl and discord.token, then:
 *     await discord.ready();
 *     const player = discord.member(PLAYER_1, GENERAL);
 *     const board = await player.command('start', { level: 'easy' }).message();
 *     const typing = player.click(board, 'Type');
 *     await typing.modal();
 *     await player.submit(typing, 'red yellow green blue').message();
 *     expect(discord.violations).toEqual([]);
 */
export class StandIn {
  readonly url: string;
  /** For `DISCORD_API_URL`. */
  readonly apiUrl: string;
  readonly token: string;
  readonly applicationId = BOT.id;
  /** Counts of identifies and resumes, and `hold`, `release`, `drop`, `outage` and `close`. */
  readonly gateway: Gateway;
  /** The servers that the bot is in. Add and delete freely. */
  readonly guildIds: Set<string>;
  /** The channels that the bot can be asked to post in, by id. Set and delete freely. */
  readonly channels: Map<string, Channel>;
  /** AutoMod refuses a public message that holds one of these. Add and delete freely. */
  readonly blockedWords: Set<string>;
  /** The roles that the bot has made, and who has them. */
  readonly roles: Roles;
  readonly now: () => number;
  /** The application's emoji, by id. */
  readonly emojis: Map<string, Emoji>;
  /** Every REST request, in order of arrival. */
  readonly requests: LoggedRequest[];
  /**
   * Every payload that Discord would refuse or fail to show. A late or second acknowledgement, an
   * expired token and an injected fault are not among them: see the `code` in `requests`.
   */
  readonly violations: Violation[];
  readonly #world: World;
  readonly #api: Api;
  readonly #server: Server;
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 4096 });

  constructor(server: Server, origin: string, { site, ...options }: StandInOptions) {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    this.#world = new World({ ...DEFAULTS, ...Object.fromEntries(given) }, origin);
    if (options.activities) addEntryPoint(this.#world);
    this.#api = new Api(this.#world);
    this.#server = server;
    this.url = origin;
    this.apiUrl = `${origin}/api`;
    this.token = this.#world.settings.token;
    this.gateway = this.#world.gateway;
    this.guildIds = this.#world.guildIds;
    this.channels = this.#world.channels;
    this.blockedWords = this.#world.blockedWords;
    this.roles = this.#world.roles;
    this.now = this.#world.settings.now;
    this.emojis = this.#world.emojis;
    this.requests = this.#api.requests;
    this.violations = this.#api.violations;

    const pages = site?.(this);
    server.on('request', (request, response) => {
      this.#serve(request, response, pages).catch((error: Error) => {
        if (response.headersSent) response.destroy();
        else send(response, { status: 500, body: { message: error.message, code: 0 } });
      });
    });
    server.on('upgrade', (request, socket, head) => {
      if (isLocal(request)) {
        this.#sockets.handleUpgrade(request, socket, head, (ws) => this.gateway.welcome(ws));
      } else socket.on('error', () => socket.destroy()).end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
  }

  /** A user in a channel, to act and read as. Spread to vary: `{ ...PLAYER_1, locale: 'de' }`. */
  member(user: User = PLAYER_1, channel: Channel = GENERAL): Member {
    // The bot's DM with a user exists from when they first use it.
    if (!channel.guildId && !channel.people) this.channels.set(channel.id, channel);
    return new Member(this.#world, user, channel);
  }

  /** `discord.lag = LAG`, and null for none. What is already on its way keeps its delay. */
  get lag(): Lag | null {
    return this.#world.network.lag;
  }

  set lag(lag: Lag | null) {
    this.#world.network.lag = lag;
    this.#world.changes.announce();
  }

  /** How many events, requests and answers the lag is holding. */
  get inFlight(): number {
    return this.#world.network.inFlight;
  }

  /** Whether every shard is connected and some command is registered. */
  get isReady(): boolean {
    const { settings, commands } = this.#world;
    const registered = [...commands.values()].some((list) => !list.every(isEntryPoint));
    return registered && new Set(this.gateway.connections).size >= settings.shards;
  }

  /** Waits for `isReady`. After a restart, pass the count of `gateway.identifies` to wait for. */
  async ready(identifies = 1): Promise<void> {
    const look = (): boolean => this.isReady && this.gateway.identifies >= identifies;
    await this.until(look, 'a bot to connect and register its commands');
  }

  /** Waits until `look` gives something truthy. It is asked after each request and connection. */
  until<T>(look: () => T, what = 'a condition'): Promise<NonNullable<T>> {
    return this.#world.changes.until(look, what, this.#world.settings.patienceMs);
  }

  /** Calls back after each request, connection and deletion. Returns a function that stops it. */
  onChange(listener: () => void): () => void {
    return this.#world.changes.listen(listener);
  }

  /** The commands registered globally, or in one server. */
  commands(guildId: string = GLOBAL): readonly Command[] {
    return this.#world.commands.get(guildId) ?? [];
  }

  /** A message as it is now, or undefined if it is gone. */
  message(id: string): Message | undefined {
    return this.#world.posts.get(id)?.message;
  }

  /** As a moderator deletes a message, or a user dismisses a private one. */
  deleteMessage(id: string): void {
    this.#world.posts.delete(id);
    this.#world.changes.announce();
  }

  /** The bytes of one of the latest 500 attachments. */
  file(attachmentId: string): Buffer | undefined {
    return this.#world.files.get(attachmentId)?.data;
  }

  /** `fail({ on: 'callback', code: 10062 })`. Returns a function that lifts the fault. */
  fail(failure: Failure): () => void {
    return this.#api.faults.fail(failure);
  }

  /** Answers 429, with the time left, until it is over. Returns a function that lifts it. */
  rateLimit(limit: RateLimit): () => void {
    return this.#api.faults.rateLimit(limit, this.#world.settings.now);
  }

  /** `stall({ on: 'original', ms: 500 })`. Returns a function that lifts it and lets all go on. */
  stall(stall: Stall): () => void {
    return this.#api.faults.stall(stall);
  }

  clearFaults(): void {
    this.#api.faults.clear();
  }

  async close(): Promise<void> {
    this.#world.network.close();
    this.clearFaults();
    for (const socket of this.#sockets.clients) socket.terminate();
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  async #serve(request: IncomingMessage, response: ServerResponse, site?: Site): Promise<void> {
    if (!isLocal(request)) {
      return send(response, { status: 403, body: { message: 'Foreign Host or Origin', code: 0 } });
    }
    const url = new URL(request.url ?? '/', this.url);
    const [, folder, id = ''] = url.pathname.split('/');
    if (folder === 'api') return this.#api.serve(request, response, url);
    const { files, emojis } = this.#world;
    const file = folder === 'emojis' ? emojis.get(id) : folder === 'attachments' && files.get(id);
    if (file) {
      // The sandbox keeps an uploaded page or SVG from running as this site.
      const headers = { 'content-security-policy': 'sandbox', 'cache-control': 'max-age=86400' };
      response.writeHead(200, { ...headers, 'content-type': file.type }).end(file.data);
    } else if (site) await site(request, response, url);
    else send(response, { status: 404, body: { message: '404: Not Found', code: 0 } });
  }
}

export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const { server, origin } = await listen(options.port ?? DEFAULTS.port);
  return new StandIn(server, origin, options);
}
