import type { Game, Race, Tournament } from './game.js';
import { type Intent, MINUTE, type Model, REFUSED, type Rule, type Verdict } from './model.js';
import { DRAFT_LINE } from './reading.js';
import { LEVELS, type Level } from './rules.js';

const MOST_RACERS = 50;
export const MOST_MISSED_MS = 30_000;

/** Refuses where a game, a race or a tournament holds the channel. */
export function channelTaken(model: Model, { channel }: Intent): Verdict | undefined {
  const [game, race] = [model.open.get(channel), model.openRaces.get(channel)];
  return game || race || model.openTournaments.has(channel)
    ? { refused: true, game, race }
    : undefined;
}

function beats(game: Game, other: Game): boolean {
  if (game.done?.how !== 'won') return false;
  if (other.done?.how !== 'won') return true;
  const [time, otherTime] = [game.done.at - game.startedAt, other.done.at - other.startedAt];
  return (game.moves.length - other.moves.length || time - otherTime) < 0;
}

/** Someone who has left has no board any more. */
function boardsOf({ racers }: Race): Game[] {
  return [...racers.values()].filter(({ onlyPlayer }) => onlyPlayer !== null);
}

export function endTournament(model: Model, tournament: Tournament, ending: string): void {
  tournament.ending = ending;
  model.openTournaments.delete(tournament.channel);
}

function settle(model: Model, race: Race): void {
  race.ending = 'settled';
  model.openRaces.delete(race.channel);
  const field = [...race.racers.values()].filter(({ moves }) => moves.length > 0);
  const { unranked } = model.server(race.server);
  const isRival = ({ onlyPlayer, leftUnranked }: Game): boolean =>
    onlyPlayer === null ? !leftUnranked : !unranked.has(onlyPlayer);
  const solved = ({ done }: Game): boolean => done?.how === 'won';
  for (const game of field.some(solved) ? field : []) {
    const place = 1 + field.filter((other) => beats(other, game)).length;
    const rivals = field.filter((other) => other !== game && isRival(other));
    race.places.set(game, { place, isRated: rivals.length > 0 && [game, ...rivals].some(solved) });
  }
  for (const game of boardsOf(race)) {
    const how = game.done?.how ?? 'lost';
    model.finish(game, how, how === 'given-up' ? game.onlyPlayer : null, race.endsAt);
  }
  // Whether a round that nobody joined ends it depends on what the bot missed, which is read later.
  const { tournament } = race;
  if (tournament && tournament.rounds.length === tournament.length) {
    endTournament(model, tournament, 'finished');
  }
}

export function settleDueRaces(model: Model): void {
  for (const race of model.openRaces.values()) if (race.endsAt <= model.now) settle(model, race);
}

/** For after a racer has joined, guessed, given up or left. */
export function noteProgress(model: Model, race: Race): void {
  const games = [...race.racers.values()];
  const soonest = Math.max(model.now, race.startedAt + MINUTE);
  const allDone = games.length > 1 && games.every(({ done }) => done);
  race.endsAt = allDone ? Math.min(race.deadline, soonest) : race.deadline;
  settleDueRaces(model);
}

type Terms = Pick<Tournament, 'server' | 'channel' | 'starter' | 'level' | 'minutes'>;

export function openRace(
  model: Model,
  terms: Terms,
  tournament?: Tournament,
  startedAt = model.now,
): Race {
  const { server, channel, starter, level, minutes } = terms;
  const id = model.races.size + 1;
  const deadline = startedAt + minutes * MINUTE;
  const race: Race = {
    ...{ id, server, channel, starter, level, tournament, startedAt, deadline },
    code: model.oracle.codeOf('races', id),
    endsAt: deadline,
    left: new Set(),
    ending: null,
    racers: new Map(),
    places: new Map(),
  };
  model.races.set(id, race);
  model.openRaces.set(channel, race);
  tournament?.rounds.push(race);
  return race;
}

