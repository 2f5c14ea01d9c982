import type { LoggedRequest, StandIn } from '../../src/playground/discord/stand-in.js';
import type { Race } from './game.js';
import type { Sent } from './hands.js';
import { isRefused, type Mishaps, tokenOf } from './mishaps.js';
import { textOf } from './reading.js';
import { type Finding, isExpired, type Look } from './screens.js';

interface Card {
  readonly race: Race;
  readonly sent: Sent;
  readonly requests: LoggedRequest[];
  /** The race had ended by a kill, which may have cut its last words short. */
  wasCutShort: boolean;
  /** A kill fell between the race's commit and its card. */
  wasUnposted: boolean;
}

/** Races' cards and endings. Their tokens are stored, so these outlast a kill. */
export class Cards {
  readonly #discord: StandIn;

  readonly #mishaps: Mishaps;
  /** By token, until it has been looked at after the race's end. */
  readonly #cards = new Map<string, Card>();

  constructor(discord: StandIn, mishaps: Mishaps) {
    this.#discord = discord;

    this.#mishaps = mishaps;
  }

  add(sent: Sent, race: Race): void {
    const card = { race, sent, requests: [], wasCutShort: false, wasUnposted: false };
    this.#cards.set(sent.exchange.token, card);
  }

  witness(request: LoggedRequest): void {
    if (request.route !== 'callback') this.#cards.get(tokenOf(request))?.requests.push(request);
  }

  noteKill(): void {
    for (const card of this.#cards.values()) {
      card.wasCutShort = card.race.ending !== null;
      card.wasUnposted ||= !card.sent.exchange.acknowledgement;
    }
  }

  takeLooks(): Look[] {
    const cards = [...this.#cards.values()];
    for (const [token, { race }] of this.#cards) if (race.ending) this.#cards.delete(token);
    return cards.map((card) => () => this.#lookAt(card));
  }

  #lookAt({ race, sent: { exchange }, requests, wasCutShort, wasUnposted }: Card): Finding {
    const message = this.#discord.message(exchange.originalId ?? '');
    const text = textOf(message);
    const shown = [...text.matchAll(/ · (\d+) guess(?:es)?( · done)?/g)].map(([, n, done]) => [
      n,
      !!done,
    ]);
    const stored = [...race.racers.values()].map(({ moves, done }) => [moves.length, !!done]);
    const endings = exchange.followUps.length;
    const isRight = race.ending
      ? !text.includes('1:race-join') && endings > 0
      : text.includes(`1:race-join:${race.id}"`) && String(shown) === String(stored);
    // The library tries again where an answer is lost, and Discord cannot tell that from a new post.
    const retried = requests.filter((each) => this.#mishaps.of(each) === '502 after the effect');
    const fault = `Race ${race.id} (${race.ending}, ${stored}) has ${endings} endings, and the card ${text}`;
    if (endings > (race.ending ? 1 + retried.length : 0)) return { kind: 'card', fault };
    if (isRight) return { kind: 'card' };
    // A card that Discord refuses is left alone until its race ends, and then tried once more.
    const last = ['PATCH', 'POST'].map((method) =>
      requests.findLast((each) => each.method === method),
    );
    if (!exchange.acknowledgement || last.some((request) => request && isRefused(request)))
      return { kind: 'card', excuse: 'refused' };
    // Its event, sent again, got the private reply of any repeat, which points to /board.
    const isRepeat = wasUnposted && Boolean(message?.privateTo);
    if (wasCutShort || isRepeat) return { kind: 'card', excuse: 'kill' };
    if (isExpired(exchange)) return { kind: 'card', excuse: 'expired' };
    return { kind: 'card', fault };
  }
}
