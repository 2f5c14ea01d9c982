import type { Day } from '../../engine/calendar.js';
import type { Code } from '../../engine/code.js';
import type { Ending } from '../../engine/game.js';
import type { Rules } from '../../engine/rules.js';
import type { StoredGame } from '../../store/games.js';
import type { Context, Services, Viewer } from '../context.js';
import type { HintCost } from '../outcomes/coach.js';
import type { Refusal } from '../outcomes/refusal.js';

/** Ends a game, and stores what that means for everyone in it. */
export type Finish = (
  services: Services,
  game: StoredGame,
  ending: Ending,
  endedBy: string | null,
) => unknown;

/**
 * A set of private games on one code, such as a race. Together they occupy a channel. Each stays
 * open until all end at once, and then anyone in their server may open them.
 */
export interface Contest {
  /**
   * If a contest occupies the actor's channel, gives the actor's game in it, and the refusal for
   * starting anything else.
   */
  inChannel(context: Context): { own: StoredGame | undefined; refusal: Refusal } | undefined;
  /**
   * Called after each guess or giving up, with the ending that it would bring outside a contest.
   */
  recordMove(services: Services, game: StoredGame, ending: Ending | null): void;
  /** Whether the game takes no more guesses. */
  isDone(services: Services, game: StoredGame): boolean;
  /**
   * Settles one contest whose time is up, in this channel or in any. Returns true if there was one.
   */
  settleDue(services: Services, finish: Finish, channelId?: string): boolean;
}

/** What shared code asks of a mode, beyond its row in the engine's table. */
export interface ModePlay<Details = unknown> {
  /** A new game's code, where the player has not set it. Null leaves it open until the end. */
  chooseCode(services: Services, rules: Rules): Code | null;
  readonly contest: Contest | null;
  /** Why the game takes no guess, hint or give-up now, if it does not. */
  whyClosed(context: Context, game: StoredGame): Refusal | undefined;
  /**
   * The actor's unfinished private game of this mode, which is offered when the channel has none.
   */
  gameUnderWay(context: Context): StoredGame | undefined;
  /** The player's game in any server, if it is one that must be played without the bot's help. */
  unaidedGame(services: Services, playerId: string): number | undefined;
  /**
   * The player who loses if they give the game up. For anyone else, the game then does not count.
   */
  loserOnGivingUp(game: StoredGame, services: Services): string | null;
  /** What a player forfeits by their first hint, if anything. */
  hintCost(game: StoredGame): HintCost | null;
  /** The date that the game's results count for. */
  dayOfResult(services: Services, game: StoredGame): Day;
  /** Stores whatever the mode records at a game's end, besides each player's result. */
  recordEnd(services: Services, game: StoredGame): void;
  /** What this viewer is shown of the game besides its rows. It must never include a peg. */
  detailsFor(services: Services, game: StoredGame, viewer: Viewer): Details;
}
