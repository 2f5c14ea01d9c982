import { type Codes, type PackedCode, scorePacked, unpack } from '../../engine/packed.js';
import { split } from '../search/parts.js';
import type { Better } from '../types.js';

function findToldApart(
  pegs: number,
  codes: Codes,
  played: PackedCode,
  best: PackedCode,
): Better['toldApart'] {
  const largestFirst = split(pegs, codes, played).toSorted(
    (a, b) => b.codes.length - a.codes.length,
  );
  for (const { codes: alike } of largestFirst) {
    const byScore = new Map(alike.map((code) => [scorePacked(pegs, code, best), unpack(code)]));
    const [first, second] = byScore.values();
    if (first && second) return [first, second];
  }
  return null;
}

/** The most of these codes that share one score against the guess. */
export function mostLeftBy(pegs: number, codes: Codes, guess: PackedCode): number {
  return Math.max(...split(pegs, codes, guess).map((part) => part.codes.length), 1);
}

/** Describes why `best` is a better guess than `played`, when these codes are still possible. */
export function describeBetter(
  pegs: number,
  codes: Codes,
  played: PackedCode,
  best: PackedCode,
): Better {
  return {
    guess: unpack(best),
    probe: !codes.includes(best),
    mostLeft: mostLeftBy(pegs, codes, best),
    toldApart: findToldApart(pegs, codes, played, best),
  };
}
