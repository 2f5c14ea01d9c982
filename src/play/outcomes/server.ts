import type { Winners } from '../rankings/outcomes.js';
import type { Name } from './board.js';

export interface Member {
  readonly id: string;
  readonly name: Name;
}

/** One page of those on a current leaderboard, highest first, and one of those taken off. */
export interface RankedMembers {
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

export interface SeasonEnd {
  readonly season: number;
  readonly winners: Winners | null;
}
