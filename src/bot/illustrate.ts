import type { Painter } from '../pictures/types.js';
import type { Message } from '../views/kit/message.js';
import type { Post, Reply, Settled } from './reply.js';

export interface Illustrator {
  readonly painter: Painter;
  readonly canAttach: boolean;
  readonly report: (error: unknown) => void;
}

async function illustrateMessage(illustrator: Illustrator, message: Message): Promise<Message> {
  const { picture, fallback, ...rest } = message;
  if (!fallback) return message;
  if (!illustrator.canAttach) return fallback;
  if (!picture) return message;
  try {
    const data = await illustrator.painter.paint(picture.drawing);
    return { ...rest, fallback, files: [{ name: picture.name, data, description: picture.alt }] };
  } catch (error) {
    illustrator.report(error);
    return fallback;
  }
}

async function illustrateAll<Whole extends Settled>(
  illustrator: Illustrator,
  whole: Whole,
): Promise<Whole> {
  const illustratePost = async (post: Post): Promise<Post> => ({
    ...post,
    message: await illustrateMessage(illustrator, post.message),
  });
  const [message, followUps] = await Promise.all([
    whole.message && illustrateMessage(illustrator, whole.message),
    Promise.all((whole.followUps ?? []).map(illustratePost)),
  ]);
  return { ...whole, message, followUps };
}

/** Draws a reply's pictures, and puts the plain message in place of any that cannot be sent. */
export function illustrate(illustrator: Illustrator, reply: Reply): Reply | Promise<Reply> {
  if (reply.kind === 'post' || reply.kind === 'update') return illustrateAll(illustrator, reply);
  if (reply.kind !== 'deferral') return reply;
  return {
    ...reply,
    pending: reply.pending.then((settled) => illustrateAll(illustrator, settled)),
  };
}