function begin(model: Model, intent: Intent, asked: Intent['options']): Verdict {
  const { server, channel, player: starter } = intent;
  const refusal = server === 'dm' ? REFUSED : channelTaken(model, intent);
  if (refusal) return refusal;
  const level = (asked.level as Level) ?? model.server(server).level;
  const terms = { server, channel, starter, level, minutes: Number(asked.minutes ?? 5) };
  const length = Number(asked.rounds ?? 1);
  if (length === 1) return { race: openRace(model, terms), live: true, says: /The race ends/ };
  const tournament = {
    ...terms,
    id: model.tournaments.length + 1,
    length,
    rounds: [],
    ending: null,
  };
  model.tournaments.push(tournament);
  model.openTournaments.set(channel, tournament);
  return { race: openRace(model, terms, tournament), live: true, says: /round 1 of/ };
}

function inRace(rule: (model: Model, intent: Intent, race: Race, id: string) => Verdict): Rule {
  return (model, intent, id) => {
    const race = model.races.get(Number(intent.fields[0]));
    return race?.channel === intent.channel
      ? rule(model, intent, race, id)
      : { refused: true, race };
  };
}

/** The race that Call off or Stop would end, or whose ending it would make the last. */
function raceToEnd({ player, moderator }: Intent, named: Race): Race | undefined {
  const open = named.tournament?.ending === null ? named.tournament : undefined;
  const race = open?.rounds.at(-1) ?? named;
  const hasPlayed = (open?.rounds ?? [race]).some(
    ({ racers, left }) => racers.has(player) || left.has(player),
  );
  const isAlone = [...race.racers.keys()].every((racer) => racer === player);
  const isStarter = race.ending ? player === open?.starter : player === race.starter && isAlone;
  return (open || !race.ending) && (isStarter || (moderator && !hasPlayed)) ? race : undefined;
}

const start: Rule = (model, intent) => begin(model, intent, intent.options);

export const RACE_RULES: Record<string, Rule> = {
  '/race': start,
  race: start,
  'race-next': inRace((model, intent, { level, startedAt, deadline, tournament }) =>
    begin(model, intent, {
      level,
      minutes: (deadline - startedAt) / MINUTE,
      rounds: tournament?.length,
    }),
  ),
  // Whether a round waits for a tap depends on Discord's faults, so the store says if it began.
  'round-next': inRace((model, _, { tournament }, id) => {
    if (tournament?.ending) return { says: /The code was/ };
    const last = tournament?.rounds.at(-1);
    if (!tournament || !last?.ending || !model.oracle.wasSaved(id)) return REFUSED;
    const race = openRace(model, { ...tournament, starter: null }, tournament);
    return { race, live: true, says: new RegExp(`round ${tournament.rounds.length} of`) };
  }),
  'race-join': inRace((model, intent, race) => {
    const own = race.racers.get(intent.player);
    if (own) return { game: own, live: true };
    if (race.ending || race.left.has(intent.player) || race.racers.size >= MOST_RACERS) {
      return { refused: true, race };
    }
    const game = model.begin(intent, 'race', LEVELS[race.level], { race, code: race.code });
    race.racers.set(intent.player, game);
    noteProgress(model, race);
    return { game, live: true, says: model.forms.has(intent.player) ? /"1:keypad:/ : DRAFT_LINE };
  }),
  'race-ask-off': inRace((_, intent, race) =>
    raceToEnd(intent, race)
      ? { race, says: /Call off the race|Stop the tournament/ }
      : { refused: true, race },
  ),
  'race-off': inRace((model, intent, named) => {
    const race = raceToEnd(intent, named);
    if (!race) return { refused: true, race: named };
    if (race.tournament) endTournament(model, race.tournament, 'stopped');
    if (!race.ending) {
      Object.assign(race, { ending: 'void', endsAt: model.now });
      model.openRaces.delete(race.channel);
      for (const game of boardsOf(race)) model.finish(game, 'given-up', intent.player);
    }
    return { race, says: race.tournament ? /was stopped/ : /called off/ };
  }),
  'race-board': (model, { value }) => ({ game: model.games.get(Number(value)) }),
};
