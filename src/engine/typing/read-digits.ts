import type { Peg } from '../code.js';
import type { Symbols } from '../symbols.js';
import { type GuessFault, quotable } from './fault.js';
import type { Word } from './words.js';

export function readDigits(words: readonly Word[], symbols: Symbols): Peg[] | GuessFault {
  const pegs: Peg[] = [];
  for (const { text, spelling } of words) {
    if (!/^\d+$/.test(spelling)) {
      return { kind: 'unknown-word', word: quotable(text), suggestion: null };
    }
    for (const digit of spelling) {
      const peg = symbols.pegs[symbols.letters.indexOf(digit)];
      if (!peg) return { kind: 'bad-digit', digit };
      pegs.push(peg);
    }
  }
  return pegs;
}
