import { type Grade, makeClues, parseClues, type RiddleTerms } from '../engine/riddle.js';
import type { Store } from './store.js';

export function insertRiddle(
  store: Store,
  gameId: number,
  playerId: string,
  terms: RiddleTerms,
): void {
  store
    .sql('INSERT INTO riddles (game_id, player_id, level, grade, clues) VALUES (?, ?, ?, ?, ?)')
    .run(gameId, playerId, terms.level, terms.grade, makeClues(terms.clues));
}

export function riddleOf(store: Store, gameId: number): RiddleTerms {
  const row = store
    .sql<Omit<RiddleTerms, 'clues'> & { clues: string }>(
      'SELECT level, grade, clues FROM riddles WHERE game_id = ?',
    )
    .get(gameId);
  const clues = row && parseClues(row.clues);
  if (!row || !clues) throw new Error(`Game ${gameId} has no clues.`);
  return { ...row, clues };
}

export function lastGrade(store: Store, playerId: string): Grade | undefined {
  return store
    .sql<Grade>('SELECT grade FROM riddles WHERE player_id = ? ORDER BY game_id DESC LIMIT 1')
    .pluck()
    .get(playerId);
}

/** The game in which the player has met this riddle before. */
export function gameOfRiddle(
  store: Store,
  playerId: string,
  { level, clues }: RiddleTerms,
): number | undefined {
  return store
    .sql<number>('SELECT game_id FROM riddles WHERE player_id = ? AND level = ? AND clues = ?')
    .pluck()
    .get(playerId, level, makeClues(clues));
}

export interface RiddleTally {
  readonly grade: Grade;
  readonly tried: number;
  readonly solved: number;
  /** Of those solved. */
  readonly helped: number;
}

export function riddleTallies(store: Store, serverId: string, playerId: string): RiddleTally[] {
  return store
    .sql<RiddleTally>(`SELECT grade, count(*) tried, sum(outcome = 'won') solved,
        sum(outcome = 'won' AND hinted) helped
      FROM riddles CROSS JOIN results USING (game_id, player_id)
      WHERE player_id = ? AND server_id = ? AND outcome != 'void' GROUP BY grade`)
    .all(playerId, serverId);
}
