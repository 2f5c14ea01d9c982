import { pegsInPlay } from '../../engine/code.js';
import { type Codes, tallyOf, timesIn } from '../../engine/packed.js';
import type { Shape } from '../../engine/rules.js';
import type { Certainties } from '../types.js';

export function findCertainties(shape: Shape, codes: Codes): Certainties {
  const pegs = pegsInPlay(shape.colours);
  const tallies = [...new Set(codes.map(tallyOf))];
  return {
    kind: 'certainties',
    remaining: codes.length,
    slots: Array.from({ length: shape.pegs }, (_, slot) => {
      const shift = 4 * (shape.pegs - 1 - slot);
      const seen = codes.reduce((bits, code) => bits | (1 << ((code >> shift) & 15)), 0);
      return pegs.filter((peg) => seen & (1 << peg));
    }),
    counts: pegs.map((peg) => {
      const counts = tallies.map((tally) => timesIn(tally, peg));
      return { peg, min: Math.min(...counts), max: Math.max(...counts) };
    }),
  };
}
