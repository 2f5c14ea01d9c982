import { DAY_MS } from '../../engine/calendar.js';
import { MODE_NAMES, MODES } from '../../engine/modes.js';
import { LEVEL_NAMES } from '../../engine/rules.js';
import { findGame, type StoredGame } from '../../store/games.js';
import { findName } from '../../store/players.js';
import { type Result, recentResults } from '../../store/results.js';
import { revise } from '../../store/revisions.js';
import type { Context } from '../context.js';
import { tryOn } from '../modes/daily/calendar.js';
import type { GameView } from '../outcomes/board.js';
import { isRefusal, type Refusal } from '../outcomes/refusal.js';
import type { MemberGame, MemberGames, RankedGame } from '../outcomes/server.js';
import { administer, notAdmin } from '../permissions.js';
import { viewOf } from '../view.js';
import { setVoided } from './credit.js';
import { MENU_PAGE_SIZE, pagingOf } from './paging.js';

/** A moderator can look back far enough to see all of last month. */
const RECENT_MS = 62 * DAY_MS;
const RANKED = [...LEVEL_NAMES, ...MODE_NAMES.filter((mode) => MODES[mode].points !== 'none')];

function resultsOf({ services, place }: Context, playerId: string): Result[] {
  const since = services.clock() - RECENT_MS;
  return recentResults(services.store, { serverId: place.serverId, playerId, since }, RANKED);
}

/** A daily's pegs would spoil it for a moderator who has not finished that puzzle. */
function rankedGame(context: Context, result: Result): RankedGame & { readonly game: GameView } {
  const { services, actor, place } = context;
  const { gameId, day, outcome, points, voided } = result;
  const stored = findGame(services.store, gameId) as StoredGame;
  const isDaily = result.serverId === null;
  const knowsCode = isDaily && Boolean(tryOn(services, actor.id, day)?.ending);
  const won = outcome === 'won';
  return {
    gameId,
    game: viewOf(services, stored, { player: null, place, knowsCode }),
    day,
    won,
    points,
    counts: won && (isDaily || points > 0),
    voided: voided === 1,
  };
}

export function showMemberGames(
  context: Context,
  playerId: string,
  wanted: number,
): MemberGames | Refusal {
  const refusal = notAdmin(context);
  if (refusal) return refusal;
  const results = resultsOf(context, playerId);
  const { page, pages, first } = pagingOf(results.length, MENU_PAGE_SIZE, wanted);
  const listed = results.slice(first, first + MENU_PAGE_SIZE);
  const name = findName(context.services.store, context.place.serverId, playerId);
  return {
    member: { id: playerId, name },
    count: results.length,
    page,
    pages,
    games: listed.map((result) => rankedGame(context, result)),
  };
}

function resultIn(
  context: Context,
  playerId: string,
  gameId: number,
): (Result & { readonly page: number }) | Refusal {
  const results = resultsOf(context, playerId);
  const index = results.findIndex((each) => each.gameId === gameId);
  const result = results[index];
  return result
    ? { ...result, page: Math.floor(index / MENU_PAGE_SIZE) }
    : { refused: 'result-gone' };
}

export function showMemberGame(
  context: Context,
  playerId: string,
  gameId: number,
): MemberGame | Refusal {
  const result = notAdmin(context) ?? resultIn(context, playerId, gameId);
  if (isRefusal(result)) return result;
  const { store } = context.services;
  const { startedAt, moves } = findGame(store, gameId) as StoredGame;
  return {
    ...rankedGame(context, result),
    member: { id: playerId, name: findName(store, context.place.serverId, playerId) },
    page: result.page,
    tookMs: (moves.at(-1)?.playedAt ?? startedAt) - startedAt,
  };
}

/** Voids one member's result in this server, or undoes that. */
export function voidResult(
  context: Context,
  playerId: string,
  gameId: number,
  voided: boolean,
): MemberGame | Refusal {
  return administer(context, () => {
    const result = resultIn(context, playerId, gameId);
    if (isRefusal(result)) return result;
    if (!rankedGame(context, result).counts) return { refused: 'old-button' };
    setVoided(context.services.store, context.place.serverId, result, voided ? 1 : 0);
    revise(context.services.store, { kind: 'game', id: gameId });
    return showMemberGame(context, playerId, gameId);
  });
}
