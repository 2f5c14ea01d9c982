import type { Day } from '../../engine/calendar.js';
import type { ChampionSettings } from '../champion/outcomes.js';
import type { PostSettings } from '../morning/outcomes.js';
import type { NightSettings } from '../night/outcomes.js';
import type { GameSummary, GameView, Name } from './board.js';

/** Everything that the bot does in a server on a schedule. */
export interface ServerSchedule {
  readonly zone: string;
  /** Null if the server has never set up a morning post. */
  readonly post: PostSettings | null;
  /** Null if game nights are off. */
  readonly night: NightSettings | null;
  readonly champion: ChampionSettings;
}

export interface Member {
  readonly id: string;
  readonly name: Name;
}

/** One page of those on a current leaderboard, highest first, and one of those taken off. */
export interface RankedMembers {
  readonly season: number;
  readonly ranked: readonly Member[];
  readonly unranked: readonly Member[];
  readonly page: number;
  readonly pages: number;
}

export interface SeasonQuestion {
  readonly season: number;
  /** Unranked members whose results in this season would be left out of it for good. */
  readonly leftOut: { readonly names: readonly Name[]; readonly count: number };
}

/** One of a member's finished games, as it counts in this server. */
export interface RankedGame {
  readonly gameId: number;
  readonly game: GameSummary;
  readonly day: Day;
  readonly won: boolean;
  readonly points: number;
  /** Whether it is on any board, and so can be voided. */
  readonly counts: boolean;
  readonly voided: boolean;
}

export interface MemberGames {
  readonly member: Member;
  readonly count: number;
  readonly page: number;
  readonly pages: number;
  /** Those of this page, newest first. */
  readonly games: readonly RankedGame[];
}

export interface MemberGame extends RankedGame {
  readonly member: Member;
  readonly game: GameView;
  /** The page of the member's games that it is on. */
  readonly page: number;
  readonly tookMs: number;
}
