import { narrow, type PackedCode, pack, unpack } from '../../engine/packed.js';
import { fits, type Row } from '../../engine/score.js';
import { likelyTotal } from '../search/measures.js';
import type { Choice, Node, Search } from '../search/search.js';
import { openingSymmetry, symmetryAfter } from '../search/symmetry.js';
import type { GradedRow, Position, Review } from '../types.js';
import { describeBetter, mostLeftBy } from './better.js';
import { type Coach, preferPossible, searchUntil } from './coach.js';
import { type Skill, skillInRowsLeft } from './last-rows.js';

/** An estimated loss below this is within the estimate's own error, and is not held against anyone. */
const ESTIMATE_ERROR = 0.02;

interface PlayedGuess {
  readonly guess: PackedCode;
  readonly before: Node;
  readonly after: Node;
  readonly won: boolean;
  readonly shipped: PackedCode | undefined;
}

/**
 * The totals that one search, or the lookahead, gives for a move. They cannot be compared with
 * another search's.
 */
interface Evaluation {
  readonly best: Choice;
  readonly played: number;
  /** The total for the codes that were still possible after the score. */
  readonly left: number;
  readonly exact: boolean;
}

/** Accuracy is 100 for a best guess, and halves with each third of a guess lost. */
function accuracyOf(lost: number): number {
  return 100 * 8 ** -lost;
}

function listMoves(coach: Coach, rows: readonly Row[]): PlayedGuess[] {
  const { shape } = coach;
  let node: Node = { codes: coach.codes, symmetry: openingSymmetry(shape), guesses: Infinity };
  return rows.map((row, turn) => {
    const before = node;
    const guess = pack(row.guess);
    const codes = narrow(shape.pegs, before.codes, row);
    node = { codes, symmetry: symmetryAfter(before.symmetry, guess), guesses: Infinity };
    const won = row.score.black === shape.pegs;
    return { guess, before, after: node, won, shipped: coach.shippedGuess(rows.slice(0, turn)) };
  });
}

function estimate({ lookahead, shape }: Coach, move: PlayedGuess): Evaluation {
  const left = likelyTotal(shape.pegs, move.after.codes.length);
  const best = lookahead.choose(
    move.before,
    move.shipped === undefined ? undefined : [move.shipped],
  );
  return { best, played: lookahead.totalWith(move.before, move.guess), left, exact: false };
}

function searchInto(search: Search, { before, after, guess, won }: PlayedGuess): Evaluation {
  const left = (search.choose(after) as Choice).total;
  // A guess that tells nothing costs each code a turn, and leaves the same codes to solve.
  const wasted = !won && after.codes.length === before.codes.length;
  const played = wasted ? before.codes.length + left : search.totalWith(before, guess);
  const found = search.choose(before) as Choice;
  const best = played > found.total ? preferPossible(search, before) : found;
  return { best, played, left, exact: search.width === Infinity };
}

/**
 * Evaluates a move with the strongest search that finishes in time. A stronger search stops at
 * `weakerFrom`, to leave time for the weakest.
 */
function evaluate(
  coach: Coach,
  move: PlayedGuess,
  deadline: number,
  weakerFrom: number,
): Evaluation {
  const searches = coach.searchesFor(move.before.codes.length);
  for (const search of searches.toReversed()) {
    const until = search === searches[0] ? deadline : weakerFrom;
    const evaluation = searchUntil(search, until, () => searchInto(search, move));
    if (evaluation) return evaluation;
  }
  return estimate(coach, move);
}

function skillOf(move: PlayedGuess, { played, best, exact }: Evaluation): Skill {
  const loss = (played - best.total) / move.before.codes.length;
  const negligible = !exact && (loss < ESTIMATE_ERROR || move.guess === move.shipped);
  return { lost: negligible ? 0 : loss, best: best.guess, exact };
}

function grade(
  pegs: number,
  move: PlayedGuess,
  evaluation: Evaluation,
  { lost, best }: Skill,
): Omit<GradedRow, 'ruledOutBy' | 'lastRow'> {
  const before = move.before.codes.length;
  const after = move.after.codes.length;
  return {
    before,
    after,
    mostLeft: mostLeftBy(pegs, move.before.codes, move.guess),
    won: move.won,
    lost,
    accuracy: accuracyOf(lost),
    luck: (evaluation.played - before) / before - (move.won ? 0 : evaluation.left / after),
    better: lost > 0 ? describeBetter(pegs, move.before.codes, move.guess, best) : null,
  };
}

export function reviewGame(coach: Coach, position: Position, deadline: number): Review {
  const { rows, guessesLeft = Infinity, hinted = [] } = position;
  const moves = listMoves(coach, rows);
  const halfway = (performance.now() + deadline) / 2;
  // Late moves are the cheapest, and what is found for them serves the earlier ones.
  const evaluations = moves
    .toReversed()
    .map((move) => evaluate(coach, move, deadline, halfway))
    .reverse();
  const skills = moves.map((move, turn): Skill => {
    const node = { ...move.before, guesses: guessesLeft + rows.length - turn };
    const unlimited = skillOf(move, evaluations[turn] as Evaluation);
    const skill = skillInRowsLeft(coach, node, move.guess, unlimited, deadline);
    // A hint has less time than a review, and nobody is to blame for following it.
    return skill.lost > 0 && hinted.includes(turn) ? { ...skill, lost: 0, exact: false } : skill;
  });
  return {
    kind: 'review',
    exact: [...evaluations, ...skills].every(({ exact }) => exact),
    rows: moves.map((move, turn) => {
      const against = rows.slice(0, turn).findIndex((row) => !fits(unpack(move.guess), row));
      return {
        ...grade(coach.shape.pegs, move, evaluations[turn] as Evaluation, skills[turn] as Skill),
        lastRow: guessesLeft === 0 && turn === rows.length - 1,
        ruledOutBy: against < 0 ? null : against,
      };
    }),
  };
}
