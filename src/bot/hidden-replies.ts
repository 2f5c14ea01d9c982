import { watchChannel } from '../play/hidden-replies.js';
import type { Message } from '../views/kit/message.js';
import { refusalMessage } from '../views/screens/refusal.js';
import type { Post, Reply } from './reply.js';
import type { Request } from './request.js';

/**
 * Permissions foretell most replies that Discord hides, and those games are refused. Only Discord's
 * answer is certain, so the post that opens a game carries the means of taking the game back.
 */
export function withdrawnIfHidden(request: Request, answer: () => Reply): Reply {
  if (!request.byUserInstall) return answer();
  const opened = watchChannel(request.context);
  const reply = answer();
  const withdraw = opened();
  if (!withdraw || (reply.kind !== 'post' && reply.kind !== 'update')) return reply;

  const ifHidden = (): Message | null =>
    withdraw() ? refusalMessage(request.own, { refused: 'replies-hidden', level: null }) : null;
  const followUps = reply.followUps ?? [];
  const opening = followUps.findLast((post) => !post.private);
  if (!opening) return { ...reply, message: { ...reply.message, ifHidden } };
  const marked = (post: Post): Post =>
    post === opening ? { ...post, message: { ...post.message, ifHidden } } : post;
  return { ...reply, followUps: followUps.map(marked) };
}
