import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { BoundedMap } from '../bounded.js';
import { type Channel, MEMBER_PERMISSIONS, ROLES } from '../cast.js';
import type { MessageBody } from '../checks/message.js';
import { problems } from '../checks/schema.js';
import type { Message } from '../shapes.js';
import type { World } from '../world.js';
import { type Answer, Rejection, rejectAny } from './errors.js';
import { blankMessage, postAt, privacyOf, write } from './posts.js';
import type { Call, Route } from './route.js';

/** Discord says "a few minutes". This is the shortest that those can be. */
const NONCE_LIFE_MS = 2 * 60_000;
const LONGEST_NONCE = 25;
const LIMITS = {
  global: { posts: 50, withinMs: 1000 },
  channel: { posts: 5, withinMs: 5000 },
} as const;
/** Unlike a reply, a post pings whatever it mentions unless told otherwise. */
const EVERY_MENTION = { parse: ['users', 'roles', 'everyone'] };

interface PostBody extends MessageBody {
  readonly nonce?: string | number;
  readonly enforce_nonce?: boolean;
}

function may({ appPermissions = MEMBER_PERMISSIONS }: Channel, flag: bigint): boolean {
  return (appPermissions & (flag | Can.Administrator)) !== 0n;
}

function visibleChannel(world: World, id = ''): Channel {
  const channel = world.channels.get(id);
  if (!channel) throw new Rejection(10003);
  const isMember = channel.guildId ? world.guildIds.has(channel.guildId) : !channel.people;
  if (!isMember || channel.lacksBot || !may(channel, Can.ViewChannel)) throw new Rejection(50001);
  return channel;
}

function openChannel(world: World, { params, json, uploads }: Call): Channel {
  const channel = visibleChannel(world, params.channel);
  const needed = [
    channel.parentId ? Can.SendMessagesInThreads : Can.SendMessages,
    ...((json as PostBody | undefined)?.embeds?.length ? [Can.EmbedLinks] : []),
    ...(uploads.length > 0 ? [Can.AttachFiles] : []),
  ];
  if (!needed.every((flag) => may(channel, flag))) throw new Rejection(50013);
  return channel;
}

function isPingable(channel: Channel, ping: string): boolean {
  if (/^\d/.test(ping) || may(channel, Can.MentionEveryone)) return true;
  return ROLES.some(({ id, mentionable }) => mentionable && ping === `&${id}`);
}

function publish(world: World, channel: Channel, body: MessageBody, call: Call): Message {
  const blank = { message: blankMessage(world, channel.id), embeds: [] };
  const written = write(world, blank, { allowed_mentions: EVERY_MENTION, ...body }, call);
  const message = { ...written, pings: written.pings.filter((ping) => isPingable(channel, ping)) };
  world.posts.set(message.id, { message, embeds: body.embeds ?? [] });
  return message;
}

/** The bot's token reaches any public message of its own, however old, and no private one. */
function edit(world: World, call: Call): Answer {
  const channel = visibleChannel(world, call.params.channel);
  const post = postAt(world, call.params.id);
  if (post.message.privateTo || post.message.channel_id !== channel.id) throw new Rejection(10008);
  return { status: 200, body: write(world, post, call.json, call) };
}

export function channelRoutes(world: World): Route[] {
  const { now, capacity } = world.settings;
  const nonces = new BoundedMap<string, { at: number; message: Message }>(capacity);
  const recent = new BoundedMap<string, number[]>(capacity);

  /** Counts a request against a limit, or gives the 429. */
  function limited(scope: keyof typeof LIMITS, key: string): Answer | undefined {
    const { posts, withinMs } = LIMITS[scope];
    const times = (recent.get(key) ?? []).filter((time) => now() - time < withinMs);
    if (times.length < posts) return void recent.set(key, [...times, now()]);
    const retry_after = ((times[0] ?? 0) + withinMs - now()) / 1000;
    const global = scope === 'global';
    return {
      status: 429,
      headers: {
        'retry-after': String(retry_after),
        'x-ratelimit-scope': global ? 'global' : 'user',
        ...(global && { 'x-ratelimit-global': 'true' }),
      },
      body: { message: 'You are being rate limited.', retry_after, global },
    };
  }

  function answer(call: Call): Answer {
    const tooMany = limited('global', '') ?? limited('channel', call.params.channel ?? '');
    if (tooMany) return tooMany;
    const channel = openChannel(world, call);
    const { nonce, enforce_nonce, ...body } = (call.json ?? {}) as PostBody;
    rejectAny(
      problems(
        [String(nonce ?? '').length > LONGEST_NONCE, `nonce: over ${LONGEST_NONCE} characters`],
        [privacyOf(body), 'flags: a post to a channel cannot be private'],
      ),
    );
    const first = enforce_nonce && nonce !== undefined && nonces.get(String(nonce));
    if (first && now() - first.at < NONCE_LIFE_MS) return { status: 200, body: first.message };
    const message = publish(world, channel, body, call);
    if (nonce !== undefined) nonces.set(String(nonce), { at: now(), message });
    return { status: 200, body: message };
  }

  return [
    { name: 'channelPost', pattern: /^POST \/channels\/(?<channel>\d+)\/messages$/, answer },
    {
      name: 'channelEdit',
      pattern: /^PATCH \/channels\/(?<channel>\d+)\/messages\/(?<id>\d+)$/,
      answer: (call) => limited('global', '') ?? edit(world, call),
    },
  ];
}
