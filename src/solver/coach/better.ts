import { type Codes, type PackedCode, scorePacked, unpack } from '../../engine/packed.js';
import { split } from '../search/parts.js';
import type { Better, ToldApart } from '../types.js';

function findToldApart(
  pegs: number,
  codes: Codes,
  played: PackedCode,
  best: PackedCode,
): ToldApart | null {
  const largestFirst = split(pegs, codes, played).toSorted(
    (a, b) => b.codes.length - a.codes.length,
  );
  for (const { codes: alike } of largestFirst) {
    const byScore = new Map(alike.map((code) => [scorePacked(pegs, code, best), unpack(code)]));
    const [first, second] = byScore.values();
    if (first && second)
      return { codes: alike.length, examples: [first, second], parts: byScore.size };
  }
  return null;
}

/** What `best` has over `played`, where these codes are still possible. */
export function describeBetter(
  pegs: number,
  codes: Codes,
  played: PackedCode,
  best: PackedCode,
): Better {
  return {
    guess: unpack(best),
    probe: !codes.includes(best),
    toldApart: findToldApart(pegs, codes, played, best),
  };
}
