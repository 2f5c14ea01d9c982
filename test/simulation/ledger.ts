import type { LoggedRequest } from '../../src/playground/discord/stand-in.js';
import type { Sent } from './hands.js';
import { judge } from './judge.js';
import { tokenOf } from './mishaps.js';
import { type Model, REFUSED } from './model.js';
import { type Expectation, expectationOf, faultIn, givesHint } from './replies.js';

interface Entry extends Sent {
  /** The bot's tries at a reply, whether or not Discord took them. */
  replies: LoggedRequest[];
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

  enter(sent: Sent): void {
    this.#entries.set(sent.exchange.token, { ...sent, replies: [] });
  }

  /** Enters an event that has had its effect, and is delivered to a new process all the same. */
  enterRepeat(sent: Sent): void {
    const expected = expectationOf(sent.intent, REFUSED);
    this.#entries.set(sent.exchange.token, { ...sent, replies: [], expected });
  }

  witness(request: LoggedRequest): void {
    const entry = this.#entries.get(tokenOf(request));
    if (!entry) return;
    if (request.route === 'callback') entry.replies.push(request);
    this.#unchecked.push(request);
  }

  repliesTo({ exchange }: Sent): readonly LoggedRequest[] {
    return this.#entries.get(exchange.token)?.replies ?? [];
  }

  judge({ exchange, intent }: Sent): void {
    const entry = this.#entries.get(exchange.token);
    if (entry) entry.expected ??= expectationOf(intent, judge(this.#model, intent, exchange.id));
  }

  check(): void {
    for (const request of this.#unchecked.splice(0)) {
      const { intent, exchange, expected } = this.#entries.get(tokenOf(request)) as Entry;
      if (!expected) continue;
      const isFree = givesHint(intent, request) && !this.#model.oracle.wasSaved(exchange.id);
      const fault = isFree ? 'the hint was not saved' : faultIn(request, expected);
      if (!fault) continue;
      const [asked, answered] = [JSON.stringify(intent), JSON.stringify(request.body)];
      this.problems.push(`A reply is wrong, since ${fault}: ${asked} got ${answered}`);
    }
  }

  /** For when the process that held the tokens is gone. */
  close(): void {
    this.check();
    this.#entries.clear();
  }
}
