import type { RoleProblem } from '../../engine/champion.js';
import type { Winners } from '../rankings/outcomes.js';

export interface ChampionSettings {
  readonly isOn: boolean;
  /** Null until the bot has made it. */
  readonly roleId: string | null;
  /** Those whom it has been given to. */
  readonly holders: Winners | null;
  /** Whether there is still something to make, give or take back. */
  readonly isPending: boolean;
  readonly problem: RoleProblem | null;
}
