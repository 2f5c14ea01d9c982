import type { REST } from 'discord.js';
import type { CardEnding, KeptCard, RaceCards } from '../bot/race-cards.js';
import type { Message } from '../views/kit/message.js';
import type { EditQueue } from './edit-queue.js';
import { causeOf, mayHaveArrived } from './faults.js';
import type { Keypads } from './keypads.js';
import type { Observer } from './observer.js';
import type { Editable } from './webhook.js';
import { editMessage, isExpired, keyOf, postFollowUp } from './webhook.js';

export const CARD_TICK_MS = 250;
/** From the end of one edit of a card to the start of the next. */
const CARD_PAUSE_MS = 1000;
const EDITS_A_TICK = 10;
const EDITS_A_BUSY_TICK = 1;
/** Each also redraws its racers' keypads. */
const ENDINGS_A_TICK = 3;

export interface CardKeeperOptions {
  readonly cards: RaceCards;
  readonly rest: REST;
  readonly edits: EditQueue;
  readonly keypads: Keypads;
  readonly observer: Observer;
  readonly isBusy: () => boolean;
  readonly now: () => number;
  /** Takes requests that are under way. */
  readonly track: (work: Promise<void>) => void;
}

/** `nextAt` is infinite while an edit is under way, and for a card that cannot be edited. */
interface Shown {
  revision: number;
  nextAt: number;
}

function targetOf({ applicationId, token, startedAt }: KeptCard): Editable {
  const webhook = { application_id: applicationId, token, receivedAt: startedAt };
  return { id: null, webhook, isFollowUp: false };
}

/**
 * Gives a function to call every `CARD_TICK_MS`, which starts the edits and endings that are due.
 * It works from the store alone, so a restart carries on where a kill left off.
 */
export function createCardKeeper(options: CardKeeperOptions): () => void {
  const { cards, rest, edits, keypads, observer, isBusy, now, track } = options;
  let shown = new Map<number, Shown>();

  function write(target: Editable, message: Message): Promise<unknown> {
    return edits.write(keyOf(target), performance.now(), () =>
      editMessage(rest, observer, target, message),
    );
  }

  async function refresh(card: KeptCard, state: Shown): Promise<void> {
    const message = cards.draw(card);
    if (!message) return;
    state.nextAt = Number.POSITIVE_INFINITY;
    try {
      await write(targetOf(card), message);
      state.revision = card.revision;
    } catch (error) {
      observer.failed('tidy', causeOf(error));
      // Discord refused it, most often because the card was deleted, and counts each further try.
      if (!mayHaveArrived(error)) return;
    }
    state.nextAt = now() + CARD_PAUSE_MS;
  }

  async function announce(card: KeptCard, ended: CardEnding | undefined): Promise<void> {
    const target = targetOf(card);
    if (!ended || isExpired(target, now())) return;
    const post = { message: ended.ending, private: false };
    await Promise.all([
      postFollowUp(rest, observer, target.webhook, post).catch((error) =>
        observer.failed('follow-up', causeOf(error)),
      ),
      write(target, ended.card).catch((error) => observer.failed('tidy', causeOf(error))),
      ...ended.gameIds.map((gameId) => keypads.movedOn(gameId, Number.POSITIVE_INFINITY)),
    ]);
  }

  return () => {
    const kept = cards
      .list()
      .map((card) => ({ card, state: shown.get(card.raceId) ?? { revision: 0, nextAt: 0 } }));
    shown = new Map(kept.map(({ card, state }) => [card.raceId, state]));
    const stale = kept
      .filter(
        ({ card, state }) => !card.ended && card.revision > state.revision && state.nextAt <= now(),
      )
      .filter(({ card }) => !isExpired(targetOf(card), now()))
      .sort((a, b) => a.state.nextAt - b.state.nextAt)
      .slice(0, isBusy() ? EDITS_A_BUSY_TICK : EDITS_A_TICK);
    const ended = kept.filter(({ card }) => card.ended).slice(0, ENDINGS_A_TICK);
    for (const { card } of ended) track(announce(card, cards.takeEnding(card)));
    for (const { card, state } of stale) track(refresh(card, state));
  };
}
