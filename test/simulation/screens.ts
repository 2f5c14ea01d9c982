import type {
  Exchange,
  LoggedRequest,
  Message,
  StandIn,
} from '../../src/playground/discord/stand-in.js';
import type { Game } from './game.js';
import type { Entry } from './ledger.js';
import { isRefused } from './mishaps.js';
import { MINUTE, type Model, type Verdict } from './model.js';
import { type Reading, readGame, rowsOf, textOf } from './reading.js';
import { CALLBACK, callbackOf } from './replies.js';

/** The bot gives up a token a minute before Discord does. */
const EDITABLE_MS = 14 * MINUTE;

const ACKNOWLEDGED = 40060;

/** All that is left of a board once a later one is posted. */
const SHRUNK = / (scored \d black|started a game|set the code)/;

/** The only reasons for which a live message may be out of date once all is quiet. */
export type Excuse =
  /** Discord refused for good the requests that would have shown the state. */
  | 'refused'
  /** The message's token has run out. */
  | 'expired'
  /** The token went with a process that was killed. */
  | 'kill'
  /** A deletion ended the game or took the draft, and it edits no message. */
  | 'deletion';

/** One live message, as it was found. */
export interface Finding {
  readonly kind: 'board' | 'keypad' | 'card';
  readonly excuse?: Excuse;
  readonly fault?: string;
}

/** Looks at a live message. Undefined where its player has had it show something else. */
export type Look = () => Finding | undefined;

export function isExpired({ age }: Exchange): boolean {
  return age > EDITABLE_MS;
}

function stateOf({ moves, ending, done }: Game): string {
  return String([moves.length, ending, done?.how]);
}

function shows(reading: Reading | undefined, game: Game): boolean {
  return (
    reading?.rows === rowsOf(game) &&
    (reading.gameId ?? game.id) === game.id &&
    reading.code === (game.ending ? game.code : undefined) &&
    reading.isDone === Boolean(game.done && !game.ending)
  );
}

function showsDraft(reading: Reading | undefined, game: Game, player: string): boolean {
  const { rows = [''], current = 0 } = game.drafts.get(player) ?? {};
  return reading?.draft === undefined || reading.draft === rows[current];
}

function isUpdate({ replies: [reply] }: Entry): boolean {
  const callback = reply && callbackOf(reply);
  return callback === CALLBACK.update || callback === CALLBACK.deferredUpdate;
}

/** The message that an interaction's reply made or changed. */
function originalOf(entry: Entry): string | undefined {
  return isUpdate(entry) ? entry.exchange.origin.sourceId : entry.exchange.originalId;
}

/** A try that follows one that was taken is refused too, which is no loss. */
function wasRefused({ exchange, replies }: Entry): boolean {
  const isLoss = (reply: LoggedRequest): boolean => isRefused(reply) && reply.code !== ACKNOWLEDGED;
  return exchange.acknowledgement === undefined || replies.some(isLoss);
}

/**
 * The messages that must show the stored state once all is quiet: the lowest board of each channel,
 * and each player's latest keypad of each game. It knows only what the running process has done,
 * since a kill loses both the edits on their way and the tokens for any more.
 */
export class Screens {
  readonly #discord: StandIn;
  readonly #model: Model;
  #entries: Entry[] = [];
  readonly #states = new WeakMap<Game, string>();
  /** What last changed each game. */
  readonly #changes = new Map<Game, Entry>();
  /** By channel, what last called for its board. */
  readonly #boards = new Map<string, Entry>();
  /** By player and game. */
  readonly #keypads = new Map<string, { entry: Entry; game: Game }>();
  /** By message, the interactions that came from it. */
  readonly #taps = new Map<string, Entry[]>();

  constructor(discord: StandIn, model: Model) {
    this.#discord = discord;
    this.#model = model;
  }

