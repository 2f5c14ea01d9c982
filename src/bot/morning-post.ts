import type { ClaimedPost, Delivery } from '../play/morning/outcomes.js';
import type { Message } from '../views/kit/message.js';
import { morningPost, roleMention } from '../views/screens/morning-post.js';
import { lookOfServer } from './request.js';

/** A message that answers no interaction. */
export interface ChannelPost {
  readonly serverId: string;
  readonly channelId: string;
  /** The same for every attempt at one post, in at most 25 characters. */
  readonly nonce: string;
  /** The one role that it may ping. */
  readonly roleId: string | null;
  readonly message: Message;
}

export interface Poster {
  /** Rejects unless Discord is answering. It changes nothing, so its failure leaves no doubt. */
  check(): Promise<void>;
  /** Makes one attempt, and never rejects. */
  send(post: ChannelPost): Promise<Delivery>;
}

export function wordPost(claimed: ClaimedPost): ChannelPost {
  const { serverId, channelId, roleId, defaults, locale, recap } = claimed;
  const mention = roleId === null ? undefined : roleMention(serverId, roleId);
  return {
    serverId,
    channelId,
    nonce: `${BigInt(serverId).toString(36)}-${recap.day}`,
    roleId,
    message: morningPost(lookOfServer(defaults, locale, new Map()), recap, mention),
  };
}
