import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { type StandIn, startStandIn } from '../../src/playground/discord/stand-in.js';
import { audit } from './audit.js';
import { Coverage } from './coverage.js';
import { Crowd } from './crowd.js';
import { Dice } from './dice.js';
import type { Sent } from './hands.js';
import { Host } from './host.js';
import { Ledger } from './ledger.js';
import { isPassing, Mishaps } from './mishaps.js';
import { HOUR, MODES, Model } from './model.js';
import { kindOf, makePlaces, type Places } from './places.js';

const BURST = 24;
/** No sum of these is 24, so an invitation is never at the very edge of its day. */
const HOURS_DOWN = [0, 0, 5, 0, 0, 25];

export interface Plan {
  /** Fixes the dice. The bot's own codes and the moments of the kills still differ between runs. */
  readonly seed: number;
  readonly interactions: number;
  readonly kills: number;
  readonly drops: number;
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
  // Discord's clock stands still, so that a slow machine misses no deadline.
  const clock = { now: 0 };
  const discord = await startStandIn({
    now: () => clock.now,
    guildIds: places.serverIds,
    identifiesLeft: 1000 + plan.kills + plan.drops,
    history: false,
    capacity: 20_000,
  });
  try {
    return await new Simulation(plan, places, discord, clock).run();
  } finally {
    await discord.close();
  }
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
  /** The interactions whose reply this process must get through. */
  #owed: Sent[] = [];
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
    const witness = (request: Parameters<Ledger['witness']>[0]): boolean => {
      this.#ledger.witness(request);
      return false;
    };
    discord.fail({ on: witness });
    this.#mishaps = new Mishaps(discord, this.#dice, (name) => this.#coverage.add('Faults', name));
  }

  async run(): Promise<Outcome> {
    const { interactions, kills, drops, progress } = this.#plan;
    const { problems } = this.#ledger;
    const moments = (count: number): number[] =>
      Array.from({ length: count }, () => this.#dice.below(interactions)).sort((a, b) => b - a);
    const [killAt, dropAt] = [moments(kills), moments(drops)];
    try {
      await this.#start();
      let sent = 0;
      const isDue = (due: number[]): boolean =>
        (due.at(-1) ?? Infinity) <= sent && due.pop() !== undefined;
      const isDone = (): boolean =>
        sent >= interactions && killAt.length + dropAt.length === 0 && this.#hasMetEveryMode();
      while (problems.length === 0 && !isDone()) {
        const burst = this.#deliver();
        sent += burst.length;
        if (isDue(dropAt)) this.#drop();
        if (isDue(killAt)) {
          await this.#killDuring(burst, kills - killAt.length);
          progress?.(sent, kills - killAt.length);
        } else await this.#settle(burst);
      }
      await this.#host.until('the replies owed', () =>
        this.#owed.every((each) => this.#isOver(each)),
      );
      await this.#end('SIGTERM');
      this.#ledger.check();
    } catch (error) {
      problems.push(String((error as Error).stack));
    } finally {
      await this.#end('SIGKILL');
    }
    const db = new Database(this.#host.databasePath, { readonly: true });
    const audited = audit(db, this.#model);
    db.close();
    this.#coverage.addGames(this.#model, audited.capped);
    const violations = this.#discord.violations.map((each) => `Violation: ${JSON.stringify(each)}`);
    return {
      problems: [...problems, ...violations, ...audited.problems],
      coverage: this.#coverage,
      model: this.#model,
      databasePath: this.#host.databasePath,
    };
  }

  /** Sends a burst, at times out of order or twice, and gives it in the order of first arrival. */
  #deliver(): Sent[] {
    const [dice, coverage, { gateway }] = [this.#dice, this.#coverage, this.#discord];
    gateway.hold();
    const burst = this.#crowd.burst(BURST);
    for (const sent of burst) {
      this.#ledger.enter(sent);
      if (isPassing(this.#mishaps.plan(sent.exchange.token) ?? 'stall')) this.#owed.push(sent);
      coverage.add('Interactions', kindOf(sent.member.channel));
      coverage.add('Commands and controls', sent.intent.action);
    }
    const twice = burst.filter(() => dice.percent(3));
    const isShuffled = dice.percent(20);
    const order = isShuffled ? dice.shuffle([...burst, ...twice]) : [...burst, ...twice];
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

  async #settle(burst: readonly Sent[]): Promise<void> {
    const started = performance.now();
    await this.#host.until('a burst to be answered', () =>
      burst.every((sent) => this.#isAnswered(sent)),
    );
    this.#burstMs = Math.min(performance.now() - started, 500);
    for (const sent of burst) this.#ledger.judge(sent);
    this.#ledger.check();
  }

  /** An answered event must have had its effect. One that is not may have, but then in full. */
  async #killDuring(burst: readonly Sent[], count: number): Promise<void> {
    const [ledger, coverage] = [this.#ledger, this.#coverage];
    const answers = this.#dice.percent(50) ? 0 : this.#dice.below(burst.length);
    const answered = (): Sent[] => burst.filter((sent) => this.#isAnswered(sent));
    await this.#host.until('some answers', () => answered().length >= answers);
    if (answers === 0) await sleep((this.#burstMs * this.#dice.below(100)) / 100);
    await this.#end('SIGKILL');
    coverage.add('Faults', 'SIGKILL');

    const hoursDown = HOURS_DOWN[count % HOURS_DOWN.length] ?? 0;
    await this.#start(hoursDown);
    // By now the dead process's last requests have been read too.
    const saved = burst.filter((sent) => this.#host.wasSaved(sent.exchange.id));
    const lost = burst.filter((sent) => !this.#isAnswered(sent) && !saved.includes(sent));
    for (const sent of burst) if (!lost.includes(sent)) ledger.judge(sent);
    coverage.add('In flight at a kill', 'saved', burst.length - answered().length - lost.length);
    coverage.add('In flight at a kill', 'no effect', lost.length);
    ledger.close();
    this.#model.pass(hoursDown);
    if (hoursDown > 0) return;

    for (const sent of saved) ledger.enterRepeat(sent);
    for (const sent of lost) ledger.enter(sent);
    const again = burst.filter((sent) => saved.includes(sent) || lost.includes(sent));
    for (const { exchange } of again) exchange.repeat();
    coverage.add('Faults', 'event repeated after a restart', again.length);
    await this.#settle(again);
  }

  #start(hoursLater = 0): Promise<void> {
    this.#clock.now = this.#model.now + hoursLater * HOUR;
    return this.#host.start(this.#clock.now);
  }

  async #end(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    this.#owed = [];
    this.#ledger.problems.push(...(await this.#host.stop(signal)));
  }

  #hasMetEveryMode(): boolean {
    const played = [...this.#model.games.values()].filter(({ moves }) => moves.length > 0);
    return MODES.every((mode) => played.some((game) => game.mode === mode));
  }

  #isAnswered(sent: Sent): boolean {
    return this.#ledger.repliesTo(sent).length > 0;
  }

  /** Discord has taken the reply, or has refused it for good. */
  #isOver(sent: Sent): boolean {
    return this.#ledger.repliesTo(sent).some(({ status = 500 }) => status < 429);
  }
}
