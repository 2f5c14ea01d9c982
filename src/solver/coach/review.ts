import { fits, type Row } from '../../engine/score.js';
import { likelyTotal } from '../search/measures.js';
import { narrow, type Packed, pack, unpack } from '../search/packed.js';
import type { Choice, Node, Search } from '../search/search.js';
import { openingSymmetry, symmetryAfter } from '../search/symmetry.js';
import type { GradedRow, Review } from '../types.js';
import { type Coach, preferPossible, within } from './coach.js';

/** An estimated loss below this is within the estimate's own error, and is not held against anyone. */
const DOUBT = 0.02;

interface Move {
  readonly guess: Packed;
  readonly before: Node;
  readonly after: Node;
  readonly won: boolean;
  readonly book: Packed | undefined;
}

/** One judge's totals for a move. They compare with each other, and not with another judge's. */
interface Verdict {
  readonly best: Choice;
  readonly played: number;
  /** For the codes that the score left. */
  readonly left: number;
  readonly exact: boolean;
}

/** Halves with each third of a guess lost. */
function accuracyOf(lost: number): number {
  return 100 * 8 ** -lost;
}

function listMoves(coach: Coach, rows: readonly Row[]): Move[] {
  const { shape } = coach;
  let node: Node = { codes: coach.codes, symmetry: openingSymmetry(shape), guesses: Infinity };
  return rows.map((row, turn) => {
    const before = node;
    const guess = pack(row.guess);
    const codes = narrow(shape.pegs, before.codes, row);
    node = { codes, symmetry: symmetryAfter(before.symmetry, guess), guesses: Infinity };
    const won = row.score.black === shape.pegs;
    return { guess, before, after: node, won, book: coach.bookGuess(rows.slice(0, turn)) };
  });
}

function glanceAt({ glance, shape }: Coach, move: Move): Verdict {
  const left = likelyTotal(shape.pegs, move.after.codes.length);
  const best = glance.choose(move.before, move.book === undefined ? undefined : [move.book]);
  return { best, played: glance.totalWith(move.before, move.guess), left, exact: false };
}

function searchInto(search: Search, { before, after, guess, won }: Move): Verdict {
  const left = (search.choose(after) as Choice).total;
  // A guess that tells nothing costs each code a turn, and leaves the same codes to solve.
  const wasted = !won && after.codes.length === before.codes.length;
  const played = wasted ? before.codes.length + left : search.totalWith(before, guess);
  const found = search.choose(before) as Choice;
  const best = played > found.total ? preferPossible(search, before) : found;
  return { best, played, left, exact: search.width === Infinity };
}

/** The strongest verdict there is time for. A search leaves half of that time to a weaker one. */
function judge(coach: Coach, move: Move, deadline: number, weakerFrom: number): Verdict {
  const searches = coach.searchesFor(move.before.codes.length);
  for (const search of searches.toReversed()) {
    const until = search === searches[0] ? deadline : weakerFrom;
    const verdict = within(search, until, () => searchInto(search, move));
    if (verdict) return verdict;
  }
  return glanceAt(coach, move);
}

function grade(move: Move, verdict: Verdict): Omit<GradedRow, 'ruledOutBy'> {
  const before = move.before.codes.length;
  const after = move.after.codes.length;
  const loss = (verdict.played - verdict.best.total) / before;
  const excused = !verdict.exact && (loss < DOUBT || move.guess === move.book);
  const lost = excused ? 0 : loss;
  return {
    before,
    after,
    lost,
    accuracy: accuracyOf(lost),
    luck: (verdict.played - before) / before - (move.won ? 0 : verdict.left / after),
    better: lost > 0 ? unpack(verdict.best.guess) : null,
  };
}

export function reviewGame(coach: Coach, rows: readonly Row[], deadline: number): Review {
  const moves = listMoves(coach, rows);
  const halfway = (performance.now() + deadline) / 2;
  // Late moves are the cheapest, and their findings serve the earlier ones.
  const verdicts = moves
    .toReversed()
    .map((move) => judge(coach, move, deadline, halfway))
    .reverse();
  return {
    kind: 'review',
    exact: verdicts.every(({ exact }) => exact),
    rows: moves.map((move, turn) => {
      const against = rows.slice(0, turn).findIndex((row) => !fits(unpack(move.guess), row));
      return {
        ...grade(move, verdicts[turn] as Verdict),
        ruledOutBy: against < 0 ? null : against,
      };
    }),
  };
}
