import type { LoggedRequest, Message } from '../../src/playground/discord/stand-in.js';
import { isRefused } from './mishaps.js';
import { MINUTE, type Model } from './model.js';
import { postShowsPegs, textOf } from './reading.js';
import type { Finding } from './screens.js';

const BETWEEN_EDITS_MS = 5 * MINUTE;
const MOST_NAMED = 10;
const UNSOLVED = 99;

/** The guesses of those on a post's line of today's finishers, and how many more it counts. */
function readLine({ embeds }: Message): string {
  const text = embeds.map(({ description }) => description).join('\n');
  const line = /^Today so far, by guesses: (.*)$/m.exec(text)?.[1] ?? '';
  const listed = [...line.matchAll(/\((\+?\d+|not solved)\)/g)];
  return listed.map(([, each]) => (each === 'not solved' ? UNSOLVED : each)).join(' ');
}

/** A morning post lists its day's finishers, and is edited for that at most once in five minutes. */
export class Finishers {
  readonly #model: Model;
  /** By message. */
  readonly #edits = new Map<string, { request: LoggedRequest; at: number }[]>();

  constructor(model: Model) {
    this.#model = model;
  }

  /** Gives what is wrong with an edit of a morning post. */
  witness(request: LoggedRequest, at: number): string | undefined {
    const id = request.path.split('/').at(-1) ?? '';
    const edits = [...(this.#edits.get(id) ?? []), { request, at }];
    this.#edits.set(id, edits);
    const text = textOf(request.body);
    if (!text.includes('"allowed_mentions":{"parse":[]}')) return `An edit may ping: ${text}`;
    const description = (request.body as Message).embeds[0]?.description;
    if (postShowsPegs(description)) return `A morning post shows pegs: ${text}`;
    // The clock may jump while one edit is on its way, so only three are surely too many.
    const isTooSoon = at - (edits.at(-3)?.at ?? 0) < BETWEEN_EDITS_MS;
    return isTooSoon ? `Morning post ${id} was edited thrice in five minutes.` : undefined;
  }

  #expected(server: string, day: string): string {
    const { unranked } = this.#model.server(server);
    const guesses = this.#model.puzzleResults
      .filter((each) => each.server === server && each.game.day === day && !each.voided)
      .filter(({ player }) => player === null || !unranked.has(player))
      .map(({ game }) => (game.ending === 'won' ? game.moves.length : UNSOLVED))
      .sort((a, b) => a - b);
    const more = guesses.length > MOST_NAMED ? [`+${guesses.length - MOST_NAMED}`] : [];
    return [...guesses.slice(0, MOST_NAMED), ...more].join(' ');
  }

  /** `wasHeard` says whether the bot has surely had Discord's answer to the post. */
  lookAt(server: string, day: string, post: Message, wasHeard: boolean): Finding[] {
    const kind = 'line of finishers';
    const [shown, expected] = [readLine(post), this.#expected(server, day)];
    if (shown === expected) return shown ? [{ kind }] : [];
    const last = this.#edits.get(post.id)?.at(-1);
    if (last && isRefused(last.request)) return [{ kind, excuse: 'refused', id: post.id }];
    if (last && this.#model.now - last.at < BETWEEN_EDITS_MS) return [];
    if (!last && !wasHeard) return [{ kind, excuse: 'no means', id: post.id }];
    const fault = `Server ${server}'s post of ${day} lists "${shown}", and not "${expected}".`;
    return [{ kind, fault }];
  }
}
