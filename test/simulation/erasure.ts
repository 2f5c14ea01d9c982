import { rememberBoards } from './boards.js';
import type { Game } from './game.js';
import type { Model, Rule } from './model.js';
import { noteProgress } from './race-rules.js';

function dropWhere<Key, Value>(
  map: Map<Key, Value>,
  isTheirs: (value: Value, key: Key) => boolean,
): void {
  for (const [key, value] of map) if (isTheirs(value, key)) map.delete(key);
}

function removeName(game: Game, player: string): void {
  for (const role of ['starter', 'onlyPlayer', 'endedBy'] as const) {
    if (game[role] === player) game[role] = null;
  }
  for (const move of game.moves) if (move.player === player) move.player = null;
  game.results = game.results.filter((result) => result.player !== player);
  game.hintsAsked = game.hintsAsked.filter((hint) => hint.player !== player);
  game.drafts.delete(player);
}

function leaveRaces(model: Model, player: string): void {
  for (const each of model.tournaments) if (each.starter === player) each.starter = null;
  for (const race of model.races.values()) {
    if (race.starter === player) race.starter = null;
    const game = race.racers.get(player);
    if (!game) continue;
    game.done ??= { how: 'given-up', at: model.now };
    game.leftAs = `${player} until game ${model.gamesStarted}`;
    game.leftUnranked = model.server(race.server).unranked.has(player);
    removeName(game, player);
    race.left.add(player);
    const racers = [...race.racers];
    race.racers.clear();
    for (const [key, each] of racers)
      race.racers.set(each === game ? `game ${game.id}` : key, each);
    if (!race.ending) noteProgress(model, race);
  }
}

/** What has been announced keeps their place without their name, and so does each day's board. */
function leaveBoards(model: Model, player: string): void {
  for (const [id, { seasons, pastBoards }] of model.servers) {
    rememberBoards(model, id);
    for (const row of [seasons, ...pastBoards].flat()) if (row.player === player) row.player = null;
  }
  model.puzzleResults = model.puzzleResults.filter(
    (each) =>
      each.player !== player || !(each.voided || model.server(each.server).unranked.has(player)),
  );
  for (const each of model.puzzleResults) if (each.player === player) each.player = null;
}

/** Their private games and those of their DM go. Channels' games stay, without their name, and so do unrankings. */
export const erase: Rule = (model, { player }) => {
  for (const game of model.open.values()) {
    const isMaker = game.mode === 'challenge' && game.starter === player;
    if (isMaker || game.onlyPlayer === player) model.finish(game, 'given-up');
  }
  leaveBoards(model, player);
  for (const [key, { onlyPlayer, ending, moves }] of model.tries) {
    if (onlyPlayer === player && (ending || moves.length > 0)) model.spentTries.add(key);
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
  model.forms.delete(player);
  for (const game of [...model.finished, ...model.open.values()]) removeName(game, player);
  leaveRaces(model, player);
  for (const { morning } of model.servers.values()) morning.playedAt = 0;
  model.erased.add(player);
  return { says: /deleted/ };
};
