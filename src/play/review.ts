import { MODES } from '../engine/modes.js';
import { bareRows, type Row } from '../engine/score.js';
import type { Position, Review } from '../solver/types.js';
import { findGame, type StoredGame } from '../store/games.js';
import { turnsPlayedAsHinted } from '../store/hints.js';
import {
  lastFinishedGameId,
  lastPlayedGameId,
  playedGames,
  resultsOfGame,
} from '../store/results.js';
import { commit } from './commit.js';
import type { Context, Services, Viewer } from './context.js';
import { isOpenToServer, mayBeSharedIn } from './find-game.js';
import { closeLapsedPuzzlesOf } from './modes/daily/lapse.js';
import type { GameReview, PastGame, ReviewedRow, RiddleLast } from './outcomes/coach.js';
import { isRefusal, type Refusal } from './outcomes/refusal.js';
import { actorAsViewer, summaryOf, viewOf } from './view.js';

/** The list has as many games as one of Discord's menus holds. */
const MOST_PAST_GAMES = 25;

/** A finished game of this channel, or one of the actor's own from anywhere. */
export function reviewableGame(context: Context, gameId: number): StoredGame | Refusal {
  const {
    services: { store },
    actor,
    place,
  } = context;
  const game = findGame(store, gameId);
  if (!game) return { refused: 'nothing-to-review' };
  if (!game.ending) return { refused: 'game-not-over' };
  const inReach =
    game.channelId === place.channelId ||
    isOpenToServer(context, game) ||
    resultsOfGame(store, game.id).some(({ playerId }) => playerId === actor.id);
  if (!inReach) return { refused: 'old-button' };
  return game.moves.length === 0 || MODES[game.mode].clues
    ? { refused: 'nothing-to-review' }
    : game;
}

function accuraciesOf(game: StoredGame, rows: readonly ReviewedRow[]): GameReview['accuracies'] {
  return [...new Set(game.moves.map((move) => move.playerId))].map((playerId) => {
    const own = rows.filter((_, turn) => game.moves[turn]?.playerId === playerId);
    const sum = own.reduce((total, row) => total + row.accuracy, 0);
    return { player: own[0]?.player ?? null, accuracy: sum / own.length };
  });
}

function reviewFor(
  services: Services,
  stored: StoredGame,
  grades: Review,
  viewer: Viewer,
): GameReview {
  const game = viewOf(services, stored, viewer);
  const rows = game.rows.flatMap((row, turn): ReviewedRow[] => {
    const graded = grades.rows[turn];
    if (!graded) return [];
    return [
      { guess: null, ...row, ...graded, better: game.shows === 'pegs' ? graded.better : null },
    ];
  });
  const shareable = mayBeSharedIn(viewer.place, stored);
  const accuracies = accuraciesOf(stored, rows);
  const { player, place } = viewer;
  const latest = player
    ? playedGames(services.store, { serverId: place.serverId, playerId: player.id, most: 2 })
    : [];
  const hasOthers = latest.some(({ gameId }) => gameId !== stored.id);
  return { game, exact: grades.exact, rows, accuracies, shareable, earlier: false, hasOthers };
}

/** The position that the solver would review if the game had these rows. */
export function positionAfter({ mode, rules }: StoredGame, rows: readonly Row[]): Position {
  // The bot has no limit on its guesses.
  const guessesLeft = MODES[mode].codebreaker === 'bot' ? undefined : rules.guesses - rows.length;
  return { shape: rules, rows: bareRows(rows), guessesLeft };
}

async function gradeGame(
  context: Context,
  gameId: number,
): Promise<{ game: StoredGame; grades: Review } | Refusal> {
  const game = reviewableGame(context, gameId);
  if (isRefusal(game)) return game;
  const hinted = turnsPlayedAsHinted(context.services.store, game.id);
  const position = { ...positionAfter(game, game.moves), hinted };
  const grades = await context.services.solver.review(context.actor.id, position);
  return grades.kind === 'busy' ? { refused: 'busy' } : { game, grades };
}

export async function reviewGame(context: Context, gameId: number): Promise<GameReview | Refusal> {
  const graded = await gradeGame(context, gameId);
  if (isRefusal(graded)) return graded;
  return reviewFor(context.services, graded.game, graded.grades, actorAsViewer(context));
}

/** The actor's latest games in this place. A game has no result while its code is secret. */
export function pastGames(context: Context): PastGame[] {
  const { services, actor, place } = context;
  const where = { serverId: place.serverId, playerId: actor.id, most: MOST_PAST_GAMES };
  return playedGames(services.store, where).flatMap(({ gameId, day }) => {
    const game = findGame(services.store, gameId);
    return game ? { game: summaryOf(services, game, actorAsViewer(context)), day } : [];
  });
}

/** The actor's last finished game that has a guess in it, unless they finished a riddle last. */
export async function reviewLastGame(context: Context): Promise<GameReview | RiddleLast | Refusal> {
  const { services, actor } = context;
  closeLapsedPuzzlesOf(services, actor.id);
  const lastId = lastFinishedGameId(services.store, actor.id);
  const last = lastId === undefined ? undefined : findGame(services.store, lastId);
  if (last && MODES[last.mode].clues) return { riddleId: last.id, games: pastGames(context) };
  const gameId = lastPlayedGameId(services.store, actor.id);
  if (gameId === undefined) return { refused: 'nothing-to-review' };
  const review = await reviewGame(context, gameId);
  return isRefusal(review) ? review : { ...review, earlier: gameId !== lastId };
}

/** The review as everyone in the place may see it, under the name that the actor has there. */
export async function shareReview(context: Context, gameId: number): Promise<GameReview | Refusal> {
  const graded = await gradeGame(context, gameId);
  if (isRefusal(graded)) return graded;
  const everyone = { player: null, place: context.place };
  return commit(context, () => reviewFor(context.services, graded.game, graded.grades, everyone));
}
