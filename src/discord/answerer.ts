import { REST } from 'discord.js';
import type { APIInteraction } from 'discord-api-types/v10';
import type { RaceCards } from '../bot/race-cards.js';
import type { Dispatch } from '../bot/reply.js';
import { RETRY_AFTER_MS } from './acknowledge.js';
import { createCardKeeper } from './card-keeper.js';
import { deliver } from './delivery.js';
import { createEditQueue } from './edit-queue.js';
import { causeOf } from './faults.js';
import { readInteraction } from './interaction.js';
import { createKeypads } from './keypads.js';
import { createLiveBoards } from './live-boards.js';
import type { Observer } from './observer.js';
import { createPlayerQueues } from './player-queues.js';
import { sendRequest } from './request.js';

/** With this many answers under way, old boards are not shrunk, and no acknowledgement is doubled. */
export const BUSY_AT = 50;
/** With this many, Discord is not taking answers, and a move is better not played than unanswered. */
export const FULL_AT = 2_000;

export interface Answerer {
  answer(interaction: APIInteraction): void;
  /** Starts the edits and endings that races' cards are due. */
  keepCards(): void;
  /** Resolves once no answer is under way. */
  drain(): Promise<void>;
}

export interface AnswererOptions {
  readonly apiUrl: string;
  readonly dispatch: Dispatch;
  readonly cards: RaceCards;
  readonly observer: Observer;
  readonly now?: () => number;
  readonly retryAfterMs?: number;
}

export function createAnswerer(options: AnswererOptions): Answerer {
  const { apiUrl, dispatch, observer, now = Date.now, retryAfterMs = RETRY_AFTER_MS } = options;
  const rest = new REST({
    api: apiUrl,
    makeRequest: sendRequest,
    // Discord exempts interactions from its global limit. The library would hold edits and
    // follow-ups to 50 a second all the same. It still obeys each webhook's limit, and every 429.
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    // The library keeps a queue for each token, by default for an hour.
    handlerSweepInterval: 10_000,
    timeout: 10_000,
    retries: 2,
  });
  const underWay = new Set<Promise<void>>();
  const inTurn = createPlayerQueues();
  const edits = createEditQueue();
  const shared = { rest, edits, observer };
  const isBusy = (): boolean => underWay.size >= BUSY_AT;
  const boards = createLiveBoards({ ...shared, apiUrl, now, isBusy });
  const keypads = createKeypads({ ...shared, now });
  const keepCards = createCardKeeper({
    ...shared,
    cards: options.cards,
    keypads,
    isBusy,
    now,
    track,
  });

  function track(work: Promise<void>): void {
    const tracked: Promise<void> = work
      .catch((error: unknown) => observer.failed('interaction', causeOf(error)))
      .finally(() => underWay.delete(tracked));
    underWay.add(tracked);
  }

  async function respond(interaction: APIInteraction): Promise<void> {
    const cameAt = performance.now();
    const { application_id, token } = interaction;
    const webhook = { application_id, token, receivedAt: now() };
    const incoming = readInteraction(interaction);
    if (!incoming) return;
    let readAt = cameAt;
    const reply = await inTurn(incoming.user.id, async (isTooMany) => {
      readAt = performance.now();
      return dispatch(isTooMany ? { ...incoming, isTooMany } : incoming);
    });
    if (!reply) return;
    const { channelId, input } = incoming;
    const acknowledged = (): void =>
      observer.answered(input.kind, (performance.now() - cameAt) / 1000);
    await deliver(
      {
        ...shared,
        boards,
        keypads,
        retryAfterMs,
        isBusy,
        interaction,
        channelId,
        webhook,
        readAt,
        acknowledged,
      },
      reply,
    );
  }

  return {
    answer(interaction) {
      if (underWay.size >= FULL_AT) {
        observer.failed('interaction', `dropped, since ${FULL_AT} answers are under way`);
        return;
      }
      track(respond(interaction));
    },
    keepCards,
    async drain() {
      while (underWay.size > 0) await Promise.all(underWay);
    },
  };
}
