import type { CardState } from '../play/modes/race/cards.js';
import { cardState, cardsKept, claimEnding } from '../play/modes/race/cards.js';
import type { Look } from '../views/kit/look.js';
import type { Message } from '../views/kit/message.js';
import { cardMessage, spentCard } from '../views/modes/race/card.js';
import { raceMessage } from '../views/modes/race/ending.js';
import type { RequestParts } from './request.js';
import { lookOfServer } from './request.js';

/** The races whose cards the bot can still write to, and what each should say. */
export interface RaceCards {
  list(): KeptCard[];
  /** Undefined once the race has ended. */
  draw(card: KeptCard): Message | undefined;
  /** An ended race's last words, for only the first to ask. */
  takeEnding(card: KeptCard): CardEnding | undefined;
}

export type KeptCard = ReturnType<typeof cardsKept>[number];

export interface CardEnding {
  readonly card: Message;
  readonly ending: Message;
  /** The racers' games, whose keypads have the ending to show too. */
  readonly gameIds: readonly number[];
}

export function createRaceCards({
  services,
  emoji,
}: Pick<RequestParts, 'services' | 'emoji'>): RaceCards {
  const lookOf = ({ language }: KeptCard, { theme }: CardState): Look =>
    lookOfServer({ language, theme }, null, emoji());
  return {
    list: () => cardsKept(services),
    draw(card) {
      const state = cardState(services, card.raceId);
      if (!state || 'ending' in state.view) return undefined;
      return cardMessage(lookOf(card, state), state.view);
    },
    takeEnding(card) {
      const state = cardState(services, card.raceId);
      if (!state || !claimEnding(services, card.raceId)) return undefined;
      const look = lookOf(card, state);
      const { view, gameIds } = state;
      return { card: spentCard(look, view), ending: raceMessage(look, view), gameIds };
    },
  };
}
