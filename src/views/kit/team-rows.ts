import type { ScoredRow } from '../../play/outcomes/board.js';
import type { Look } from './look.js';
import { plainName } from './text.js';

/** A line for each player of a team, with the numbers of their rows. No name fits beside a row. */
function whoPlayedLines(look: Look, rows: readonly ScoredRow[]): string[] {
  return [...new Set(rows.map(({ player }) => player))].map((name) => {
    const numbers = rows.flatMap(({ player }, index) => (player === name ? index + 1 : []));
    return `-# \`${numbers.join(', ')}\` ${plainName(look, name)}`;
  });
}

/**
 * A team's rows, and who played them. `lines` has one for each row, or none beside a
 * picture. The text theme's rows are sentences, and are read out with their names.
 */
export function teamRowLines(
  look: Look,
  lines: readonly string[],
  rows: readonly ScoredRow[],
): string[] {
  if (look.theme !== 'text') return [...lines, ...whoPlayedLines(look, rows)];
  return rows.map(({ player }, index) => `${lines[index]} ${plainName(look, player)}`);
}
