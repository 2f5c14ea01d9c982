import { DEFAULT_HOUR, nextPost, POSTING_PERMISSIONS } from '../../engine/morning.js';
import { findPost, type StoredPost, savePost } from '../../store/morning-posts.js';
import { serverSettings } from '../../store/servers.js';
import type { Context, Services } from '../context.js';
import { today } from '../today.js';
import type {
  ChosenChannel,
  ChosenRole,
  PostSettings,
  PostState,
  PostWarnings,
} from './outcomes.js';
import { isPaused } from './schedule.js';

/** Changes to the morning post. A missing field stays as it is, and null turns it off. */
export interface PostChanges {
  readonly channel?: ChosenChannel | null;
  readonly hour?: number;
  readonly role?: ChosenRole | null;
  /** The language that the server's Discord is in. */
  readonly locale: string;
}

const NEVER_SET: Omit<StoredPost, 'serverId' | 'locale'> = {
  channelId: null,
  hour: DEFAULT_HOUR,
  roleId: null,
  since: 0,
  refusal: null,
  dueAt: null,
  lastDay: null,
  lastDayEnd: 0,
};

function stateOf(services: Services, post: StoredPost): PostState {
  const { store, clock } = services;
  const { serverId, channelId, refusal } = post;
  if (channelId === null) return { kind: 'off' };
  if (refusal !== null) return { kind: 'refused', channelId, why: refusal };
  if (isPaused(store, post, today(services, serverId))) return { kind: 'paused', channelId };
  const { zone } = serverSettings(store, serverId);
  return { kind: 'on', channelId, nextAt: nextPost({ ...post, zone }, clock()).at };
}

/** The morning post's settings, or null if the server has never set any. */
export function showPost({ services, place: { serverId } }: Context): PostSettings | null {
  const post = findPost(services.store, serverId);
  if (!post) return null;
  return { serverId, hour: post.hour, roleId: post.roleId, state: stateOf(services, post) };
}

function withChannel(services: Services, post: StoredPost, channelId: string | null): StoredPost {
  const isOn = stateOf(services, post).kind === 'on';
  if (isOn && channelId === post.channelId) return post;
  const moved = { ...post, channelId, refusal: null };
  return isOn ? moved : { ...moved, since: services.clock() };
}

/**
 * Saves changes to the morning post, within the caller's transaction. Call it after a change of
 * time zone too, since that moves the post.
 */
export function changePost({ services, place: { serverId } }: Context, changes: PostChanges): void {
  const { channel, hour, role, locale } = changes;
  const stored = findPost(services.store, serverId);
  if (!stored && !channel && !role && hour === undefined) return;
  const old = { ...NEVER_SET, ...stored, serverId, locale };
  const post = channel === undefined ? old : withChannel(services, old, channel?.id ?? null);
  const isOn = post.channelId !== null && post.refusal === null;
  savePost(services.store, {
    ...post,
    hour: hour ?? post.hour,
    roleId: role === undefined ? post.roleId : (role?.id ?? null),
    dueAt: isOn ? services.clock() : null,
  });
}

export function warningsOf({ channel, role }: PostChanges): PostWarnings {
  const granted = channel?.granted;
  return {
    notMember: granted === null,
    missing: granted ? POSTING_PERMISSIONS.filter((each) => !granted.includes(each)) : [],
    mayNotPing: !!role && !role.mentionable && !granted?.includes('mention'),
  };
}
