import type { Day } from '../engine/calendar.js';
import { drawCode, LEVELS } from '../engine/rules.js';
import { suggestGuesses } from '../engine/typing/suggest.js';
import { dayOfTry, enterTry, insertTry, puzzleCode } from '../store/dailies.js';
import type { StoredGame } from '../store/games.js';
import { claimWelcome } from '../store/players.js';
import { serverSettings } from '../store/servers.js';
import { dailyUnderWay, today, tryOn } from './access.js';
import { boardOf } from './board.js';
import { playTyped } from './guess.js';
import { draftsOf } from './keypad.js';
import { type DailyState, isRefusal, type Played, type Refusal } from './outcomes.js';
import { creditDaily } from './rankings/credit.js';
import { commit, type Seat } from './seat.js';
import { beginPrivateGame } from './start.js';

const RULES = LEVELS.normal;

function beginTry(seat: Seat, day: Day): StoredGame {
  const { store, playerId } = seat;
  const code = puzzleCode(store, day, drawCode(RULES, seat.random));
  const game = beginPrivateGame(seat, { mode: 'daily', rules: RULES, code });
  const { zone } = serverSettings(store, seat.serverId);
  insertTry(store, { playerId, day, gameId: game.id, zone });
  return game;
}

/** Opens the player's puzzle, makes it count in this server, and plays `typed` if it is open. */
export function playDaily(seat: Seat, typed?: string): DailyState | Refusal {
  return commit(seat, (): DailyState | Refusal => {
    const day = today(seat);
    const game = dailyUnderWay(seat) ?? tryOn(seat, day) ?? beginTry(seat, day);
    const overdue = dayOfTry(seat.store, game.id) !== day;
    // Finishing yesterday's puzzle here is running /daily here today, so today's will count too.
    const entered = enterTry(seat.store, seat.playerId, day, seat.serverId);
    if (entered && !overdue) creditDaily(seat, seat.serverId, day, game);
    const played: Played | Refusal =
      typed === undefined || game.ending
        ? { board: boardOf(seat, game), newcomer: claimWelcome(seat.store, seat.playerId) }
        : playTyped(seat, game, typed);
    if (isRefusal(played)) return played;
    const unplayed = typed !== undefined && game.ending !== null;
    const note = unplayed ? 'finished' : overdue && !played.board.ending ? 'overdue' : null;
    return { ...played, drafts: draftsOf(seat, game), notice: null, note };
  });
}

export function suggestForDaily(seat: Seat, typed: string): string[] {
  return suggestGuesses(typed, RULES, seat.vocabulary);
}
