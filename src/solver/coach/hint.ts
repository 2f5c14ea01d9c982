import { type Codes, type PackedCode, pack } from '../../engine/packed.js';
import { openingSymmetry, symmetryAfter } from '../search/symmetry.js';
import type { Position } from '../types.js';
import { type Coach, preferPossible, searchUntil } from './coach.js';

/** With more rows left than this, the guess that is best on average is sure enough to win. */
export const FEW_ROWS = 5;

/** The best guess that the strongest search to finish by the deadline finds. */
export function findBestGuess(
  coach: Coach,
  { shape, rows, guessesLeft }: Position,
  codes: Codes,
  deadline: number,
): PackedCode {
  if (codes.length <= 2 || guessesLeft === 1) return codes[0] as PackedCode;
  const symmetry = rows
    .map(({ guess }) => pack(guess))
    .reduce(symmetryAfter, openingSymmetry(shape));
  const node = { codes, symmetry, guesses: Infinity };
  const shipped = coach.shippedGuess(rows);
  // A shipped tree comes from a far longer search than a hint has time for, so only a proof overrules it.
  const searches = coach
    .searchesFor(codes.length)
    .filter((search) => shipped === undefined || search === coach.exact);
  let best = shipped ?? coach.lookahead.choose(node).guess;
  for (const search of searches) {
    best = searchUntil(search, deadline, () => preferPossible(search, node).guess) ?? best;
  }
  if (guessesLeft === undefined || guessesLeft > FEW_ROWS) return best;

  // A guess that is sure to win in the rows left beats one that is quicker on average.
  const limited = { ...node, guesses: guessesLeft };
  for (const search of coach.searchesFor(codes.length)) {
    const sure = searchUntil(
      search,
      deadline,
      () => search.choose(limited) && preferPossible(search, limited),
    );
    best = sure?.guess ?? best;
  }
  return best;
}
