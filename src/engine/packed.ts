import { type Code, PEGS } from './code.js';
import type { Shape } from './rules.js';
import { type Row, type Score, scoreCanExist } from './score.js';

/** A code with one peg to a hexadecimal digit: `'1234'` is `0x1234`, and the order is kept. */
export type PackedCode = number;
/** Codes in ascending order. */
export type Codes = readonly PackedCode[];
/** A score as one small number, in order of blacks and then of whites. */
export type PackedScore = number;

export function pack(code: Code): PackedCode {
  return Number.parseInt(code, 16);
}

export function unpack(code: PackedCode): Code {
  return code.toString(16);
}

/** Packs a score. One that cannot exist becomes -1, which matches no code. */
export function packScore(pegs: number, score: Score): PackedScore {
  return scoreCanExist(pegs, score) ? score.black * (pegs + 1) + score.white : -1;
}

export function unpackScore(pegs: number, score: PackedScore): Score {
  return { black: Math.floor(score / (pegs + 1)), white: score % (pegs + 1) };
}

/** All blacks, which is also the highest packed score. */
export function winningScore(pegs: number): PackedScore {
  return pegs * (pegs + 1);
}

/** How many scores can exist, the win among them. */
export function countScores(pegs: number): number {
  return (pegs * (pegs + 3)) / 2;
}

/** How often each peg stands in a code, one octal digit to a peg, so that ten fit in 30 bits. */
type Tally = number;

const TALLY_ONES = 0o1111111111;
const TALLY_FOURS = 0o4444444444;

const TALLIES = Int32Array.from({ length: 0x1000 }, (_, threePegs) => {
  let tally = 0;
  for (let rest = threePegs; rest > 0; rest >>= 4) {
    const peg = rest & 15;
    if (peg >= 1 && peg <= PEGS.length) tally += 1 << (3 * (peg - 1));
  }
  return tally;
});

export function tallyOf(code: PackedCode): Tally {
  return ((TALLIES[code & 0xfff] as number) + (TALLIES[code >> 12] as number)) | 0;
}

export function timesIn(tally: Tally, peg: number): number {
  return (tally >> (3 * (peg - 1))) & 7;
}

/** Blacks are the digits that XOR to zero; blacks plus whites are the sum of the smaller tallies. */
export function scorePacked(pegs: number, a: PackedCode, b: PackedCode): PackedScore {
  let differing = a ^ b;
  differing |= differing >> 2;
  differing = (differing | (differing >> 1)) & 0x111111;
  const tallyA = tallyOf(a);
  const tallyB = tallyOf(b);
  // This takes the smaller of each pair of octal digits at once. The top bits decide, and where
  // they are equal the lower two do.
  const unlike = tallyA ^ tallyB;
  const below = (tallyA | TALLY_FOURS) - (tallyB & ~TALLY_FOURS);
  const notLess = (below ^ (unlike & (below ^ tallyA))) & TALLY_FOURS;
  const smaller = tallyA ^ (unlike & ((notLess << 1) - (notLess >> 2)));
  // Multiplying by all ones adds up the digits in the highest of them.
  const keys = (Math.imul(smaller, TALLY_ONES) >> 27) & 7;
  return (pegs - (Math.imul(differing, 0x11111111) >>> 28)) * pegs + keys;
}

export function allCodes({ pegs, colours, repeats }: Shape): PackedCode[] {
  const codes: PackedCode[] = [];
  const extend = (start: PackedCode, slot: number, taken: number): void => {
    for (let peg = 1; peg <= colours; peg++) {
      if (!repeats && taken & (1 << peg)) continue;
      if (slot === pegs) codes.push((start << 4) | peg);
      else extend((start << 4) | peg, slot + 1, taken | (1 << peg));
    }
  };
  extend(0, 1, 0);
  return codes;
}

export function narrow(pegs: number, codes: Codes, row: Row): PackedCode[] {
  const guess = pack(row.guess);
  const score = packScore(pegs, row.score);
  return codes.filter((code) => scorePacked(pegs, code, guess) === score);
}
