import {
  type Channel,
  type Exchange,
  type LoggedRequest,
  type Message,
  MODERATOR,
  type StandIn,
} from '../../src/playground/discord/stand-in.js';
import type { Game, Race } from './game.js';
import type { Entry } from './ledger.js';
import { channelOf, isRefused, type Mishaps, tokenOf } from './mishaps.js';
import { MINUTE, type Model } from './model.js';
import { hasBot } from './places.js';
import { isShrunk, readGame, readRace, textOf } from './reading.js';
import { CALLBACK, callbackOf } from './replies.js';

/** The bot gives up a token a minute before Discord does. */
const EDITABLE_MS = 14 * MINUTE;
/** The bot has had the answer to a request that came this long before a kill, in real time. */
const SURELY_HEARD_MS = 5000;
const DEAD_TOKEN = [10015, 10062, 50027];
const REQUESTS_SHOWN = 8;

/** The only reasons for which a message may be out of date once all is quiet. */
export type Excuse =
  /** Discord refused for good the request that would have shown the state. */
  | 'refused'
  /** The bot never learnt the message's id, or has no token left and no way through the channel. */
  | 'no means';

export type Subject = Game | Race;

/** What the requests tell of a message that has shown a game or a race. */
export interface Trail {
  readonly id: string;
  readonly channel: Channel;
  readonly privateTo: string | null;
  subject: Subject;
  /** When an interaction last had it drawn. */
  usedAt: number;
  /** Whether the bot has heard that the message shows its subject. */
  isKnown: boolean;
  /** The interaction whose token the bot has for it. */
  holder?: Exchange;
  wasRefused: boolean;
  /** Its latest requests, for the report of a fault. */
  log: string[];
}

interface Heard {
  readonly request: LoggedRequest;
  readonly at: number;
  /** Set where a kill may have come before the answer: what the store then knew. */
  stored?: ReadonlySet<string>;
}

/** Follows every request to the message that it made or changed. */
export class Traffic {
  readonly #discord: StandIn;
  readonly #model: Model;
  readonly #mishaps: Mishaps;
  /** A string is a player who has deleted their data. */
  readonly #unread: (Heard | string)[] = [];
  /** By token. They outlast a kill, as the stored tokens do. */
  readonly #entries = new Map<string, { entry: Entry; followUps: number }>();
  readonly #trails = new Map<string, Trail>();
  readonly #bySubject = new Map<Subject, Set<Trail>>();
  /** The subjects whose messages have been written to. Its reader empties it. */
  readonly touched = new Set<Subject>();

  constructor(discord: StandIn, model: Model, mishaps: Mishaps) {
    this.#discord = discord;
    this.#model = model;
    this.#mishaps = mishaps;
  }

  witness(request: LoggedRequest): void {
    if (request.method !== 'GET') this.#unread.push({ request, at: performance.now() });
  }

  note(entry: Entry): void {
    const { exchange, intent, expected } = entry;
    const followUps = this.#entries.get(exchange.token)?.followUps ?? 0;
    this.#entries.set(exchange.token, { entry, followUps });
    const { ignored, refused } = expected?.verdict ?? {};
    if (intent.action === 'erase' && !ignored && !refused) this.#unread.push(intent.player);
  }

  /** Only the store can say which of the last answers before a kill reached the bot. */
  noteKill(killedAt: number, stored: ReadonlySet<string>): void {
    for (const each of this.#unread) {
      if (typeof each !== 'string' && each.at > killedAt - SURELY_HEARD_MS) each.stored ??= stored;
    }
  }

