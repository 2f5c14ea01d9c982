import type { LoggedRequest, Message } from '../../src/playground/discord/stand-in.js';
import { Finishers } from './finishers.js';
import { channelOf, isRefused, type Mishaps } from './mishaps.js';
import { HOUR, MINUTE, type Model } from './model.js';
import type { Places } from './places.js';
import { postShowsPegs, textOf } from './reading.js';
import type { Finding, Look } from './screens.js';
import type { Traffic } from './traffic.js';

const DAY = 24 * HOUR;
/** The day before the first puzzle. */
const PUZZLE_ZERO = Date.parse('2021-12-31');
const NONCE_LIFE_MS = 2 * MINUTE;
/** After a week without a player, the post pauses. */
const LIVELY_DAYS = 7;
const NO_PERMISSION = 50013;

function dayIn(body: unknown): string | undefined {
  const number = /"title":"[^"]*#(\d+)/.exec(textOf(body))?.[1];
  if (!number || !textOf(body).includes('"1:daily"')) return undefined;
  return new Date(PUZZLE_ZERO + Number(number) * DAY).toISOString().slice(0, 10);
}

/** Each server that has asked for a morning post gets one a day, and no other server gets any. */
export class Mornings {
  readonly #places: Places;
  readonly #model: Model;
  readonly #traffic: Traffic;
  readonly #mishaps: Mishaps;
  /** By server. `wasCut` is set where a kill may have come before the answer. */
  readonly #tries = new Map<string, { request: LoggedRequest; at: number; wasCut: boolean }[]>();
  readonly #finishers: Finishers;
  readonly #counted = new Set<string>();

  constructor(places: Places, model: Model, traffic: Traffic, mishaps: Mishaps) {
    this.#places = places;
    this.#model = model;
    this.#traffic = traffic;
    this.#mishaps = mishaps;
    this.#finishers = new Finishers(model);
  }

  /**
   * Gives what is wrong with the request, if it is a morning post or an edit of one. `at` is the
   * bot's time, which is ahead of the model's while it starts after hours away.
   */
  witness(request: LoggedRequest, at: number): string | undefined {
    if (!dayIn(request.body)) return undefined;
    if (request.route === 'channelEdit') return this.#finishers.witness(request, at);
    if (request.route !== 'channelPost') return undefined;
    const channel = channelOf(request);
    const server = this.#places.channels.find(({ id }) => id === channel)?.guildId ?? '';
    const tried = { request, at, wasCut: false };
    this.#tries.set(server, [...(this.#tries.get(server) ?? []), tried]);
    const text = (request.body as Message).embeds[0]?.description;
    return postShowsPegs(text) ? `A morning post shows pegs: ${text}` : undefined;
  }

  noteKill(): void {
    for (const tries of this.#tries.values()) {
      const last = tries.at(-1);
      if (last) last.wasCut = true;
    }
  }

  takeLooks(): Look[] {
    return this.#places.serverIds.map((server) => () => this.#lookAt(server));
  }

  /** A post that an admin has moved, or a change of zone, may rightly skip a day. */
  #isOwedToday(server: string): boolean {
    const model = this.#model;
    const { morning, hoursAhead, zoneSetAt } = model.server(server);
    const dueAt = Date.parse(model.dayAt(hoursAhead)) + (morning.hour - hoursAhead) * HOUR;
    const lively = model.now - (LIVELY_DAYS - 1) * DAY;
    const isLively = Math.max(morning.turnedOnAt, morning.playedAt) > lively;
    const isSettled = morning.setAt < dueAt && zoneSetAt < dueAt - DAY;
    return morning.channel !== null && isLively && isSettled && dueAt <= model.now;
  }

  #lookAt(server: string): Finding[] {
    const kind = 'morning post';
    const { morning, hoursAhead, zoneSetAt } = this.#model.server(server);
    const tries = this.#tries.get(server) ?? [];
    const channels = new Set(tries.map(({ request }) => channelOf(request)));
    const stray = [...channels].find((channel) => !morning.channelsChosen.has(channel));
    if (stray) return [{ kind, fault: `A morning post went to ${stray}, which nobody chose.` }];
    const posts = this.#places.channels
      .filter(({ id }) => channels.has(id))
      .flatMap((channel) => this.#traffic.postsIn(channel))
      .filter(dayIn)
      .sort((a, b) => a.timestamp.localeCompare(b.timestamp));

    const findings = posts.flatMap((post, index): Finding[] => {
      if (this.#counted.has(post.id)) return [];
      const day = dayIn(post);
      const twin = posts.slice(0, index).findLast((other) => dayIn(other) === day);
      const wasUnheard = tries.some(
        ({ request, wasCut }) =>
          dayIn(request.body) === day &&
          (wasCut || this.#mishaps.of(request) === '502 after the effect'),
      );
      const apartMs = Date.parse(post.timestamp) - Date.parse(twin?.timestamp ?? '');
      if (twin && !(wasUnheard && apartMs >= NONCE_LIFE_MS)) {
        return [{ kind, fault: `Server ${server} has two morning posts of ${day}.` }];
      }
      this.#counted.add(post.id);
      return [twin ? { kind: 'second morning post', excuse: 'no means' } : { kind }];
    });

    const today = this.#model.dayAt(hoursAhead);
    const key = `${server} ${today}`;
    const latest = posts.findLast((post) => dayIn(post) === today);
    // A post is kept up until its date ends in the zone that it was made in.
    if (latest && zoneSetAt < Date.parse(latest.timestamp)) {
      const last = tries.at(-1);
      const wasHeard = last?.request.status === 200 && !last.wasCut;
      findings.push(...this.#finishers.lookAt(server, today, latest, wasHeard));
    }
    const isPosted = latest || this.#counted.has(key);
    if (isPosted || !this.#isOwedToday(server)) return findings;
    // A missing permission also turns the post off, until an admin chooses its channel again.
    const wasRefused = tries.some(
      ({ request, at }) =>
        (isRefused(request) && dayIn(request.body) === today) ||
        (request.code === NO_PERMISSION && at >= morning.chosenAt - MINUTE),
    );
    if (!wasRefused) {
      return [...findings, { kind, fault: `Server ${server} has no morning post of ${today}.` }];
    }
    this.#counted.add(key);
    return [...findings, { kind, excuse: 'refused' }];
  }
}