  /** Call it in the order that the bot took the interactions. */
  note(entry: Entry, { game, ended, live, ignored }: Verdict): void {
    if (ignored) return;
    const { intent, exchange } = entry;

    const { sourceId } = exchange.origin;
    this.#entries.push(entry);
    if (sourceId) this.#taps.set(sourceId, [...(this.#taps.get(sourceId) ?? []), entry]);
    for (const each of [ended, game]) {
      if (!each || this.#states.get(each) === stateOf(each)) continue;
      this.#states.set(each, stateOf(each));
      this.#changes.set(each, entry);
      if (each.channel) this.#boards.set(each.channel, entry);
    }
    if (!game || !live) return;
    const isOwn = this.#isPrivate(entry, game);
    if (isOwn || intent.server === 'dm') {
      this.#keypads.set(`${intent.player} ${game.id}`, { entry, game });
    }
    if (!isOwn && game.channel) this.#boards.set(game.channel, entry);
  }

  forget(): void {
    this.#entries = [];
    for (const each of [this.#changes, this.#boards, this.#keypads, this.#taps]) each.clear();
  }

  /** Every live message that has had cause to change since this was last called. */
  takeLooks(): Look[] {
    const boards = [...this.#boards.values()].map((entry) => () => this.#lookAtBoard(entry));
    const keypads = [...this.#keypads].flatMap(([key, { entry, game }]) => {
      if (game.ending || isExpired(entry.exchange)) this.#keypads.delete(key);
      return this.#isPrivate(entry, game) ? () => this.#lookAtKeypad(entry, game) : [];
    });
    this.#boards.clear();
    return [...boards, ...keypads];
  }

  /** Whether the reply is for its player alone. */
  #isPrivate(entry: Entry, { channel }: Game): boolean {
    const { exchange, intent, replies } = entry;
    if (!channel) return true;
    if (isUpdate(entry)) {
      return this.#discord.message(exchange.origin.sourceId ?? '')?.privateTo === intent.player;
    }
    return /"flags":64/.test(JSON.stringify(replies[0]?.body ?? {}));
  }

  #requestsTo(messageId: string | undefined): LoggedRequest[] {
    return this.#entries.flatMap((entry) =>
      originalOf(entry) === messageId
        ? entry.later.filter(({ route }) => route === 'original')
        : entry.later.filter(({ path }) => path.endsWith(`/${messageId}`)),
    );
  }

