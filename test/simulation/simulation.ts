import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import {
  LAG,
  type LoggedRequest,
  type StandIn,
  startStandIn,
} from '../../src/playground/discord/stand-in.js';
import { audit } from './audit.js';
import { Coverage } from './coverage.js';
import { Crowd } from './crowd.js';
import { closeLapsedPuzzles } from './daily-rules.js';
import { Dice } from './dice.js';
import type { Game, Race } from './game.js';
import type { Sent } from './hands.js';
import { Host } from './host.js';
import { isSecondTap } from './judge.js';
import { type Entry, Ledger } from './ledger.js';
import { Mishaps } from './mishaps.js';
import { HOUR, MINUTE, Model } from './model.js';
import { Mornings } from './mornings.js';
import { kindOf, makePlaces, type Places } from './places.js';
import { MOST_MISSED_MS, settleDueRaces } from './race-rules.js';
import { opensRiddle } from './riddle-rules.js';
import { type Look, Screens } from './screens.js';
import { Tournaments } from './tournaments.js';
import { Traffic } from './traffic.js';

const HOURS_DOWN = [0, 0, 5, 0, 0, 25];
/** A much larger one keeps replies waiting until the bot sends them again, which slows the run. */
const BURST = 12;
/** How far the clock moves before a burst, with this many players. With more, it moves less often. */
const PLAYERS_A_STEP = 48;
const STEPS = [
  [100, 0],
  [60, 1000],
  [120, 3000],
  [18, 20_000],
] as const;
/** With the 2 s between the bot's looks at a race, this is within the gap that it allows. */
const SEEN_STEP_MS = 3000;
/** The screen is looked at whenever there have been this many interactions for each player. */
const LOOK_EVERY = 8;
/** A stale message is a fault only once the bot has been silent for this long. */
const PATIENCE_MS = 20_000;
/** Retries wait for the clock, which moves on by this much a look, and at most by so much in all. */
const NUDGES = { each: 3000, most: 3 * MINUTE };
/**
 * A kill, or a rate limit that the library knows of, can use up a morning post's turn to be edited
 * without any request. Its next turn comes five minutes later.
 */
const MOST_MORNING_NUDGES_MS = 6 * MINUTE;
/** The retry of a round's card waits for the clock too. */
const POST_NUDGE = { everyMs: 150, byMs: 1000 };
/** A run goes on for at most this many more interactions, to meet what it has not yet. */
const OVERTIME = 10_000;

interface Plan {
  /** Fixes the dice. The bot's own codes, the lag and the moments of the kills still differ. */
  readonly seed: number;
  readonly interactions: number;
  readonly kills: number;
  readonly drops: number;
  /** About as many interactions are on their way at once, so this sets the pace. */
  readonly players: number;
  readonly servers: number;
  /** An empty folder, for the database. */
  readonly folder: string;
  readonly progress?: (interactions: number, kills: number) => void;
}

export interface Outcome {
  readonly problems: readonly string[];
  readonly coverage: Coverage;
  readonly model: Model;
  readonly databasePath: string;
}

/** Plays at random against the built bot, through faults, and says what went wrong. */
export async function simulate(plan: Plan): Promise<Outcome> {
  const places = makePlaces(plan.players, plan.servers);
  const clock = { now: 0 };
  const discord = await startStandIn({
    now: () => clock.now,
    // A slow machine must miss no deadline.
    deadlineMs: Number.POSITIVE_INFINITY,
    guildIds: places.serverIds,
    identifiesLeft: 1000 + plan.kills + plan.drops,
    tapGapMs: 0,
    userInstalls: true,
    history: false,
    capacity: 20_000,
  });
  for (const channel of places.channels) discord.channels.set(channel.id, channel);
  try {
    return await new Simulation(plan, places, discord, clock).run();
  } finally {
    await discord.close();
  }
}

/** The bot settles a race that is due a moment later, and these must not fall in that moment. */
function goesFirst({ intent: { action } }: Entry): boolean {
  return ['/server', 'server-end-season', 'server-rank', 'server-void'].includes(action);
}

