import type { Peg } from '../code.js';
import type { Lexicon } from './lexicon.js';

/**
 * Whether at most `slips` letters added, dropped, changed or swapped turn one word into the other.
 */
export function isWithinEdits(slips: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const rest = (skipA: number, skipB: number): boolean =>
    isWithinEdits(slips - 1, a.slice(same + skipA), b.slice(same + skipB));
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (swapped && rest(2, 2));
}

/** The one colour in play whose name is a slip of the finger away, if there is just one. */
export function likelyMeant(spelling: string, lexicon: Lexicon, colours: number): Peg | null {
  // A short word is a slip or two away from almost anything.
  const allowed = Math.min(2, Math.floor(spelling.length / 3));
  for (let slips = 1; slips <= allowed; slips++) {
    const near = [...lexicon.names].filter(([name]) => isWithinEdits(slips, spelling, name));
    const [peg, rival] = new Set(near.flatMap(([, pegs]) => pegs));
    if (peg) return rival || peg > colours ? null : peg;
  }
  return null;
}
