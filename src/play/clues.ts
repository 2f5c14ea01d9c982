import { MODES } from '../engine/modes.js';
import { isOwn, type OwnRows } from '../engine/riddle.js';
import type { Row } from '../engine/score.js';
import type { StoredGame } from '../store/games.js';
import { riddleOf } from '../store/riddles.js';
import type { Services } from './context.js';

/** The scored rows that a game began with. Only a riddle has any. */
export function cluesOf({ store }: Services, { id, mode }: StoredGame): readonly Row[] {
  return MODES[mode].clues ? riddleOf(store, id).clues : [];
}

/** A riddle's clues and their shape, if a player typed them and the bot did not make them. */
export function ownRowsOf({ store }: Services, { id, mode }: StoredGame): OwnRows | undefined {
  const terms = MODES[mode].clues && riddleOf(store, id);
  return terms && isOwn(terms) ? terms : undefined;
}
