import type { LoggedRequest } from '../../src/playground/discord/stand-in.js';
import type { Sent } from './hands.js';
import { judge } from './judge.js';
import { channelOf, tokenOf } from './mishaps.js';
import type { Model, Verdict } from './model.js';
import { isOfTournament, isShrunk, readGame, readRace, textOf } from './reading.js';
import {
  CALLBACK,
  callbackOf,
  type Expectation,
  expectationOf,
  faultIn,
  faultInBoard,
  faultInCard,
  givesHint,
  writesLater,
} from './replies.js';

const OPENS_FORM = /^((re)?type|(re)?pick|\/?challenge|swap|ask-secret|solve-reveal|retry-form)$/;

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
    if (!tokenOf(request) && !channelOf(request)) return;
    this.entryOf(request)?.[request.route === 'callback' ? 'replies' : 'later'].push(request);
    if (request.method !== 'GET') this.#unchecked.push(request);
  }

  judge(entry: Entry): Verdict {
    const { intent, exchange, isRepeat, replies } = entry;
    const verdict = judge(this.#model, intent, exchange.id, isRepeat);
    entry.expected = expectationOf(intent, verdict);
    // Opening a form changes nothing, so the tap may be meant again.
    const opensForm = replies[0]
      ? callbackOf(replies[0]) === CALLBACK.form
      : verdict.opensForm ||
        (OPENS_FORM.test(intent.action) && !verdict.refused && !verdict.ignored);
    if (opensForm) this.#model.lastTaps.delete(intent.player);
    return verdict;
  }

  /** Call it once every interaction sent has been judged. */
  check(): void {
    for (const request of this.#unchecked.splice(0)) {
      const fault =
        faultInBoard(request, this.#model) ??
        faultInCard(request, this.#model) ??
        this.#faultIn(request);
      if (!fault) continue;
      const asked = JSON.stringify(this.entryOf(request)?.intent);
      const got = `${request.method} ${request.route} ${textOf(request.body)}`;
      this.problems.push(`A reply is wrong, since ${fault}: ${asked} got ${got}`);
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

  /** For when the process that took the interactions is gone. */
  close(): void {
    this.check();
    this.#entries.clear();
  }

  #faultIn(request: LoggedRequest): string | undefined {
    const entry = this.entryOf(request);
    if (!entry?.expected) return undefined;
    const { intent, exchange, expected } = entry;
    if (givesHint(intent, request) && !this.#model.oracle.wasSaved(exchange.id)) {
      return 'the hint was not saved';
    }
    // A live message is edited for others' moves too, so no one verdict can judge it.
    const text = textOf(request.body);
    // The token of one round's card carries the rounds after it too.
    if (isOfTournament(text) && request.route !== 'callback') return undefined;
    const isLive = readGame(text) ?? readRace(text) ?? isShrunk(text);
    return request.method === 'PATCH' && isLive ? undefined : faultIn(request, expected);
  }
}
