import type { Game, Race } from './game.js';
import { type Intent, MINUTE, type Model, REFUSED, type Rule, type Verdict } from './model.js';
import { LEVELS, type Level } from './rules.js';

const MOST_RACERS = 50;
export const MOST_MISSED_MS = 30_000;

/** Refuses where a game or a race holds the channel. */
export function channelTaken(model: Model, { channel }: Intent): Verdict | undefined {
  const [game, race] = [model.open.get(channel), model.openRaces.get(channel)];
  return game || race ? { refused: true, game, race } : undefined;
}

function beats(game: Game, other: Game): boolean {
  if (game.done?.how !== 'won') return false;
  if (other.done?.how !== 'won') return true;
  const [time, otherTime] = [game.done.at - game.startedAt, other.done.at - other.startedAt];
  return (game.moves.length - other.moves.length || time - otherTime) < 0;
}

/** Someone who has left has no board any more. */
function boardsOf({ racers }: Race): Game[] {
  return [...racers.values()].filter(({ sole }) => sole !== null);
}

function settle(model: Model, race: Race): void {
  race.ending = 'settled';
  model.openRaces.delete(race.channel);
  const field = [...race.racers.values()].filter(({ moves }) => moves.length > 0);
  const { unranked } = model.server(race.server);
  const isRival = ({ sole, leftUnranked }: Game): boolean =>
    sole === null ? !leftUnranked : !unranked.has(sole);
  const solved = ({ done }: Game): boolean => done?.how === 'won';
  for (const game of field.some(solved) ? field : []) {
    const place = 1 + field.filter((other) => beats(other, game)).length;
    const rivals = field.filter((other) => other !== game && isRival(other));
    race.places.set(game, { place, isRated: rivals.length > 0 && [game, ...rivals].some(solved) });
  }
  for (const game of boardsOf(race)) {
    const how = game.done?.how ?? 'lost';
    model.finish(game, how, how === 'given-up' ? game.sole : null, race.endsAt);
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

function begin(model: Model, intent: Intent, level: unknown, minutes: unknown = 5): Verdict {
  const { server, channel, player } = intent;
  const refusal = server === 'dm' ? REFUSED : channelTaken(model, intent);
  if (refusal) return refusal;
  const id = model.races.size + 1;
  const deadline = model.now + Number(minutes) * MINUTE;
  const race: Race = {
    id,
    server,
    channel,
    starter: player,
    level: (level as Level) ?? model.server(server).level,
    code: model.oracle.codeOf('races', id),
    startedAt: model.now,
    deadline,
    endsAt: deadline,
    left: new Set(),
    ending: null,
    racers: new Map(),
    places: new Map(),
  };
  model.races.set(id, race);
  model.openRaces.set(channel, race);
  return { race, live: true, says: /The race ends/ };
}

function inRace(rule: (model: Model, intent: Intent, race: Race) => Verdict): Rule {
  return (model, intent) => {
    const race = model.races.get(Number(intent.fields[0]));
    return race?.channel === intent.channel ? rule(model, intent, race) : { refused: true, race };
  };
}

function mayCallOff(
  { player, moderator }: Intent,
  { starter, racers, left, ending }: Race,
): boolean {
  const isAlone = [...racers.keys()].every((racer) => racer === player);
  return (
    !ending &&
    ((player === starter && isAlone) || (moderator && !racers.has(player) && !left.has(player)))
  );
}

const start: Rule = (model, intent) =>
  begin(model, intent, intent.options.level, intent.options.minutes);

export const RACE_RULES: Record<string, Rule> = {
  '/race': start,
  race: start,
  'race-next': inRace((model, intent, { level, startedAt, deadline }) =>
    begin(model, intent, level, (deadline - startedAt) / MINUTE),
  ),
  'race-join': inRace((model, intent, race) => {
    const own = race.racers.get(intent.player);
    if (own) return { game: own, live: true };
    if (race.ending || race.left.has(intent.player) || race.racers.size >= MOST_RACERS) {
      return { refused: true, race };
    }
    const game = model.begin(intent, 'race', LEVELS[race.level], { race, code: race.code });
    race.racers.set(intent.player, game);
    noteProgress(model, race);
    return { game, live: true, says: model.forms.has(intent.player) ? /"1:keypad:/ : /Your guess/ };
  }),
  'race-ask-off': inRace((_, intent, race) =>
    mayCallOff(intent, race) ? { race, says: /Call off the race/ } : { refused: true, race },
  ),
  'race-off': inRace((model, intent, race) => {
    if (!mayCallOff(intent, race)) return { refused: true, race };
    Object.assign(race, { ending: 'void', endsAt: model.now });
    model.openRaces.delete(race.channel);
    for (const game of boardsOf(race)) model.finish(game, 'given-up', intent.player);
    return { race, says: /called off/ };
  }),
  'race-board': (model, { value }) => ({ game: model.games.get(Number(value)) }),
};
