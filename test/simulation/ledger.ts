import type { LoggedRequest } from '../../src/playground/discord/stand-in.js';
import type { Race } from './game.js';
import type { Sent } from './hands.js';
import { judge } from './judge.js';
import { tokenOf } from './mishaps.js';
import type { Model, Verdict } from './model.js';
import { codesIn, textOf } from './reading.js';
import {
  CALLBACK,
  callbackOf,
  type Expectation,
  expectationOf,
  faultIn,
  faultInBoard,
  givesHint,
  writesLater,
} from './replies.js';

export interface Entry extends Sent {
  /** It has had its effect, and is delivered to a new process all the same. */
  readonly isRepeat: boolean;
  /** The bot's tries at a reply, whether or not Discord took them. */
  readonly replies: LoggedRequest[];
  /** Every other request made with its token. */
  readonly later: LoggedRequest[];
  expected?: Expectation;
}

/** Holds each interaction, and every request made about it, to the model's verdict. */
export class Ledger {
  readonly problems: string[] = [];
  readonly #model: Model;
  readonly #entries = new Map<string, Entry>();
  /** A card's token outlasts the process that was given it. */
  readonly #cards = new Map<string, Race>();
  readonly #unchecked: LoggedRequest[] = [];

  constructor(model: Model) {
    this.#model = model;
  }

  enter(sent: Sent, isRepeat = false): Entry {
    const { member, exchange, intent } = sent;
    const entry = { member, exchange, intent, isRepeat, replies: [], later: [] };
    this.#entries.set(exchange.token, entry);
    return entry;
  }

  entryOf(request: LoggedRequest): Entry | undefined {
    return this.#entries.get(tokenOf(request));
  }

  witness(request: LoggedRequest): void {
    if (!tokenOf(request)) return;
    this.entryOf(request)?.[request.route === 'callback' ? 'replies' : 'later'].push(request);
    if (request.method !== 'GET') this.#unchecked.push(request);
  }

  judge(entry: Entry): Verdict {
    const { intent, exchange, isRepeat } = entry;
    const verdict = judge(this.#model, intent, exchange.id, isRepeat);
    entry.expected = expectationOf(intent, verdict);
    if (verdict.race && verdict.live) this.#cards.set(exchange.token, verdict.race);
    return verdict;
  }

  /** Call it once every interaction sent has been judged. */
  check(): void {
    for (const request of this.#unchecked.splice(0)) {
      const fault = faultInBoard(request, this.#model) ?? this.#faultIn(request);
      if (!fault) continue;
      const asked = JSON.stringify(this.entryOf(request)?.intent);
      this.problems.push(`A reply is wrong, since ${fault}: ${asked} got ${textOf(request.body)}`);
    }
  }

  /** Whether the bot may yet save something for the player, such as a hint that is being found. */
  isWorkingFor(player: string): boolean {
    const isPending = ({ intent, expected, replies: [reply], later }: Entry): boolean =>
      intent.player === player &&
      writesLater(intent) &&
      !expected?.verdict.ignored &&
      later.every(({ method }) => method === 'GET') &&
      (!reply || callbackOf(reply) !== CALLBACK.post);
    return [...this.#entries.values()].some(isPending);
  }

  /** For when the process that held the tokens is gone. */
  close(): void {
    this.check();
    this.#entries.clear();
  }

  #faultIn(request: LoggedRequest): string | undefined {
    const race = this.#cards.get(tokenOf(request));
    if (race && request.route !== 'callback') return faultInCard(request, race);
    const entry = this.entryOf(request);
    if (!entry?.expected) return undefined;
    const { intent, exchange, expected, replies, later } = entry;
    if (givesHint(intent, request) && !this.#model.oracle.wasSaved(exchange.id)) {
      return 'the hint was not saved';
    }
    // A live message is edited for others' moves too, which `faultInBoard` alone can judge.
    const isLive = expected.verdict.live || expected.verdict.ended || replies.some(isPublicBoard);
    const isRedrawn = request.method === 'PATCH' && (isLive || later.some(isPublicBoard));
    return isRedrawn ? undefined : faultIn(request, expected);
  }
}

function isPublicBoard({ body }: LoggedRequest): boolean {
  return /"1:(options|peg|review):/.test(textOf(body));
}

function faultInCard({ body }: LoggedRequest, { ending, code }: Race): string | undefined {
  const text = textOf(body).replace(/"(1:[a-z-]+:|value":")\d+|\(?[+−]?\d+\??( \(|\))/g, ' ');
  const rows = codesIn(text);
  if (!text.includes('The code was')) {
    return rows.length > 0 || /◾|◽/.test(text) ? 'the card shows pegs or keys' : undefined;
  }
  return ending && rows.includes(code ?? '') ? undefined : 'it is not the ending of its race';
}
