import type { Painter } from '../pictures/types.js';
import type { Message } from '../views/kit/message.js';
import type { Post, Reply, Settled } from './reply.js';

export interface Studio {
  readonly painter: Painter;
  readonly canAttach: boolean;
  readonly report: (error: unknown) => void;
}

async function illustrateMessage(studio: Studio, message: Message): Promise<Message> {
  const { picture, fallback, ...rest } = message;
  if (!fallback) return message;
  if (!studio.canAttach) return fallback;
  if (!picture) return message;
  try {
    const data = await studio.painter.paint(picture.drawing);
    return { ...rest, fallback, files: [{ name: picture.name, data, description: picture.alt }] };
  } catch (error) {
    studio.report(error);
    return fallback;
  }
}

async function illustrateAll<Whole extends Settled>(studio: Studio, whole: Whole): Promise<Whole> {
  const illustratePost = async (post: Post): Promise<Post> => ({
    ...post,
    message: await illustrateMessage(studio, post.message),
  });
  const [message, followUps] = await Promise.all([
    whole.message && illustrateMessage(studio, whole.message),
    Promise.all((whole.followUps ?? []).map(illustratePost)),
  ]);
  return { ...whole, message, followUps };
}

function isPlain({ message, followUps = [] }: Settled): boolean {
  return !message?.fallback && followUps.every((post) => !post.message.fallback);
}

/** Draws a reply's pictures, and puts the plain message in place of any that cannot be sent. */
export function illustrate(studio: Studio, reply: Reply): Reply | Promise<Reply> {
  if (reply.kind === 'post' || reply.kind === 'update') {
    return isPlain(reply) ? reply : illustrateAll(studio, reply);
  }
  if (reply.kind !== 'deferral') return reply;
  return { ...reply, pending: reply.pending.then((settled) => illustrateAll(studio, settled)) };
}
