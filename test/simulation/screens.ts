import type { LoggedRequest, StandIn } from '../../src/playground/discord/stand-in.js';
import type { Game, Race } from './game.js';
import type { Entry } from './ledger.js';
import { isRefused } from './mishaps.js';
import type { Model, Verdict } from './model.js';
import { isShrunk, readGame, readRace, rowsOf, textOf } from './reading.js';
import { type Excuse, excuseFor, type Subject, type Traffic, type Trail } from './traffic.js';

const ACKNOWLEDGED = 40060;

/** One message, as it was found. With neither excuse nor fault, it is up to date. */
export interface Finding {
  readonly kind: string;
  readonly excuse?: Excuse;
  /** So that an excused message is counted once, however often it is looked at. */
  readonly id?: string;
  readonly fault?: string;
}

export type Look = () => Finding[];

function isRace(subject: Subject): subject is Race {
  return 'racers' in subject;
}

function progressOf({ racers }: Race): string {
  return String([...racers.values()].map(({ moves, done }) => [moves.length, Boolean(done)]));
}

function stateOf(subject: Subject): string {
  if (isRace(subject)) return `race ${subject.id} (${subject.ending}, ${progressOf(subject)})`;
  const { mode, id, moves, ending, done } = subject;
  return `${mode} game ${id} (${[moves.length, ending, done?.how]})`;
}

function showsGame(text: string, game: Game, player: string | null): boolean {
  const reading = readGame(text);
  const { rows = [''], current = 0 } = game.drafts.get(player ?? '') ?? {};
  return (
    reading?.rows === rowsOf(game) &&
    reading.code === (game.ending ? game.code : undefined) &&
    reading.isDone === Boolean(game.done && !game.ending) &&
    (reading.draft === undefined || reading.draft === rows[current]?.replaceAll('0', ''))
  );
}

function showsRace(text: string, race: Race): boolean {
  const reading = readRace(text);
  return race.ending ? reading?.isPodium === true : reading?.progress === progressOf(race);
}

/** A try that follows one that was taken is refused too, which is no loss. */
function wasRefused({ exchange, replies, later }: Entry): boolean {
  const isLoss = (reply: LoggedRequest): boolean =>
    isRefused(reply) && (reply.code !== ACKNOWLEDGED || !exchange.acknowledgement);
  return replies.some(isLoss) || later.some(isRefused);
}

/**
 * What must hold once all is quiet. Of each game and race, the lowest public message shows the stored
 * state and those above it are shrunk, and each player's latest private one shows it too.
 */
export class Screens {
  readonly #discord: StandIn;
  readonly #model: Model;
  readonly #traffic: Traffic;
  readonly #noted = new WeakMap<Subject, string>();
  readonly #seen = new WeakMap<Subject, string>();
  /** The interaction of this process that last changed each, and so had to show it. */
  readonly #causes = new Map<Subject, { entry: Entry; state: string }>();

  constructor(discord: StandIn, model: Model, traffic: Traffic) {
    this.#discord = discord;
    this.#model = model;
    this.#traffic = traffic;
  }

  /** Call it in the order that the bot took the interactions. */
  note(entry: Entry, { game, ended, race, live, refused }: Verdict): void {
    if (refused) return;
    for (const subject of [ended, game, live && race]) {
      if (!subject) continue;
      const state = stateOf(subject);
      const isSolve = live && game?.mode === 'solve';
      if (this.#noted.get(subject) !== state || isSolve)
        this.#causes.set(subject, { entry, state });
      this.#noted.set(subject, state);
    }
    if (entry.intent.action === 'erase') this.#noteDeletion();
  }

  /** A deletion ends games in other channels, which the next tap on their boards has not caused. */
  #noteDeletion(): void {
    const { games, races } = this.#model;
    for (const subject of [...games.values(), ...races.values()]) {
      this.#noted.set(subject, stateOf(subject));
    }
  }

  /** An answer that had not been sent by a kill never will be. */
  noteKill(): void {
    this.#causes.clear();
  }

