import type { Code } from '../../engine/code.js';
import type { Shape } from '../../engine/rules.js';
import { type Row, type Score, scoreCanExist } from '../../engine/score.js';

/** A code with one peg to a hexadecimal digit: `'1234'` is `0x1234`, and the order is kept. */
export type Packed = number;
/** Codes in ascending order. */
export type Codes = readonly Packed[];
/** A score as one small number. */
export type Outcome = number;

export function pack(code: Code): Packed {
  return Number.parseInt(code, 16);
}

export function unpack(code: Packed): Code {
  return code.toString(16);
}

/** A score that cannot exist gets an outcome that no code gives. */
export function outcomeOf(pegs: number, score: Score): Outcome {
  return scoreCanExist(pegs, score) ? score.black * (pegs + 1) + score.white : -1;
}

export function scoreOf(pegs: number, outcome: Outcome): Score {
  return { black: Math.floor(outcome / (pegs + 1)), white: outcome % (pegs + 1) };
}

/** All blacks, which is also the highest outcome. */
export function winOf(pegs: number): Outcome {
  return pegs * (pegs + 1);
}

/** How many scores can exist, the win among them. */
export function countOutcomes(pegs: number): number {
  return (pegs * (pegs + 3)) / 2;
}

const TALLIES = Int32Array.from({ length: 0x1000 }, (_, threePegs) => {
  let tally = 0;
  for (let rest = threePegs; rest > 0; rest >>= 4) {
    const peg = rest & 15;
    if (peg >= 1 && peg <= 8) tally += 1 << (4 * (peg - 1));
  }
  return tally;
});

/** How often each colour stands in the code, four bits to a colour. */
export function tallyOf(code: Packed): number {
  return ((TALLIES[code & 0xfff] as number) + (TALLIES[code >> 12] as number)) | 0;
}

function sumDigits(digits: number): number {
  return Math.imul(digits, 0x11111111) >>> 28;
}

/** Blacks are the digits that XOR to zero; blacks plus whites are the sum of the smaller tallies. */
export function compare(pegs: number, a: Packed, b: Packed): Outcome {
  let differing = a ^ b;
  differing |= differing >> 2;
  differing = (differing | (differing >> 1)) & 0x111111;
  const tallyA = tallyOf(a);
  const tallyB = tallyOf(b);
  const notLess = ((tallyA | 0x88888888) - tallyB) & 0x88888888;
  const takeB = (notLess - (notLess >>> 3)) | 0;
  const keys = sumDigits((tallyB & takeB) | (tallyA & ~takeB));
  return (pegs - sumDigits(differing)) * pegs + keys;
}

export function allCodes({ pegs, colours, repeats }: Shape): Packed[] {
  const codes: Packed[] = [];
  const extend = (start: Packed, slot: number, taken: number): void => {
    for (let peg = 1; peg <= colours; peg++) {
      if (!repeats && taken & (1 << peg)) continue;
      if (slot === pegs) codes.push((start << 4) | peg);
      else extend((start << 4) | peg, slot + 1, taken | (1 << peg));
    }
  };
  extend(0, 1, 0);
  return codes;
}

export function narrow(pegs: number, codes: Codes, row: Row): Packed[] {
  const guess = pack(row.guess);
  const outcome = outcomeOf(pegs, row.score);
  return codes.filter((code) => compare(pegs, code, guess) === outcome);
}

export function codesFitting(shape: Shape, rows: readonly Row[]): Codes {
  return rows.reduce((codes, row) => narrow(shape.pegs, codes, row), allCodes(shape));
}

/** The codes that give a guess the same score. */
export interface Part {
  readonly outcome: Outcome;
  readonly codes: Packed[];
}

/** The parts that a guess leaves to be solved, so never the guess itself. */
export function split(pegs: number, codes: Codes, guess: Packed): Part[] {
  const byOutcome = new Array<Packed[] | undefined>(winOf(pegs));
  const parts: Part[] = [];
  for (const code of codes) {
    if (code === guess) continue;
    const outcome = compare(pegs, code, guess);
    const part = byOutcome[outcome];
    if (part) {
      part.push(code);
    } else {
      const fresh = [code];
      byOutcome[outcome] = fresh;
      parts.push({ outcome, codes: fresh });
    }
  }
  return parts;
}
