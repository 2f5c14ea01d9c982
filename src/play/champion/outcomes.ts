import type { RoleProblem } from '../../engine/champion.js';
import type { Winners } from '../rankings/outcomes.js';

export interface ChampionSettings {
  readonly isOn: boolean;
  /** Null until the bot has made the role. */
  readonly roleId: string | null;
  /** The players who have been given the role. */
  readonly holders: Winners | null;
  /** Whether the role has yet to be made, given to a winner or taken from a former one. */
  readonly isPending: boolean;
  readonly problem: RoleProblem | null;
}
