import { type APIAttachment, type APIEmbed, MessageFlags } from 'discord-api-types/v10';
import { BOT } from '../cast.js';
import {
  checkAcceptance,
  checkRendering,
  EMPTY_MESSAGE,
  type MessageBody,
} from '../checks/message.js';
import { userJson } from '../events.js';
import type { Exchange } from '../exchange.js';
import { forcesPrivacy, ownersJson } from '../installs.js';
import { EPHEMERAL, LOADING, type Message, type Row } from '../shapes.js';
import type { Post, World } from '../world.js';
import { Rejection, rejectAny } from './errors.js';
import type { Call } from './route.js';

export function blankMessage(world: World, channelId: string): Message {
  return {
    id: world.nextMessageId(),
    channel_id: channelId,
    type: 0,
    author: userJson(BOT),
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    flags: 0,
    timestamp: new Date(world.settings.now()).toISOString(),
    edited_timestamp: null,
    privateTo: null,
    pings: [],
  };
}

/** An empty message in answer to an interaction. Who sees it is fixed from here on. */
export function blankPost(world: World, exchange: Exchange, asked: number): Post {
  const { id, type, user, channel, installer, commandName: name } = exchange.origin;
  const flags = forcesPrivacy(user, channel) ? asked | EPHEMERAL : asked;
  const message: Message = {
    ...blankMessage(world, channel.id),
    type: name ? 20 : 19,
    flags,
    interaction_metadata: {
      id,
      type,
      user: userJson(user),
      name,
      authorizing_integration_owners: ownersJson(channel, installer),
    },
    privateTo: flags & EPHEMERAL ? user.id : null,
  };
  return { message, embeds: [] };
}

/**
 * If an edit lists attachments, only those stay. If it has no list, new files join the old ones.
 */
function attach(world: World, old: Message, body: MessageBody, call: Call): APIAttachment[] {
  const listed = Array.isArray(body.attachments) ? body.attachments : undefined;
  const entryOf = (id: string) => listed?.find((entry) => String(entry?.id) === id);
  const known = [...old.attachments, ...call.uploads].map(({ id }) => id);
  const strays = (listed ?? []).filter((entry) => !known.includes(String(entry?.id)));
  rejectAny(strays.map((entry) => `attachments: ${entry?.id} is no file of this message`));
  const added = call.uploads.map(({ id: index, name, type, data }) => {
    const { filename = name, description } = entryOf(index) ?? {};
    const id = world.nextId();
    const url = `${world.origin}/attachments/${id}/${encodeURIComponent(filename)}`;
    if (world.settings.history) world.files.set(id, { type, data });
    return {
      id,
      filename,
      description,
      content_type: type,
      size: data.length,
      url,
      proxy_url: url,
    };
  });
  return [...old.attachments.filter(({ id }) => !listed || entryOf(id)), ...added];
}

function pingsOf({ content, allowed_mentions }: MessageBody): string[] {
  const { parse = [], users = [], roles = [] } = allowed_mentions ?? { parse: ['users'] };
  const mentions = (content ?? '').matchAll(/(?<!\\)<@!?(&?)(\d+)>|@(?:everyone|here)/g);
  return [...mentions].flatMap(([, role, id]) => {
    if (!id) return parse.includes('everyone') ? ['everyone'] : [];
    const [kind, list] = role ? ['roles', roles] : ['users', users];
    return parse.includes(kind) || list.includes(id) ? [`${role}${id}`] : [];
  });
}

function linkFiles(embed: APIEmbed, files: readonly APIAttachment[]): APIEmbed {
  if (files.length === 0) return embed;
  const link = (key: string, value: unknown): unknown =>
    (key.endsWith('url') && files.find((f) => value === `attachment://${f.filename}`)?.url) ||
    value;
  return JSON.parse(JSON.stringify(embed, link));
}

/** What is wrong with a message or modal that Discord accepts. */
export function unreadable({ emojis, settings }: World, body: MessageBody): string[] {
  return [...checkRendering(body, emojis), ...settings.extraChecks.flatMap((check) => check(body))];
}

/** Writes a request's JSON over a message, checks the whole, and stores it. */
export function write(world: World, post: Post, json: unknown, call: Call): Message {
  if (!json || typeof json !== 'object') throw new Rejection(50006, [EMPTY_MESSAGE]);
  const old = post.message;
  const sent = json as MessageBody;
  const attachments = attach(world, old, sent, call);
  const flags = (sent.flags ?? 0) | (old.flags & MessageFlags.IsComponentsV2);
  const body: MessageBody = {
    content: old.content,
    embeds: post.embeds,
    components: old.components as MessageBody['components'],
    ...sent,
    attachments: attachments.map(({ id, filename, description }) => ({
      id,
      filename,
      description,
    })),
    flags,
  };
  if (world.settings.checks) {
    const refused = checkAcceptance(body, { emojiIds: world.emojis });
    if (refused.includes(EMPTY_MESSAGE)) throw new Rejection(50006, refused);
    rejectAny(refused);
    call.complain(unreadable(world, body));
  }
  const isBlocked = (word: string): boolean => JSON.stringify(body).includes(word);
  if (!old.privateTo && [...world.blockedWords].some(isBlocked)) throw new Rejection(200000);
  const edited = world.posts.has(old.id) && !(old.flags & LOADING);
  const embeds = body.embeds ?? [];
  const message: Message = {
    ...old,
    content: body.content ?? '',
    embeds: embeds.map((embed) => linkFiles(embed, attachments)),
    components: (body.components ?? []) as Row[],
    attachments,
    flags: (flags & ~EPHEMERAL) | (old.flags & EPHEMERAL),
    edited_timestamp: edited ? new Date(world.settings.now()).toISOString() : null,
    pings: pingsOf(body),
  };
  world.posts.set(message.id, { message, embeds });
  return message;
}

export function privacyOf(json: unknown): number {
  return ((json as MessageBody | undefined)?.flags ?? 0) & EPHEMERAL;
}

export function postAt(world: World, id: string | undefined): Post {
  const post = world.posts.get(id ?? '');
  if (!post) throw new Rejection(10008);
  return post;
}