class Simulation {
  readonly #plan: Plan;
  readonly #discord: StandIn;
  readonly #clock: { now: number };
  readonly #host: Host;
  readonly #dice: Dice;
  readonly #model: Model;
  readonly #ledger: Ledger;
  readonly #coverage = new Coverage();
  readonly #crowd: Crowd;
  readonly #mishaps: Mishaps;
  readonly #screens: Screens;
  readonly #traffic: Traffic;
  readonly #mornings: Mornings;
  readonly #tournaments: Tournaments;
  /** The interactions whose reply this process has yet to get through. */
  #owed: Entry[] = [];
  #requests: LoggedRequest[] = [];
  #heardAt = 0;
  /** Ended in the model, and left to the bot's chores. */
  #lapsed: Game[] = [];
  readonly #racesWatched = new Set<Race>();
  readonly #excused = new Set<string>();
  #burstMs = 0;

  constructor(plan: Plan, places: Places, discord: StandIn, clock: { now: number }) {
    this.#plan = plan;
    this.#discord = discord;
    this.#clock = clock;
    this.#host = new Host(discord, plan.folder);
    this.#model = new Model(this.#host);
    this.#ledger = new Ledger(this.#model);
    this.#dice = new Dice(plan.seed);
    this.#crowd = new Crowd(discord, places, this.#dice, this.#model);
    const met = (what: string): void => this.#coverage.add('Met', what);
    this.#tournaments = new Tournaments(discord, this.#model, this.#host, met);
    const witness = (request: LoggedRequest): boolean => {
      this.#ledger.witness(request);
      this.#traffic.witness(request);
      this.#tournaments.witness(request);
      const fault = this.#mornings.witness(request, clock.now);
      if (fault) this.#ledger.problems.push(fault);
      this.#requests.push(request);
      this.#heardAt = performance.now();
      return false;
    };
    discord.fail({ on: witness });
    this.#mishaps = new Mishaps(discord, this.#dice, (name) => this.#coverage.add('Faults', name));
    this.#traffic = new Traffic(discord, this.#model, this.#mishaps);
    this.#screens = new Screens(discord, this.#model, this.#traffic);
    this.#mornings = new Mornings(places, this.#model, this.#traffic, this.#mishaps);
  }

