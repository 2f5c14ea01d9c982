import { MODES } from '../engine/modes.js';
import type { Row } from '../engine/score.js';
import type { StoredGame } from '../store/games.js';
import { riddleOf } from '../store/riddles.js';
import type { Services } from './context.js';

/** The scored rows that a game began with. Most have none. */
export function cluesOf({ store }: Services, { id, mode }: StoredGame): readonly Row[] {
  return MODES[mode].clues ? riddleOf(store, id).clues : [];
}
