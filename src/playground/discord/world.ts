import type { APIEmbed } from 'discord-api-types/v10';
import { BoundedMap } from './bounded.js';
import { type Channel, GAMES, GENERAL, THREAD, type User } from './cast.js';
import { Changes } from './changes.js';
import type { Exchange } from './exchange.js';
import { Gateway } from './gateway.js';
import { isOffered } from './installs.js';
import { Network } from './lag.js';
import type { Settings } from './options.js';
import { Roles } from './roles.js';
import { type Command, isEntryPoint, type Message, type Modal } from './shapes.js';
import { snowflakeAt } from './snowflake.js';

interface StoredFile {
  readonly type: string;
  readonly data: Buffer;
}

export interface Emoji extends StoredFile {
  readonly id: string;
  readonly name: string;
}

export interface Post {
  readonly message: Message;
  /** As they were sent, with any `attachment://` still in them. */
  readonly embeds: readonly APIEmbed[];
}

export const GLOBAL = 'global';
const FILES_KEPT = 500;

/** Everything that the stand-in knows. */
export class World {
  readonly settings: Settings;
  readonly origin: string;
  readonly changes = new Changes();
  readonly network: Network;
  readonly gateway: Gateway;
  readonly guildIds: Set<string>;
  readonly channels = new Map([GENERAL, GAMES, THREAD].map((channel) => [channel.id, channel]));
  /** By server id, or `GLOBAL`. */
  readonly commands = new Map<string, readonly Command[]>();
  readonly emojis = new Map<string, Emoji>();
  readonly files = new BoundedMap<string, StoredFile>(FILES_KEPT);
  readonly posts: BoundedMap<string, Post>;
  /** By interaction token. */
  readonly exchanges: BoundedMap<string, Exchange>;
  /** The forms that users' phones have cached, by user and custom id. */
  readonly modals: BoundedMap<string, Modal>;
  readonly roles = new Roles();
  readonly blockedWords = new Set<string>();
  #lastMessageId = 0n;
  /** By user, the time in the id of their last tap. */
  readonly #tappedAt: BoundedMap<string, number>;
  /** How far the time in interactions' ids is ahead of the clock. */
  #aheadMs = 0;

  constructor(settings: Settings, origin: string) {
    this.settings = settings;
    this.origin = origin;
    this.guildIds = new Set(settings.guildIds);
    this.posts = new BoundedMap(settings.capacity);
    this.exchanges = new BoundedMap(settings.capacity);
    this.modals = new BoundedMap(settings.capacity);
    this.#tappedAt = new BoundedMap(settings.capacity);
    this.network = new Network(settings.lag);
    this.gateway = new Gateway(settings, origin, this.guildIds, this.changes, this.network);
  }

  nextId(): string {
    return snowflakeAt(this.settings.now());
  }

  /**
   * Makes an interaction's id. For a tap, `gapMs` dates the id at least that long after the user's
   * last tap.
   */
  nextInteractionId(user: User, gapMs?: number): string {
    const time = this.settings.now() + this.#aheadMs;
    if (gapMs === undefined) return snowflakeAt(time);
    const wait = gapMs && Math.max(0, (this.#tappedAt.get(user.id) ?? 0) + gapMs - time);
    this.#aheadMs += wait;
    this.#tappedAt.set(user.id, time + wait);
    return snowflakeAt(time + wait);
  }

  /** Makes an id above every earlier message's, even if the clock has been set back. */
  nextMessageId(): string {
    const id = BigInt(this.nextId());
    this.#lastMessageId = id > this.#lastMessageId ? id : this.#lastMessageId + 1n;
    return String(this.#lastMessageId);
  }

  /** The slash commands, which leaves out an Entry Point command. */
  commandsIn(channel: Channel, user: User): Command[] {
    const local = channel.lacksBot ? undefined : this.commands.get(channel.guildId ?? '');
    return [
      ...(local ?? []),
      ...(this.commands.get(GLOBAL) ?? []).filter((command) => isOffered(command, user, channel)),
    ].filter((command) => !isEntryPoint(command));
  }

  messagesIn(channel: Channel, viewer?: User): Message[] {
    const seen: Message[] = [];
    for (const { message } of this.posts.values()) {
      const visible = message.privateTo === null || message.privateTo === viewer?.id;
      if (visible && message.channel_id === channel.id) seen.push(message);
    }
    return seen;
  }
}
