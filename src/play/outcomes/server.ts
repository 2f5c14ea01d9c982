import type { ServerSettings } from '../../engine/settings.js';
import type { Winners } from '../rankings/outcomes.js';
import type { Name } from './board.js';

export interface ServerState {
  readonly settings: ServerSettings;
  readonly unranked: readonly { readonly id: string; readonly name: Name }[];
}

export interface SeasonEnd {
  readonly season: number;
  readonly winners: Winners | null;
}
