import { LRUCache } from 'lru-cache';

/** What a player may use of the event loop at a stretch, which a burst of taps is well within. */
const STRETCH_MS = 30;
/** Others need no longer than this to have their turn. */
const LONGEST_REST_MS = 100;
/** Leaves the rest of Discord's three seconds for the network and a picture. */
export const LONGEST_WAIT_MS = 1_000;
/** So few waiting mean a slow machine and not a fast player, so they are never refused. */
const ALWAYS_SERVED = 5;
const MOST_WAITING = 100;
const PLAYERS_REMEMBERED = 10_000;

/**
 * Runs a player's `work` in the order that it came, at once unless they have just had a stretch of
 * the event loop. It is told when it is one too many, and must then do next to nothing.
 */
export type PlayerQueues = <Result>(
  playerId: string,
  work: (isTooMany: boolean) => Promise<Result>,
) => Promise<Result>;

/** Holds each player to half of the event loop, so that one's burst is no wait for the others. */
export function createPlayerQueues(timer = (): number => performance.now()): PlayerQueues {
  /** When each player will have rested for as long as they have worked. */
  const restedAt = new LRUCache<string, number>({ max: PLAYERS_REMEMBERED });
  const queues = new Map<string, (() => void)[]>();
  const restLeft = (player: string): number =>
    (restedAt.get(player) ?? Number.NEGATIVE_INFINITY) - timer();

  function timed<Result>(player: string, work: () => Result): Result {
    const started = timer();
    const result = work();
    const due = Math.max(restedAt.get(player) ?? started, started) + 2 * (timer() - started);
    restedAt.set(player, Math.min(due, timer() + LONGEST_REST_MS));
    return result;
  }

  function serveAfterRest(player: string, queue: (() => void)[]): void {
    setTimeout(() => {
      do queue.shift()?.();
      while (queue.length > 0 && restLeft(player) < STRETCH_MS);
      if (queue.length > 0) serveAfterRest(player, queue);
      else queues.delete(player);
    }, restLeft(player));
  }

  return (player, work) => {
    let queue = queues.get(player);
    if (!queue) {
      if (restLeft(player) < STRETCH_MS) return timed(player, () => work(false));
      queue = [];
      queues.set(player, queue);
      serveAfterRest(player, queue);
    }
    const [came, ahead] = [timer(), queue.length];
    if (ahead >= MOST_WAITING) return work(true);
    return new Promise((resolve) => {
      queue.push(() => {
        const isTooMany = ahead >= ALWAYS_SERVED && timer() - came > LONGEST_WAIT_MS;
        resolve(timed(player, () => work(isTooMany)));
      });
    });
  };
}
