import { type Codes, type Packed, pack } from '../search/packed.js';
import { openingSymmetry, symmetryAfter } from '../search/symmetry.js';
import type { Position } from '../types.js';
import { type Coach, preferPossible, within } from './coach.js';

/** With more rows left than this, the guess that is best on average is sure enough to win. */
const FEW_ROWS = 5;

/** The best guess that the strongest judge to finish by the deadline finds. */
export function findBestGuess(
  coach: Coach,
  { shape, rows, guessesLeft }: Position,
  codes: Codes,
  deadline: number,
): Packed {
  if (codes.length <= 2 || guessesLeft === 1) return codes[0] as Packed;
  const symmetry = rows
    .map(({ guess }) => pack(guess))
    .reduce(symmetryAfter, openingSymmetry(shape));
  const node = { codes, symmetry, guesses: Infinity };
  const book = coach.bookGuess(rows);
  // The book comes from a far longer search than a hint has time for, so only a proof overrules it.
  const searches = coach
    .searchesFor(codes.length)
    .filter((search) => book === undefined || search === coach.exact);
  let best = book ?? coach.glance.choose(node).guess;
  for (const search of searches) {
    best = within(search, deadline, () => preferPossible(search, node).guess) ?? best;
  }
  if (guessesLeft === undefined || guessesLeft > FEW_ROWS) return best;

  // A guess that is sure to win in the rows left beats one that is quicker on average.
  const pressed = { ...node, guesses: guessesLeft };
  for (const search of coach.searchesFor(codes.length)) {
    const sure = within(
      search,
      deadline,
      () => search.choose(pressed) && preferPossible(search, pressed),
    );
    best = sure?.guess ?? best;
  }
  return best;
}