  async run(): Promise<Outcome> {
    const { problems } = this.#ledger;
    try {
      this.#pass(0);
      await this.#start();
      await this.#play();
      if (problems.length === 0) await this.#checkScreens();
      await this.#end('SIGTERM');
      this.#ledger.close();
      if (this.#lapsed.length > 0) await this.#start();
    } catch (error) {
      problems.push(String((error as Error).stack));
    } finally {
      await this.#end('SIGKILL');
    }
    const db = new Database(this.#host.databasePath, { readonly: true });
    const audited = audit(db, this.#model);
    db.close();
    this.#coverage.addEndings(this.#model, audited.capped);
    const violations = this.#discord.violations.map((each) => `Violation: ${JSON.stringify(each)}`);
    const unmet = problems.length > 0 ? [] : this.#coverage.missing();
    return {
      problems: [
        ...[...problems, ...violations, ...audited.problems],
        ...unmet.map((name) => `The run never met ${name}`),
      ],
      coverage: this.#coverage,
      model: this.#model,
      databasePath: this.#host.databasePath,
    };
  }

  async #play(): Promise<void> {
    const { interactions, kills, drops, players, progress } = this.#plan;
    const moments = (count: number): number[] =>
      Array.from({ length: count }, () => this.#dice.below(interactions)).sort((a, b) => b - a);
    const [killAt, dropAt] = [moments(kills), moments(drops)];
    let sent = 0;
    const isDue = (due: number[]): boolean =>
      (due.at(-1) ?? Infinity) <= sent && due.pop() !== undefined;
    const isDone = (): boolean =>
      sent >= interactions + (this.#coverage.missing().length > 0 ? OVERTIME : 0) &&
      killAt.length + dropAt.length === 0;
    let [lookedAt, looks] = [0, 0];
    await this.#settle(this.#deliver(() => this.#crowd.openingBurst()));
    while (this.#ledger.problems.length === 0 && !isDone()) {
      if (sent >= lookedAt + LOOK_EVERY * players) {
        lookedAt = sent;
        await this.#checkScreens();
        // Long enough for every token to run out.
        if (looks++ % 4 === 0) this.#pass(16 * MINUTE);
      }
      await this.#host.until('the replies owed', () => this.#stillOwed().length <= players);
      if (this.#dice.below(players) < PLAYERS_A_STEP) await this.#step(this.#dice.weighted(STEPS));
      const lone = this.#crowd.takeLone();
      // Its player reads the question first, or the tap would be the second of a double one.
      if (lone?.isDeletion) this.#pass(1000);
      await this.#awaitChores();
      // A private message whose answer is still on its way would be stored after the deletion.
      if (lone?.isDeletion) await this.#quiet(lone.player);
      const isAlone = lone && !this.#ledger.isWorkingFor(lone.player);
      const burst = this.#deliver(() =>
        isAlone ? this.#crowd.loneBurst(lone) : this.#crowd.burst(BURST),
      );
      if (isDue(dropAt)) this.#drop();
      sent += burst.length;
      if (isDue(killAt)) {
        await this.#killDuring(burst, kills - killAt.length);
        progress?.(sent, kills - killAt.length);
      } else await this.#settle(burst);
    }
  }

  /** The bot takes a jump of its clock for an outage, so until a race has been rated it sees none. */
  async #step(milliseconds: number): Promise<void> {
    if (this.#coverage.of('Met')['rated race']) return this.#pass(milliseconds);
    for (let left = milliseconds; left > 0; left -= SEEN_STEP_MS) {
      await this.#host.until('a look at the races', () => this.#host.hasSeenRaces(this.#model.now));
      this.#pass(Math.min(left, SEEN_STEP_MS));
    }
  }

  #pass(milliseconds: number): void {
    const model = this.#model;
    const hour = Math.floor(model.now / HOUR);
    model.now += milliseconds;
    this.#clock.now = model.now;
    this.#host.setClock(model.now);
    settleDueRaces(model);
    if (Math.floor(model.now / HOUR) > hour) this.#lapsed.push(...closeLapsedPuzzles(model));
  }

  /** No burst is sent while a round's card is on its way, since either could start the next race. */
  async #awaitChores(): Promise<void> {
    const [host, model, { problems }] = [this.#host, this.#model, this.#ledger];
    while (problems.length === 0) {
      await this.#awaitRaces();
      await host.until('the tournaments', () => host.tournamentWork(model.now) !== 'due');
      const isPosting = host.tournamentWork(model.now) !== undefined;
      const { begun, faults } = this.#tournaments.catchUp();
      problems.push(...faults);
      for (const race of begun) this.#racesWatched.add(race);
      if (!isPosting && begun.length === 0)
        return void problems.push(...this.#tournaments.takeFaults());
      if (!isPosting) continue;
      await sleep(POST_NUDGE.everyMs);
      this.#pass(POST_NUDGE.byMs);
    }
  }

  /** Waits for the bot to settle, by itself, the races that have ended. */
  async #awaitRaces(): Promise<void> {
    for (const race of this.#racesWatched) {
      if (!race.ending) continue;
      await this.#host.until('a race to be settled', () => !this.#host.isOpen('races', race.id));
      this.#racesWatched.delete(race);
      this.#coverage.add('Races', race.ending);
      const isMissed = this.#host.missedOf(race.id) >= MOST_MISSED_MS;
      if ([...race.places.values()].some(({ isRated }) => isRated)) {
        this.#coverage.add('Met', isMissed ? 'race unrated by an outage' : 'rated race');
      }
    }
  }

  /** Sends a burst, at times out of order or twice, and gives it in the order of first arrival. */
  #deliver(choose: () => Sent[]): Entry[] {
    const [dice, coverage, ledger] = [this.#dice, this.#coverage, this.#ledger];
    const { gateway } = this.#discord;
    gateway.hold();
    const burst = choose().map((sent) => ledger.enter(sent));
    for (const { exchange, member, intent } of burst) {
      // Only its answer says that a riddle was refused.
      if (!opensRiddle(intent)) this.#mishaps.plan(exchange.token);
      coverage.add('Interactions', kindOf(member.channel));
    }
    this.#owed.push(...burst);
    const twice = burst.filter(() => dice.percent(3));
    const isShuffled = dice.percent(20);
    const order = isShuffled ? dice.shuffle([...burst, ...twice]) : [...burst, ...twice];
    order.sort((a, b) => Number(goesFirst(b)) - Number(goesFirst(a)));
    coverage.add('Faults', 'repeated event', twice.length);
    if (isShuffled) coverage.add('Faults', 'reordered burst');
    gateway.release((events) => order.flatMap((sent) => events[burst.indexOf(sent)] ?? []));
    return [...new Set(order)];
  }

  #drop(): void {
    this.#coverage.add('Faults', 'dropped gateway');
    if (this.#dice.percent(50)) this.#discord.gateway.drop();
    else this.#discord.gateway.close(4000);
  }

  /** Waits only until the bot has acted. Its replies are still on their way when the next burst goes. */
  async #settle(burst: readonly Entry[]): Promise<void> {
    const started = performance.now();
    await this.#host.until('a burst to be answered', () => burst.every(isAnswered));
    const [first] = burst;
    if (first && opensRiddle(first.intent) && !isSecondTap(this.#model, first.intent)) {
      const isFilledIn = (): boolean => first.later.some(({ method }) => method !== 'GET');
      await this.#host.until(
        'a riddle',
        () => isFilledIn() || this.#host.wasSaved(first.exchange.id),
      );
    }
    this.#burstMs = Math.min(performance.now() - started, 500);
    await this.#judge(burst);

    this.#ledger.check();
  }

  async #judge(burst: readonly Entry[]): Promise<void> {
    const isErasure = burst.some(({ intent }) => intent.action === 'erase');
    if (isErasure)
      await this.#host.until('a deletion to be finished', () => !this.#host.isErasing());
    let erased: string | undefined;
    for (const entry of burst) {
      const verdict = this.#ledger.judge(entry);
      this.#coverage.addVerdict(entry.intent, verdict);
      this.#traffic.note(entry);
      this.#screens.note(entry, verdict);
      if (verdict.race && verdict.live) this.#racesWatched.add(verdict.race);
      if (entry.intent.action === 'erase' && !verdict.ignored) erased = entry.intent.player;
    }
    const traces = erased ? this.#host.tracesOf(erased) : [];
    this.#ledger.problems.push(...traces.map((column) => `A deleted player is still in ${column}`));
  }

  /** An answered event must have had its effect. One that is not may have, but then in full. */
  async #killDuring(burst: readonly Entry[], count: number): Promise<void> {
    const [ledger, coverage, host] = [this.#ledger, this.#coverage, this.#host];
    const answers = this.#dice.percent(50) ? 0 : this.#dice.below(burst.length);
    await host.until('some answers', () => burst.filter(isAnswered).length >= answers);
    if (answers === 0) await sleep((this.#burstMs * this.#dice.below(100)) / 100);
    const killedAt = performance.now();
    await this.#end('SIGKILL');
    this.#mornings.noteKill();
    coverage.add('Faults', 'SIGKILL');

    // Which of two chores comes first at a start is open, so no race falls due during a deletion.
    const isErasure = burst.some(({ intent }) => intent.action === 'erase');
    const hoursDown = isErasure ? 0 : (HOURS_DOWN[count % HOURS_DOWN.length] ?? 0);
    const later = this.#model.now + hoursDown * HOUR;
    if (hoursDown > 0) await this.#quiet();
    // The bot checks its clock against Discord's as it starts.
    this.#clock.now = later;
    host.setClock(later);
    await this.#start();
    // By now the dead process's last requests have been read too.
    this.#traffic.noteKill(killedAt, host.storedMessages());
    const saved = burst.filter(({ exchange }) => host.wasSaved(exchange.id));
    const lost = burst.filter((entry) => !isAnswered(entry) && !saved.includes(entry));
    // The bot takes events in order, so it also took those before the last that left a mark.
    await this.#judge(burst.slice(0, burst.findLastIndex((entry) => !lost.includes(entry)) + 1));
    coverage.add('In flight at a kill', 'saved', saved.filter((each) => !isAnswered(each)).length);
    coverage.add('In flight at a kill', 'no effect', lost.length);
    ledger.close();
    this.#model.lastTaps.clear();
    this.#screens.noteKill();
    this.#pass(later - this.#model.now);
    await this.#awaitChores();
    if (hoursDown > 0) return;

    const again = burst
      .filter((entry) => saved.includes(entry) || lost.includes(entry))
      .map((entry) => ledger.enter(entry, saved.includes(entry)));
    this.#discord.gateway.hold();
    for (const { exchange } of again) exchange.repeat();
    this.#discord.gateway.release();
    this.#owed.push(...again);
    coverage.add('Faults', 'event repeated after a restart', again.length);
    await this.#settle(again);
  }

  /** The start's own requests have no lag, which would only make the run longer. */
  async #start(): Promise<void> {
    this.#discord.lag = null;
    await this.#host.start();
    for (const { id } of this.#lapsed.splice(0)) {
      await this.#host.until('a puzzle to be closed', () => !this.#host.isOpen('games', id));
    }
    this.#discord.lag = LAG;
  }

  async #end(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    this.#owed = [];
    this.#ledger.problems.push(...(await this.#host.stop(signal)));
  }

  async #checkScreens(): Promise<void> {
    // A card's next edit waits for the clock.
    this.#pass(1000);
    await this.#awaitChores();
    await this.#quiet();
    this.#traffic.catchUp();
    await this.#watch(
      [...this.#screens.takeLooks(), ...this.#tournaments.takeLooks()],
      NUDGES.most,
    );
    await this.#watch(this.#mornings.takeLooks(), MOST_MORNING_NUDGES_MS);
    this.#traffic.forgetOldTokens();
    this.#ledger.check();
  }

