import {
  type Grade,
  isOwn,
  MOST_OWN_ROWS,
  makeClues,
  parseClues,
  type RiddleTerms,
} from '../engine/riddle.js';
import type { Level } from '../engine/rules.js';
import type { Store } from './store.js';

/** The grade of a player's own rows, which nobody has graded. */
const OWN = 'own';

/**
 * The value of the `level` column. For a player's own rows it describes the board, since the same
 * rows on another board are another riddle.
 */
function levelColumn(terms: RiddleTerms): string {
  if (!isOwn(terms)) return terms.level;
  const { pegs, colours, repeats } = terms.shape;
  return `${pegs} of ${colours}, ${repeats ? 'repeats' : 'no repeats'}`;
}

interface RiddleRow {
  readonly level: Level;
  readonly grade: Grade | typeof OWN;
  readonly clues: string;
  readonly pegs: number;
  readonly colours: number;
  readonly repeats: number;
}

export function insertRiddle(
  store: Store,
  gameId: number,
  playerId: string,
  terms: RiddleTerms,
): void {
  store
    .sql('INSERT INTO riddles (game_id, player_id, level, grade, clues) VALUES (?, ?, ?, ?, ?)')
    .run(
      gameId,
      playerId,
      levelColumn(terms),
      isOwn(terms) ? OWN : terms.grade,
      makeClues(terms.clues),
    );
}

export function riddleOf(store: Store, gameId: number): RiddleTerms {
  const row = store
    .sql<RiddleRow>(`SELECT level, grade, clues, pegs, colours, repeats
      FROM riddles JOIN games ON id = game_id WHERE game_id = ?`)
    .get(gameId);
  const clues = row && parseClues(row.clues, MOST_OWN_ROWS);
  if (!row || !clues) throw new Error(`Game ${gameId} has no clues.`);
  const { level, grade, pegs, colours, repeats } = row;
  return grade === OWN
    ? { shape: { pegs, colours, repeats: repeats === 1 }, clues }
    : { level, grade, clues };
}

export function lastGrade(store: Store, playerId: string): Grade | undefined {
  return store
    .sql<Grade>(`SELECT grade FROM riddles WHERE player_id = ? AND grade != '${OWN}'
      ORDER BY game_id DESC LIMIT 1`)
    .pluck()
    .get(playerId);
}

/** The game in which the player has met this riddle before. */
export function gameOfRiddle(
  store: Store,
  playerId: string,
  terms: RiddleTerms,
): number | undefined {
  return store
    .sql<number>('SELECT game_id FROM riddles WHERE player_id = ? AND level = ? AND clues = ?')
    .pluck()
    .get(playerId, levelColumn(terms), makeClues(terms.clues));
}

interface RiddleTally {
  readonly grade: Grade;
  readonly tried: number;
  readonly solved: number;
  /** How many of the solved riddles had a hint. */
  readonly helped: number;
}

export function riddleTallies(store: Store, serverId: string, playerId: string): RiddleTally[] {
  return store
    .sql<RiddleTally>(`SELECT grade, count(*) tried, sum(outcome = 'won') solved,
        sum(outcome = 'won' AND hinted) helped
      FROM riddles CROSS JOIN results USING (game_id, player_id)
      WHERE player_id = ? AND server_id = ? AND outcome != 'void' AND grade != '${OWN}'
      GROUP BY grade`)
    .all(playerId, serverId);
}
