import {
  type Codes,
  type PackedCode,
  type PackedScore,
  scorePacked,
  winningScore,
} from '../../engine/packed.js';

/** The codes that give a guess the same score. */
export interface Part {
  readonly score: PackedScore;
  readonly codes: PackedCode[];
}

/**
 * Groups the codes by the score that they give the guess. The guess itself is left out, since it
 * has won.
 */
export function split(pegs: number, codes: Codes, guess: PackedCode): Part[] {
  const byScore = new Array<PackedCode[] | undefined>(winningScore(pegs));
  const parts: Part[] = [];
  for (const code of codes) {
    if (code === guess) continue;
    const score = scorePacked(pegs, code, guess);
    const part = byScore[score];
    if (part) {
      part.push(code);
    } else {
      const first = [code];
      byScore[score] = first;
      parts.push({ score, codes: first });
    }
  }
  return parts;
}
