import type { Day } from '../../../engine/calendar.js';
import { MODES } from '../../../engine/modes.js';
import { drawCode, LEVELS } from '../../../engine/rules.js';
import { suggestGuesses } from '../../../engine/typing/suggest.js';
import { dayOfTry, enterTry, insertTry, puzzleCode } from '../../../store/dailies.js';
import type { StoredGame } from '../../../store/games.js';
import { findHold } from '../../../store/holds.js';
import { playedOf } from '../../board.js';
import { commitOpening } from '../../commit.js';
import type { Context } from '../../context.js';
import { playTyped } from '../../guess.js';
import { beginGame } from '../../new-game.js';
import type { Played } from '../../outcomes/keypad.js';
import { isRefusal, type Refusal } from '../../outcomes/refusal.js';
import { creditDaily } from '../../rankings/credit.js';
import { dailyUnderWay, isOver, puzzleDay, puzzleZone, tryOn } from './calendar.js';
import { closeLapsedPuzzlesOf } from './lapse.js';
import type { DailyState } from './outcomes.js';

const RULES = LEVELS[MODES.daily.fixedLevel];

function beginTry(context: Context, day: Day): StoredGame | Refusal {
  const { services, actor, place } = context;
  const { store } = services;
  if (findHold(store, { kind: 'puzzle', scope: day }, actor.id)) return { refused: 'daily-spent' };
  const code = puzzleCode(store, day, drawCode(RULES, services.random));
  const game = beginGame(context, { mode: 'daily', rules: RULES, code, onlyPlayerId: actor.id });
  const zone = puzzleZone(services, actor.id, place);
  insertTry(store, { playerId: actor.id, day, gameId: game.id, zone });
  // The game is read again, because whether it is ranked depends on the try that was just stored.
  return tryOn(services, actor.id, day) ?? game;
}

/** Opens the player's puzzle, makes it count in this server, and plays `typed` if it is open. */
export function playDaily(context: Context, typed?: string): DailyState | Refusal {
  const { services, actor, place } = context;
  const { store } = services;
  closeLapsedPuzzlesOf(services, actor.id);
  return commitOpening(context, (): DailyState | Refusal => {
    const day = puzzleDay(services, actor.id, place);
    const game =
      dailyUnderWay(services, actor.id, place) ??
      tryOn(services, actor.id, day) ??
      beginTry(context, day);
    if (isRefusal(game)) return game;
    // Zones lie up to 26 hours apart, so today's try can have lapsed where it was begun.
    if (!game.ending && isOver(services, game)) return { refused: 'daily-over' };
    const overdue = dayOfTry(store, game.id) !== day;
    // A player who finishes yesterday's puzzle here has used /daily here today, so today's puzzle
    // will count in this server too.
    const entered = enterTry(store, actor.id, day, place.serverId);
    if (entered && !overdue) creditDaily(store, place.serverId, game);
    const played: Played | Refusal =
      typed === undefined || game.ending
        ? playedOf(context, game)
        : playTyped(context, game, typed);
    if (isRefusal(played)) return played;
    const unplayed = typed !== undefined && game.ending !== null;
    const note = unplayed ? 'finished' : overdue && !played.board.ending ? 'overdue' : null;
    return { ...played, note };
  });
}

export function suggestForDaily({ actor }: Context, typed: string): string[] {
  return suggestGuesses(typed, RULES, actor.vocabulary);
}
