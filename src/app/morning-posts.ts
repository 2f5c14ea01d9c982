import { setTimeout as sleep } from 'node:timers/promises';
import { type Poster, wordPost } from '../bot/morning-post.js';
import type { Services } from '../play/context.js';
import { claimPost, isAnyPostDue, settlePost } from '../play/morning/claim.js';
import type { ClaimedPost } from '../play/morning/outcomes.js';

/** About 22 a second: 10,000 in eight minutes, and two copies stay under Discord's 50. */
const BETWEEN_POSTS_MS = 44;
/** After a server that had nothing to send. */
const BETWEEN_LOOKS_MS = 10;
/** Keeps the pace while an answer takes a second. */
const MOST_UNDER_WAY = 24;
/** So many without an answer mean that Discord is in trouble, and each more might be lost. */
const MOST_FAILURES_IN_A_ROW = 5;

/** Sends every morning post that is due. It may run beside itself, here or in another copy. */
export async function sendDuePosts(
  services: Services,
  poster: Poster,
  signal?: AbortSignal,
  pause: (ms: number) => Promise<unknown> = sleep,
): Promise<void> {
  if (!isAnyPostDue(services)) return;
  await poster.check();
  const underWay = new Set<Promise<unknown>>();
  const faults: unknown[] = [];
  let [failures, unpaidRefusals] = [0, 0];

  async function send(claimed: ClaimedPost): Promise<void> {
    const delivery = await poster.send(wordPost(claimed));
    failures = delivery.kind === 'sent' || delivery.kind === 'refused' ? 0 : failures + 1;
    if (delivery.kind !== 'sent') unpaidRefusals++;
    settlePost(services, claimed, delivery);
  }

  const goOn = (): boolean =>
    !signal?.aborted && faults.length === 0 && failures < MOST_FAILURES_IN_A_ROW;
  try {
    while (goOn() && isAnyPostDue(services)) {
      const started = performance.now();
      const claimed = claimPost(services);
      if (claimed) {
        const sending: Promise<unknown> = send(claimed)
          .catch((fault) => faults.push(fault))
          .finally(() => underWay.delete(sending));
        underWay.add(sending);
      }
      // Discord bans an address for 10,000 refusals in ten minutes, so each costs two more turns.
      const turns = (claimed ? 1 : 0) + 2 * unpaidRefusals;
      unpaidRefusals = 0;
      const left = turns * BETWEEN_POSTS_MS - (performance.now() - started);
      await pause(Math.max(left, BETWEEN_LOOKS_MS));
      if (underWay.size >= MOST_UNDER_WAY) await Promise.race(underWay);
    }
  } finally {
    await Promise.all(underWay);
  }
  if (faults.length > 0) throw faults[0];
}
