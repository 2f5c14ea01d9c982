import { setTimeout as sleep } from 'node:timers/promises';
import type { Painter } from '../pictures/types.js';
import type { Message } from '../views/kit/message.js';
import type { Post, Reply, Settled } from './reply.js';

/** A reply waits this long for its pictures, which leaves time to upload them before the deadline. */
const PICTURE_WAIT_MS = 500;

export interface Illustrator {
  readonly painter: Painter;
  readonly report: (error: unknown) => void;
}

async function withFiles({ painter, report }: Illustrator, message: Message): Promise<Message> {
  const { picture, ...rest } = message;
  if (!picture || !rest.fallback) return message;
  try {
    const data = await painter.paint(picture.drawing);
    return { ...rest, files: [{ name: picture.name, data, description: picture.alt }] };
  } catch (error) {
    report(error);
    return { ...rest.fallback, live: rest.live };
  }
}

async function illustrateMessage(illustrator: Illustrator, message: Message): Promise<Message> {
  const { follows } = message;
  const drawn = await withFiles(illustrator, message);
  if (!follows) return drawn;
  const redraw = async (): Promise<Message | null> => {
    const redrawn = await follows.redraw();
    return redrawn && withFiles(illustrator, redrawn);
  };
  return { ...drawn, follows: { ...follows, redraw } };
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

/**
 * Draws a reply's pictures, and puts the plain message in place of any that cannot be drawn. A reply
 * whose pictures are slow is deferred.
 */
export async function illustrate(illustrator: Illustrator, reply: Reply): Promise<Reply> {
  if (reply.kind === 'modal' || reply.kind === 'suggestions') return reply;
  if (reply.kind === 'deferral') {
    const pending = reply.pending.then((settled) =>
      illustrateAll(illustrator, { ...settled, readAt: performance.now() }),
    );
    return { ...reply, pending };
  }
  const pending = illustrateAll(illustrator, reply);
  const messages = [reply, ...(reply.followUps ?? [])].map(({ message }) => message);
  if (!messages.some(({ picture }) => picture)) return pending;
  const becomes = reply.kind === 'update' ? 'update' : reply.private ? 'private' : 'public';
  return Promise.race([
    pending,
    sleep<Reply>(PICTURE_WAIT_MS, { kind: 'deferral', becomes, pending }, { ref: false }),
  ]);
}
