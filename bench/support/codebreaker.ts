import type { Code } from '../../src/engine/code.js';
import { allCodes, narrow, unpack } from '../../src/engine/packed.js';
import { drawCode, LEVELS, type Level, type Random } from '../../src/engine/rules.js';
import type { Row } from '../../src/engine/score.js';

interface Codebreaker {
  guess(): Code;
  /** True if the row ended the game. */
  learn(row: Row): boolean;
}

const everyCode = new Map<Level, ReturnType<typeof allCodes>>();

/** Plays a possible code, or one time in three any code, and so needs about six on normal. */
export function createCodebreaker(level: Level, random: Random): Codebreaker {
  const rules = LEVELS[level];
  const played: Code[] = [];
  let codes = everyCode.get(level) ?? allCodes(rules);
  everyCode.set(level, codes);

  function guess(): Code {
    const code =
      random(3) === 0 ? drawCode(rules, random) : unpack(codes[random(codes.length)] as number);
    return played.includes(code) ? guess() : code;
  }

  function learn(row: Row): boolean {
    played.push(row.guess);
    codes = narrow(rules.pegs, codes, row);
    return row.score.black === rules.pegs || played.length === rules.guesses;
  }

  return { guess, learn };
}
