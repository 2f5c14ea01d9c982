import type { LoggedRequest, StandIn } from '../../src/playground/discord/stand-in.js';
import type { Game, Race, Tournament } from './game.js';
import type { Host } from './host.js';
import { MINUTE, type Model } from './model.js';
import { endTournament, openRace, settleDueRaces } from './race-rules.js';
import { codesIn, isOfTournament, textOf } from './reading.js';
import type { Finding, Look } from './screens.js';

const BREAK_MS = 30_000;
const WAIT_FOR_TAP_MS = 5 * MINUTE;
/** A longer table ends in a count of the rest. */
const ROWS_COMPARED = 20;

/** The points of each line of the table after a round, from the top. */
function pointsAfter({ rounds }: Tournament, last: Race): number[] {
  const totals = new Map<string, number>();
  for (const race of rounds.filter(({ id, ending }) => id <= last.id && ending === 'settled')) {
    const field = [...race.racers.values()].filter(({ moves }) => moves.length > 0);
    const placeOf = (game: Game): number => race.places.get(game)?.place ?? 0;
    for (const game of field) {
      const behind = field.filter((other) => placeOf(other) > placeOf(game)).length;
      const racer = game.onlyPlayer ?? game.leftAs ?? '';
      totals.set(racer, (totals.get(racer) ?? 0) + (game.done?.how === 'won' ? 1 + behind : 0));
    }
  }
  return [...totals.values()].sort((a, b) => b - a).slice(0, ROWS_COMPARED);
}

/** Whether a text is this round's ending, with its code and the table as it then stood. */
function showsEnding(text: string, tournament: Tournament, race: Race): boolean {
  const number = tournament.rounds.indexOf(race) + 1;
  const [code] = codesIn(/The code was [^\n"]*/.exec(text)?.[0] ?? '');
  const points = [...text.matchAll(/ · (\d+) points?/g)].map(([, each]) => Number(each));
  return (
    race.ending !== null &&
    code === race.code &&
    text.includes(`ound ${number} of ${tournament.length}`) &&
    String(points.slice(0, ROWS_COMPARED)) === String(pointsAfter(tournament, race))
  );
}

/** Whether a round's message shows all that is so now. */
function isCurrent(text: string, tournament: Tournament, race: Race): boolean {
  if (!race.ending) return text.includes(`1:race-join:${race.id}"`);
  const isLast = race === tournament.rounds.at(-1);
  const mayHaveWinner = isLast && tournament.ending !== null && tournament.ending !== 'stopped';
  return (
    showsEnding(text, tournament, race) &&
    /Round \d+ starts/.test(text) === (isLast && !tournament.ending) &&
    /wins the tournament|tie for first|nobody scored/.test(text) === mayHaveWinner
  );
}

/**
 * When a round starts by itself depends on Discord's faults, which no model can know. So this takes
 * each such step from the store, holds it to the rules, and checks what the messages show.
 */
export class Tournaments {
  readonly #discord: StandIn;
  readonly #model: Model;
  readonly #host: Host;
  readonly #met: (what: string) => void;
  readonly #unchecked: string[] = [];

  constructor(discord: StandIn, model: Model, host: Host, met: (what: string) => void) {
    this.#discord = discord;
    this.#model = model;
    this.#host = host;
    this.#met = met;
  }

  witness({ body }: LoggedRequest): void {
    if (isOfTournament(textOf(body))) this.#unchecked.push(textOf(body));
  }

  /** Call it once the bot has nothing due. Gives the rounds that it has begun, and any faults. */
  catchUp(): { begun: Race[]; faults: string[] } {
    const model = this.#model;
    const faults: string[] = [];
    const begun = this.#host.racesAfter(model.races.size).flatMap(({ id, channel, startedAt }) => {
      const tournament = model.openTournaments.get(channel);
      const last = tournament?.rounds.at(-1);
      if (!tournament || !last?.ending || startedAt < last.endsAt + BREAK_MS) {
        faults.push(`Race ${id} began when no round was due`);
        return [];
      }
      this.#met('round that started by itself');
      const race = openRace(model, { ...tournament, starter: null }, tournament, startedAt);
      settleDueRaces(model);
      return race;
    });
    for (const tournament of model.openTournaments.values()) {
      const ending = this.#host.endingOf(tournament.id);
      const last = tournament.rounds.at(-1) as Race;
      if (ending === null) continue;
      const isRight =
        ending === 'lapsed'
          ? model.now >= last.endsAt + WAIT_FOR_TAP_MS
          : ending === 'deserted' && last.racers.size === 0;
      if (!isRight || !last.ending) faults.push(`Tournament ${tournament.id} ended as ${ending}`);
      endTournament(model, tournament, ending);
    }
    return { begun, faults };
  }

  /** A message may be late, but never shows a round's code early or a table that never was. */
  takeFaults(): string[] {
    const isTrue = (text: string): boolean =>
      text.includes('The code was')
        ? this.#model.tournaments.some((each) =>
            each.rounds.some((race) => showsEnding(text, each, race)),
          )
        : codesIn(text.replace(/"1:[a-z-]+:\d+|"nonce":"[\w-]+/g, ' ')).length === 0;
    const wrong = this.#unchecked.splice(0).filter((text) => !isTrue(text));
    return wrong.map((text) => `A tournament's message is wrong: ${text}`);
  }

  takeLooks(): Look[] {
    return this.#model.tournaments.flatMap((tournament) =>
      tournament.rounds.map((race) => () => this.#lookAt(tournament, race)),
    );
  }

  #lookAt(tournament: Tournament, race: Race): Finding[] {
    const id = this.#host.lowestEditable(race.id, this.#model.now);
    if (!id) return [];
    const text = textOf(this.#discord.message(id));
    const isFinal = tournament.ending && race === tournament.rounds.at(-1);
    const kind = isFinal ? 'final table' : race.ending ? "round's ending" : "round's card";
    const fault = `The ${kind} of race ${race.id} (${tournament.ending}) is out of date: ${text}`;
    return [isCurrent(text, tournament, race) ? { kind } : { kind, fault }];
  }
}