  /** Reads the requests that are over. */
  catchUp(): void {
    const waiting = this.#unread.findIndex(
      (each) => typeof each !== 'string' && !this.#mishaps.isOver(each.request),
    );
    for (const each of this.#unread.splice(0, waiting < 0 ? Infinity : waiting)) {
      if (typeof each === 'string') this.#erase(each);
      else this.#read(each);
    }
  }

  forgetOldTokens(): void {
    for (const [token, { entry }] of this.#entries) {
      if (entry.exchange.age > 2 * EDITABLE_MS) this.#entries.delete(token);
    }
  }

  /** From the top of the channel down. */
  trailsOf(subject: Subject): Trail[] {
    return [...(this.#bySubject.get(subject) ?? [])]
      .filter(({ id }) => this.#discord.message(id))
      .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  /** The messages of a channel that answer no interaction. */
  postsIn(channel: Channel): Message[] {
    const messages = this.#discord.member(MODERATOR, channel).messages();
    return messages.filter((message) => !message.interaction_metadata);
  }

  #erase(player: string): void {
    for (const trail of this.#trails.values()) {
      const { guildId, people } = trail.channel;
      const isTheirDm = !guildId && !people && trail.holder?.origin.user.id === player;
      if (trail.privateTo === player || isTheirDm) trail.isKnown = false;
    }
  }

  #tookEffect(request: LoggedRequest): boolean {
    return (request.status ?? 500) < 300 || this.#mishaps.of(request) === '502 after the effect';
  }

  #messageIdOf(request: LoggedRequest): string | undefined {
    const { route, method, path } = request;
    const known = this.#entries.get(tokenOf(request));
    const exchange = known?.entry.exchange;
    if (route === 'original') return exchange?.originalId;
    if (method === 'PATCH') return path.split('/').at(-1);
    if (callbackOf(request) === CALLBACK.update) return exchange?.origin.sourceId;
    if (!this.#tookEffect(request)) return undefined;
    if (callbackOf(request) === CALLBACK.post) return exchange?.originalId;
    if (route === 'followUp') return known && exchange?.followUps[known.followUps++]?.id;
    const channel = this.#discord.channels.get(channelOf(request));
    const race = this.#raceEndedBy(request);
    if (!channel || !race) return undefined;
    // Discord does not show a post's nonce. A try that made no new post was given the earlier one.
    const posts = this.postsIn(channel);
    const isNew = (post: Message): boolean =>
      !this.#trails.has(post.id) &&
      (isShrunk(textOf(post)) || readRace(textOf(post))?.id === race.id);
    return (posts.find(isNew) ?? posts.find(({ id }) => this.#trails.get(id)?.subject === race))
      ?.id;
  }

  /** A race's ending is posted as its title alone, so only its nonce says whose it is. */
  #raceEndedBy({ body }: LoggedRequest): Race | undefined {
    const id = /"nonce":"\w+-(\d+)"/.exec(textOf(body))?.[1];
    const race = this.#model.races.get(Number(id));
    return race?.tournament ? undefined : race;
  }

  #subjectIn(text: string, entry: Entry | undefined): Subject | undefined {
    const [game, race, verdict] = [readGame(text), readRace(text), entry?.expected?.verdict];
    if (entry?.intent.action.startsWith('share')) return undefined;
    if (game) return game.gameId ? this.#model.games.get(game.gameId) : verdict?.game;
    if (race) return this.#model.races.get(race.id);
    return isShrunk(text) && verdict?.live ? verdict.race : undefined;
  }

  #read({ request, stored }: Heard): void {
    const message = this.#discord.message(this.#messageIdOf(request) ?? '');
    if (!message) return;
    const token = tokenOf(request);
    const entry = this.#entries.get(token)?.entry;
    const text = textOf(request.body);
    const subject = this.#tookEffect(request)
      ? (this.#raceEndedBy(request) ?? this.#subjectIn(text, entry))
      : undefined;
    const channel = entry?.member.channel ?? this.#discord.channels.get(message.channel_id);
    if (subject && channel) this.#assign(message, channel, subject);
    const trail = this.#trails.get(message.id);
    if (!trail) return;
    this.touched.add(trail.subject);
    const isHeard = request.status === 200 && (stored?.has(`${message.id} ${token}`) ?? true);
    const shown = JSON.stringify(readGame(text) ?? readRace(text) ?? text.slice(0, 60));
    const line = `${entry?.intent.action} ${request.route} ${request.status} ${request.code} ${isHeard} ${shown}`;
    trail.log = [...trail.log, line].slice(-REQUESTS_SHOWN);

    if (isRefused(request) && request.method === 'PATCH') {
      const hasOtherWay = token && isOpenToBot(trail) && DEAD_TOKEN.includes(request.code ?? 0);
      if (!hasOtherWay) trail.wasRefused = true;
    }
    if (!this.#tookEffect(request)) return;
    if (entry && subject) trail.usedAt = this.#discord.now() - entry.exchange.age;
    // A message that shows something else, or has been edited down to a line, is done with.
    if (isShrunk(text) ? request.method === 'PATCH' : !subject) trail.isKnown = false;
    else if (isHeard) {
      const holder = entry?.exchange ?? trail.holder;
      Object.assign(trail, { isKnown: true, wasRefused: false, holder });
    } else if (stored && entry && coversTap(request, entry, trail)) trail.isKnown = false;
  }

  #assign({ id, privateTo }: Message, channel: Channel, subject: Subject): void {
    const old = this.#trails.get(id);
    if (old?.subject === subject) return;
    if (old) this.#bySubject.get(old.subject)?.delete(old);
    const log = old?.log ?? [];
    const fresh = { usedAt: 0, isKnown: false, wasRefused: false };
    const trail = { id, channel, privateTo, subject, log, ...fresh };
    this.#trails.set(id, trail);
    this.#bySubject.set(subject, (this.#bySubject.get(subject) ?? new Set()).add(trail));
  }
}

/** Whether a first answer was sent again, as an edit, after a tap had updated its message. */
function coversTap({ route }: LoggedRequest, { exchange }: Entry, { id, holder }: Trail): boolean {
  const wasTapped = holder?.origin.sourceId === id;
  return route === 'original' && wasTapped && exchange.origin.sourceId !== id;
}

function isOpenToBot({ privateTo, channel }: Trail): boolean {
  return !privateTo && hasBot(channel);
}

/** Undefined where the bot can edit the message. */
export function excuseFor(trail: Trail): Excuse | undefined {
  if (trail.wasRefused) return 'refused';
  const hasToken = trail.holder !== undefined && trail.holder.age < EDITABLE_MS;
  return trail.isKnown && (hasToken || isOpenToBot(trail)) ? undefined : 'no means';
}