  /** The interactions of this process whose tokens can edit a board. */
  #holdersOf({ id }: Message): Entry[] {
    return this.#entries.filter(
      (entry) =>
        entry.exchange.followUps.some((each) => each.id === id) ||
        (originalOf(entry) === id &&
          !wasRefused(entry) &&
          entry.expected?.verdict.game &&
          !entry.expected.verdict.refused),
    );
  }

  #lookAtBoard(cause: Entry): Finding | undefined {
    const { channel, player } = cause.intent;
    const game = this.#model.latest.get(channel)?.[0];
    if (!game) return undefined;
    const question = new RegExp(`"1:(give-up|restart):${game.id}\\b`);
    let reading: Reading | undefined;
    let isQuestion = false;
    const lowest = cause.member.messages().findLast((message) => {
      if (message.privateTo) return false;
      const text = textOf(message);
      [reading, isQuestion] = [readGame(text), question.test(text)];
      return reading ?? (isQuestion || SHRUNK.test(message.content));
    });
    // In the bot's DM, a question takes the board's place until it is answered.
    if (isQuestion) return undefined;
    const isKeypad = this.#keypads.get(`${player} ${game.id}`)?.entry === cause;
    const isRight = (shown: Reading | undefined): boolean =>
      shows(shown, game) && (!isKeypad || showsDraft(shown, game, player));
    if (isRight(reading)) return { kind: 'board' };

    if (game.isVoided) return { kind: 'board', excuse: 'deletion' };
    const here = this.#entries.filter(({ intent }) => intent.channel === channel);
    const refused = here
      .flatMap(({ later }) => later)
      .filter((request) => isRefused(request) && isRight(readGame(textOf(request.body))));
    const couldNotPost =
      refused.length > 0 || [cause, this.#changes.get(game)].some((each) => each && isLost(each));
    const holders = lowest ? this.#holdersOf(lowest) : [];
    const isOfGame = reading?.gameId === game.id;
    if (refused.some(({ method }) => method === 'PATCH') || (couldNotPost && !isOfGame)) {
      return { kind: 'board', excuse: 'refused' };
    }
    // Without a token for the lowest board, a tap on an older one leaves the state up there.
    const isAbove = cause.member
      .messages()
      .some((each) => !each.privateTo && isRight(readGame(textOf(each))));
    if (couldNotPost || isAbove) {
      if (holders.length === 0) return { kind: 'board', excuse: 'kill' };
      if (holders.every(({ exchange }) => isExpired(exchange)))
        return { kind: 'board', excuse: 'expired' };
      if (
        holders.some(({ later }) => later.some((each) => each.method === 'GET' && isRefused(each)))
      )
        return { kind: 'board', excuse: 'refused' };
    }
    return { kind: 'board', fault: this.#describe('lowest board', game, lowest, here) };
  }

  #lookAtKeypad(entry: Entry, game: Game): Finding | undefined {
    const { intent, exchange, expected } = entry;
    if (!this.#model.games.has(game.id)) return undefined;
    const id = expected?.verdict.ended ? exchange.followUps.at(-1)?.id : originalOf(entry);
    const isWrite = (tap: Entry): boolean => isUpdate(tap) && tap.intent.action !== 'share-review';
    const taps = this.#taps.get(id ?? '') ?? [];
    if (taps.slice(taps.indexOf(entry) + 1).some(isWrite)) return undefined;
    const message = this.#discord.message(id ?? '');
    const reading = message && readGame(textOf(message));
    const solve = game.mode === 'solve' && !game.ending && this.#model.solves.get(intent.player);
    const isRight = solve
      ? reading?.gameId === game.id && reading.step === solve.step
      : shows(reading, game) && showsDraft(reading, game, intent.player);
    if (isRight) return { kind: 'keypad' };

    const lostDrafts = shows(reading, game) && !game.drafts.has(intent.player);
    const hasLeft = this.#entries.some(
      (each) => each.intent.action === 'erase' && each.intent.player === intent.player,
    );
    if (game.isVoided || (lostDrafts && hasLeft)) return { kind: 'keypad', excuse: 'deletion' };
    if (isExpired(exchange)) return { kind: 'keypad', excuse: 'expired' };
    const refused = [...entry.later, ...this.#requestsTo(id)].filter(isRefused);
    if (wasRefused(entry) || refused.length > 0) return { kind: 'keypad', excuse: 'refused' };
    const about = this.#entries.filter((each) => each.expected?.verdict.game === game);
    return { kind: 'keypad', fault: this.#describe('latest keypad', game, message, about) };
  }

  #describe(what: string, game: Game, message: Message | undefined, history: Entry[]): string {
    const request = ({ method, path, body, status }: LoggedRequest): string => {
      const shown = readGame(textOf(body));
      const state = shown
        ? `${shown.gameId}/${shown.rows.split(';').length - 1}/${shown.draft ?? ''}`
        : '-';
      return `${method} ${path.split('/').at(-1)} ${(body as { type?: number })?.type ?? ''} ${state} ${status}`;
    };
    const lines = history.slice(-10).map((entry) => {
      const { intent, exchange, replies, later } = entry;
      const made = [originalOf(entry), ...exchange.followUps.map(({ id }) => id)];
      return `  ${intent.player} ${intent.action} (${made}): ${[...replies, ...later].map(request).join('; ')}`;
    });
    const stored = `${game.mode} game ${game.id} (${stateOf(game)}) in ${game.server}`;
    const shown = JSON.stringify(message && { id: message.id, ...readGame(textOf(message)) });
    return [`The ${what} of ${stored} is stale: ${shown}`, ...lines].join('\n');
  }
}

/** Its token is of no use: Discord refused the reply, or has since called the token dead. */
function isLost(entry: Entry): boolean {
  return wasRefused(entry) || entry.later.some(isRefused);
}
