import { isSlowToJudge } from '../engine/game.js';
import { isPrivate, MODE_NAMES, type Mode } from '../engine/modes.js';
import { findGame, findOpenGame, type StoredGame } from '../store/games.js';
import type { Context, Place, Services } from './context.js';
import { idleAt } from './idle.js';
import { MODE_PLAY } from './modes/index.js';
import type { Contest } from './modes/mode-play.js';
import { nameIn } from './names.js';
import { isRefusal, type Refusal } from './outcomes/refusal.js';
import { barredFrom, mayEnd } from './permissions.js';
import { gameMustWait } from './unaided.js';
import { actorAsViewer } from './view.js';

/** Whether a private game is one that anyone in the actor's server may open. */
export function isOpenToServer({ place }: Context, game: StoredGame): boolean {
  const ended = game.ending !== null;
  return ended && MODE_PLAY[game.mode].contest !== null && game.serverId === place.serverId;
}

/** Whether a game may be posted in this place. One server never sees another's games. */
export function mayBeSharedIn({ serverId }: Place, game: StoredGame): boolean {
  return game.serverId === null || game.serverId === serverId;
}

/**
 * Finds the game that a button names. It must be this channel's, one of the actor's private games,
 * or a finished race board of this server.
 */
export function gameInReach(context: Context, gameId: number): StoredGame | Refusal {
  const game = findGame(context.services.store, gameId);
  if (!game) return { refused: 'game-over' };
  const inReach = isPrivate(game.mode)
    ? game.onlyPlayerId === context.actor.id || isOpenToServer(context, game)
    : game.channelId === context.place.channelId;
  return inReach ? game : { refused: 'old-button' };
}

export function contestIn(context: Context): ReturnType<Contest['inChannel']> {
  return MODE_NAMES.map((mode) => MODE_PLAY[mode].contest?.inChannel(context)).find(Boolean);
}

/** The channel's open game. In a contest, that is the actor's own. */
export function channelGame(context: Context): StoredGame | Refusal | undefined {
  const game = findOpenGame(context.services.store, context.place.channelId);
  if (game) return game;
  const contest = contestIn(context);
  return contest?.own ?? contest?.refusal;
}

/** The open game that a button names, or without one the channel's. */
export function openGame(context: Context, gameId?: number): StoredGame | Refusal {
  const game =
    gameId === undefined ? (channelGame(context) ?? noGame(context)) : gameInReach(context, gameId);
  if (isRefusal(game)) return game;
  return MODE_PLAY[game.mode].whyClosed(context, game) ?? gameMustWait(context, game) ?? game;
}

/** As `openGame`, where the actor is one of its codebreakers. */
export function playableGame(context: Context, gameId?: number): StoredGame | Refusal {
  const game = openGame(context, gameId);
  return isRefusal(game) ? game : (barredFrom(context, game) ?? game);
}

/** As `openGame`, where the actor may end it. */
export function endableGame(context: Context, gameId?: number): StoredGame | Refusal {
  const game = openGame(context, gameId);
  if (isRefusal(game) || mayEnd(context, game)) return game;
  const starter = nameIn(context.services, game, actorAsViewer(context), game.starterId);
  return { refused: 'may-not-end', starter, idleAt: idleAt(game) };
}

/** The actor's unfinished private games, the one last played first. */
export function privateGamesUnderWay(context: Context): StoredGame[] {
  return MODE_NAMES.flatMap((mode) => MODE_PLAY[mode].gameUnderWay(context) ?? []).sort(
    (a, b) => idleAt(b) - idleAt(a),
  );
}

/** The mode of the unfinished private game that the actor played last, if they have one. */
export function latestPrivateMode(context: Context): Mode | null {
  return privateGamesUnderWay(context)[0]?.mode ?? null;
}

export function noGame(context: Context): Refusal {
  return { refused: 'no-game', privateGame: latestPrivateMode(context) };
}

/** Whether a move in this channel's game takes long, so that others should go first. */
export function isSlowToPlayIn({ store }: Services, channelId: string): boolean {
  const game = findOpenGame(store, channelId);
  return game !== undefined && isSlowToJudge(game);
}