  /** The bot does not say when it is done, so a stale message is looked at until it is surely so. */
  async #watch(all: readonly Look[], mostNudgedMs: number): Promise<void> {
    const [ledger, coverage] = [this.#ledger, this.#coverage];
    let looks = all;
    for (let nudgedMs = 0; looks.length > 0; ) {
      const isLast = nudgedMs > mostNudgedMs && performance.now() - this.#heardAt > PATIENCE_MS;
      looks = looks.filter((look) => {
        const findings = look();
        if (!isLast && findings.some(({ fault }) => fault)) return true;
        for (const { kind, excuse, fault, id } of findings) {
          if (fault) ledger.problems.push(fault);
          else if (!excuse) coverage.add('Up to date', kind);
          else if (!(id && this.#excused.has(id))) coverage.add(`Excused as ${excuse}`, kind);
          if (id) this.#excused.add(id);
        }
        return false;
      });
      if (looks.length === 0) break;
      if (nudgedMs < mostNudgedMs) this.#pass(NUDGES.each);
      nudgedMs += NUDGES.each;
      await this.#awaitChores();
      await this.#quiet();
      this.#traffic.catchUp();
    }
  }

  /** Waits until every reply is through, and no request has been under way for a moment. */
  async #quiet(player?: string): Promise<void> {
    const counts = (entry: Entry | undefined): boolean =>
      !player || entry?.intent.player === player;
    const isBusy = (): boolean => {
      this.#requests = this.#requests.filter((request) => !this.#mishaps.isOver(request));
      return this.#requests.some((request) => counts(this.#ledger.entryOf(request)));
    };
    await this.#host.until('the replies owed', () => !this.#stillOwed().some(counts));
    do {
      await this.#host.until('the requests under way', () => !isBusy());
      await sleep(100);
    } while (isBusy());
  }

  /** A reply is owed until Discord has taken it, or has refused it for good. */
  #stillOwed(): Entry[] {
    this.#owed = this.#owed.filter(
      ({ replies }) => !replies.some(({ status = 500 }) => status < 429),
    );
    return this.#owed;
  }
}

function isAnswered({ replies }: Entry): boolean {
  return replies.length > 0;
}
