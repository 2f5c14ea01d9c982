import type { Game } from './game.js';
import type { Model, Rule } from './model.js';

function dropWhere<Key, Value>(
  map: Map<Key, Value>,
  isTheirs: (value: Value, key: Key) => boolean,
): void {
  for (const [key, value] of map) if (isTheirs(value, key)) map.delete(key);
}

function removeName(game: Game, player: string): void {
  for (const role of ['starter', 'sole', 'endedBy'] as const) {
    if (game[role] === player) game[role] = null;
  }
  for (const move of game.moves) if (move.player === player) move.player = null;
  game.results = game.results.filter((result) => result.player !== player);
  game.hintsAsked = game.hintsAsked.filter((hint) => hint.player !== player);
  game.drafts.delete(player);
}

function leaveRaces(model: Model, player: string): void {
  for (const race of model.races.values()) {
    if (race.starter === player) race.starter = null;
    // They have seen keys, and could come back as somebody new.
    if (!race.ending && race.racers.get(player)?.moves.length) race.takesEntries = false;
    race.racers.delete(player);
    race.places.delete(player);
  }
}

/** Their private games and those of their DM go. Channels' games stay, without their name. */
export const erase: Rule = (model, { player }) => {
  for (const game of model.open.values()) {
    const isMaker = game.mode === 'challenge' && game.starter === player;
    if (isMaker || game.sole === player) model.finish(game, 'given-up');
  }
  const isTheirs = ({ starter, channel, server }: Game): boolean =>
    starter === player && (channel === null || server === 'dm');
  for (const games of [model.open, model.solos, model.tries, model.latestTries]) {
    dropWhere(games, isTheirs);
  }
  for (const games of [model.games, model.riddles]) dropWhere(games, isTheirs);
  dropWhere(model.latest, (games) => games.some(isTheirs));
  dropWhere(model.entries, (_, key) => key.startsWith(`${player} `));
  dropWhere(model.invitations, ({ maker, opponent }) => [maker, opponent].includes(player));
  model.solves.delete(player);
  model.solvedPuzzles = model.solvedPuzzles.filter(({ game }) => !isTheirs(game));
  for (const game of [...model.finished, ...model.open.values()]) removeName(game, player);
  leaveRaces(model, player);
  for (const { unranked, leftOut, morning } of model.servers.values()) {
    for (const players of [unranked, ...leftOut.values()]) players.delete(player);
    morning.playedAt = 0;
  }
  model.erased.add(player);
  return { says: /deleted/ };
};