  /** One for each game and race that has changed, or been drawn, since this was last called. */
  takeLooks(): Look[] {
    const { games, races } = this.#model;
    const { touched } = this.#traffic;
    const single = [...races.values()].filter(({ tournament }) => !tournament);
    const due = [...games.values(), ...single].filter((subject) => {
      const drafts = isRace(subject)
        ? []
        : [...subject.drafts].map(([player, { rows, current }]) => [player, rows, current]);
      const [old, state] = [this.#seen.get(subject), stateOf(subject) + JSON.stringify(drafts)];
      this.#seen.set(subject, state);
      return state !== old || touched.has(subject);
    });
    touched.clear();
    return due.map((subject) => () => {
      if (!isRace(subject) && subject.mode === 'solve') return this.#lookAtSolve(subject);
      const trails = this.#traffic.trailsOf(subject);
      const inPublic = trails.filter(({ privateTo }) => !privateTo);
      return [...this.#lookInPublic(subject, inPublic), ...this.#lookInPrivate(trails)];
    });
  }

  #textOf({ id }: Trail): string {
    return textOf(this.#discord.message(id));
  }

  /** Its player has had it show something else, such as a question. */
  #isReplaced(trail: Trail): boolean {
    const text = this.#textOf(trail);
    return !(readGame(text) ?? readRace(text) ?? isShrunk(text));
  }

  /** The keypad that played a channel game's last row leaves the ending to the channel. */
  #isSpent(trail: Trail): boolean {
    const { subject, privateTo } = trail;
    if (isRace(subject) || !subject.channel || !subject.ending) return false;
    return subject.moves.at(-1)?.player === privateTo && isShrunk(this.#textOf(trail));
  }

  #isRight(trail: Trail): boolean {
    const { subject, privateTo } = trail;
    if (isRace(subject)) return showsRace(this.#textOf(trail), subject);
    // Only in the bot's DM is a keypad public, and there it is the starter's.
    return showsGame(this.#textOf(trail), subject, privateTo ?? subject.starter);
  }

  #find(kind: string, trail: Trail, isRight: boolean): Finding {
    if (isRight) return { kind };
    const excuse = excuseFor(trail);
    return excuse
      ? { kind, excuse, id: trail.id }
      : { kind, fault: this.#describe(`The ${kind}`, trail.subject) };
  }

  #lookInPrivate(trails: readonly Trail[]): Finding[] {
    const byUse = trails.toSorted((a, b) => a.usedAt - b.usedAt);
    const latest = new Map(byUse.map((trail) => [trail.privateTo, trail]));
    return [...latest.values()]
      .filter((trail) => trail.privateTo && !this.#isReplaced(trail) && !this.#isSpent(trail))
      .map((trail) =>
        this.#find(isRace(trail.subject) ? 'card' : 'keypad', trail, this.#isRight(trail)),
      );
  }

  #lookInPublic(subject: Subject, all: readonly Trail[]): Finding[] {
    if (!subject.channel) return [];
    const kind = isRace(subject) ? (subject.ending ? 'podium' : 'card') : 'board';
    const trails = all.filter((trail) => !this.#isReplaced(trail));
    // Where the bot cannot edit the lowest, the next one up stands in for it.
    const lowest = trails.findLast((trail) => !excuseFor(trail));
    const right = trails.filter((trail) => this.#isRight(trail));
    const findings = trails.flatMap((trail): Finding[] => {
      const isAbove = trail !== all.at(-1);
      if (isShrunk(this.#textOf(trail)) && (isAbove || right.length > 0)) {
        return isAbove ? [{ kind: 'shrunk message' }] : [];
      }
      if (trail === lowest) return [this.#find(kind, trail, right.includes(trail))];
      const isOnlyOne = trail === right.at(-1) && !(lowest && right.includes(lowest));
      if (isOnlyOne) return [{ kind }];
      if (!right.includes(trail) && !isAbove) return [this.#find(kind, trail, false)];
      const isPodium = kind === 'podium' && right.includes(trail);
      return [this.#find(isPodium ? 'second podium' : 'unshrunk message', trail, false)];
    });
    if (isRace(subject) && right.filter(({ holder }) => !holder).length > 1) {
      return [{ kind, fault: this.#describe('The second post', subject) }];
    }
    const isAccountedFor = findings.some(({ excuse, fault }) => fault ?? excuse === 'refused');
    if (right.length > 0 || trails.length < all.length || isAccountedFor) return findings;
    const unposted = this.#findUnsent(kind, subject);
    return unposted.fault || findings.length === 0 ? [unposted] : findings;
  }

  /** The interaction that changed the subject could have shown it with its own token. */
  #findUnsent(kind: string, subject: Subject): Finding {
    const cause = this.#causes.get(subject);
    if (cause?.state !== stateOf(subject)) return { kind, excuse: 'no means' };
    if (wasRefused(cause.entry)) return { kind, excuse: 'refused' };
    const fault = this.#describe(`The answer to ${cause.entry.intent.action}`, subject);
    return { kind, fault };
  }

  /** Only its player's taps change a `/solve`, so the last one's message is the one to look at. */
  #lookAtSolve(game: Game): Finding[] {
    const solve = this.#model.solves.get(game.starter ?? '');
    const exchange = this.#causes.get(game)?.entry.exchange;
    const text = textOf(this.#discord.message(exchange?.originalId ?? ''));
    const reading = readGame(text);
    if (solve?.game !== game || reading?.gameId !== game.id) return [];
    if (reading.step === solve.step) return [{ kind: 'keypad' }];
    // A tap's answer gives way to that of a later tap, which Discord may then refuse.
    const trail = this.#traffic.trailsOf(game).find(({ id }) => id === exchange?.originalId);
    if (trail?.wasRefused) return [{ kind: 'keypad', excuse: 'refused' }];
    return [this.#findUnsent('keypad', game)];
  }

  #describe(what: string, subject: Subject): string {
    const messages = this.#traffic
      .trailsOf(subject)
      .flatMap((trail) => [
        `  ${trail.id}, for ${trail.privateTo ?? 'all'}: ${excuseFor(trail) ?? 'editable'}`,
        ...trail.log.map((line) => `    ${line}`),
      ]);
    const heading = `${what} of ${stateOf(subject)} in ${subject.server} is not as it should be:`;
    return [heading, ...messages].join('\n');
  }
}
