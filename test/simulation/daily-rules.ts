import type { Game } from './game.js';
import { HOUR, type Intent, type Model, type Rule } from './model.js';
import { LEVELS } from './rules.js';

const DAY = 24 * HOUR;

type Asker = Pick<Intent, 'player' | 'server'>;

/** Only a server has a time zone. Elsewhere, the player's latest try lends one. */
function zoneOf(model: Model, { player, server }: Asker): number {
  const latest = /^(dm|group)/.test(server) ? model.latestTries.get(player) : undefined;
  return latest?.hoursAhead ?? model.server(server).hoursAhead;
}

export function hasLapsed(model: Model, { day = '', hoursAhead }: Game): boolean {
  return hoursAhead !== undefined && day < model.dayAt(hoursAhead, model.now - DAY);
}

/** Today's try, or else yesterday's if it is under way. */
export function puzzleOf(model: Model, asker: Asker): Game | undefined {
  const [today, earlier] = [model.now, model.now - DAY].map((time) =>
    model.tries.get(`${asker.player} ${model.dayAt(zoneOf(model, asker), time)}`),
  );
  if (today || !earlier || earlier.ending || hasLapsed(model, earlier)) return today;
  return earlier.moves.length > 0 || !model.isIdle(earlier) ? earlier : undefined;
}

/** Gives the puzzles that it closed. */
export function closeLapsedPuzzles(model: Model): Game[] {
  const lapsed = [...model.tries.values()].filter(
    (game) => !game.ending && game.moves.length > 0 && hasLapsed(model, game),
  );
  for (const game of lapsed) model.finish(game, 'lost');
  return lapsed;
}

const daily: Rule = (model, intent) => {
  const { value, server, player } = intent;
  const hoursAhead = zoneOf(model, intent);
  const day = model.dayAt(hoursAhead);
  const key = `${player} ${day}`;
  let game = puzzleOf(model, intent);
  if (!game) {
    if (model.spentTries.has(key)) return { refused: true, says: /had your try/ };
    game = model.begin(intent, 'daily', LEVELS.normal, { day, hoursAhead });
    model.latestTries.set(player, game);
    if (!model.puzzles.has(day)) model.puzzles.set(day, game.code);
    game.code = model.puzzles.get(day) ?? null;
    model.tries.set(key, game);
  }
  const servers = model.entries.get(key) ?? new Set();
  if (game.day === day && !servers.has(server)) model.creditPuzzle(game, server);
  model.entries.set(key, servers.add(server));
  model.server(server).morning.playedAt = model.now;
  if (value === undefined || game.ending) return { game, live: true };
  return model.play(intent, game, value);
};

export const DAILY_RULES: Record<string, Rule> = { '/daily': daily, daily };
