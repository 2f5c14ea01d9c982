import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from './games.js';

interface Traffic {
  /** Each answered move's milliseconds, counted from when it was due to be sent. */
  readonly times: number[];
  /** Why each move or start that was refused, or not answered within Discord's 3 s, failed. */
  readonly failures: string[];
  /** Resolves once `goOn` has said no, and everything sent has been answered. */
  readonly finished: Promise<void>;
}

interface Pace {
  readonly perSecond: number;
  goOn(sent: number): boolean;
  /** Starts the next game in the channel of the one that had this index at first. */
  reopen(index: number): Promise<Game>;
}

/** Sends moves by the clock, as a crowd does, whether or not the bot is keeping up. */
export function sendTraffic(games: readonly Game[], { perSecond, goOn, reopen }: Pace): Traffic {
  const idle = games.map((game, index) => ({ game, index }));
  const underWay = new Set<Promise<unknown>>();
  const times: number[] = [];
  const failures: string[] = [];

  async function move(due: number): Promise<void> {
    const next = idle.shift();
    if (!next) throw new Error('Every game was still waiting for an answer.');
    const lateness = Math.max(0, performance.now() - due);
    times.push(lateness + (await next.game.guess()));
    idle.push(next.game.over ? { ...next, game: await reopen(next.index) } : next);
  }

  async function send(): Promise<void> {
    const started = performance.now();
    for (let sent = 0; goOn(sent); sent++) {
      const due = started + (sent * 1000) / perSecond;
      if (due > performance.now()) await sleep(due - performance.now());
      const moving: Promise<unknown> = move(due)
        .catch((error: Error) => failures.push(error.message))
        .finally(() => underWay.delete(moving));
      underWay.add(moving);
    }
    await Promise.all(underWay);
  }

  return { times, failures, finished: send() };
}
