import type { Incoming } from '../bot/incoming.js';
import { createQueue } from '../bot/queue.js';
import type { Dispatch } from '../bot/reply.js';
import { RETRY_AFTER_MS } from '../discord/acknowledge.js';
import { Response } from '../discord/response.js';
import { isSlowToPlayIn } from '../play/find-game.js';
import { type Announcer, createAnnouncer } from './announcer.js';
import { watchChannelTraffic } from './channel-traffic.js';
import type { LiveParts } from './parts.js';
import { createRecords } from './records.js';
import { sendReply } from './reply.js';
import { createRoleKeeper, type RoleKeeper } from './role-keeper.js';
import { createScreen } from './screen.js';
import { createWork } from './work.js';

/** With this many answers under way, edits that can wait do so, and no answer is tried twice at once. */
const BUSY_AT = 50;
/** With this many, Discord is not taking answers, and a move is better not played than unanswered. */
export const FULL_AT = 2_000;
/** Edits that can wait also do so while the event loop is at work for this share of the time. */
const BUSY_LOOP = 0.8;

/** Everything that the bot puts on the screen. */
export interface Live {
  answer(incoming: Incoming): void;
  /** Sees to the edits that could wait, or while the bot is busy to few. Call it every `TICK_MS`. */
  tick(isBusy?: boolean): void;
  /** Finds the messages that a restart has left out of date. */
  sweep(): void;
  readonly announce: Announcer;
  readonly keepRoles: RoleKeeper;
  /** Resolves once no answer, edit or post is under way. */
  drain(): Promise<void>;
}

export function createLive(
  given: Omit<LiveParts, 'records'>,
  dispatch: Dispatch,
  retryAfterMs = RETRY_AFTER_MS,
): Live {
  const { observer, services } = given;
  const { requests, isCrowded } = watchChannelTraffic(given.requests, services.clock);
  const parts = { ...given, requests, records: createRecords(services.store) };
  const answers = createWork(observer);
  const background = createWork(observer);
  const screen = createScreen(parts, background, isCrowded);
  const enqueue = createQueue();
  const isBusy = (): boolean => answers.size() >= BUSY_AT;
  const responding = { ...parts, retryAfterMs, isBusy };
  let loop = performance.eventLoopUtilization();

  /** Since it was last asked. */
  function isLoopBusy(): boolean {
    const { utilization } = performance.eventLoopUtilization(loop);
    loop = performance.eventLoopUtilization();
    return utilization > BUSY_LOOP;
  }

  async function answerNow(incoming: Incoming, cameAt: number, isLate: boolean): Promise<unknown> {
    const reply = dispatch(isLate ? { ...incoming, isLate } : incoming);
    const response = new Response(responding, incoming, cameAt);
    return reply && sendReply({ ...parts, screen, incoming, response }, reply);
  }

  /** If the database fails here it fails the command too, which then says so. */
  function isSlow({ channelId }: Incoming): boolean {
    try {
      return isSlowToPlayIn(services, channelId);
    } catch {
      return false;
    }
  }

  function answerInTurn(incoming: Incoming): Promise<unknown> {
    const cameAt = performance.now();
    return new Promise((resolve) =>
      enqueue({
        playerId: incoming.user.id,
        isSlow: () => isSlow(incoming),
        run: (isLate) => resolve(answerNow(incoming, cameAt, isLate)),
      }),
    );
  }

  return {
    answer(incoming) {
      if (answers.size() < FULL_AT) answers.add(answerInTurn(incoming));
      else observer.failed('interaction', `dropped, since ${FULL_AT} answers are under way`);
    },
    tick: (busy = isLoopBusy() || isBusy()) => screen.tick(busy),
    sweep: screen.sweep,
    announce: createAnnouncer(parts, background),
    keepRoles: createRoleKeeper(parts, background),
    async drain() {
      while (answers.size() + background.size() > 0) {
        await Promise.all([answers.drain(), background.drain()]);
      }
    },
  };
}
