// The rules at their plainest, on the engine's scorer, for checking the fast code against.
import { isCode } from '../../src/engine/rules.js';
import { fits, scoreGuess } from '../../src/engine/score.js';

export const shapeOf = (pegs, colours, repeats = true) => ({ pegs, colours, repeats });

const codesByShape = {};

export function everyCode(shape) {
  const key = `${shape.pegs} ${shape.colours} ${shape.repeats}`;
  codesByShape[key] ??= listCodes(shape);
  return [...codesByShape[key]];
}

function listCodes(shape) {
  let codes = [''];
  for (let slot = 0; slot < shape.pegs; slot++) {
    codes = codes.flatMap((start) =>
      [...'123456789a'.slice(0, shape.colours)].map((p) => start + p),
    );
  }
  return codes.filter((code) => isCode(shape, code));
}

export const rowsFor = (code, guesses) =>
  guesses.map((guess) => ({ guess, score: scoreGuess(code, guess) }));

export const row = (guess, black, white) => ({ guess, score: { black, white } });

export const fitting = (shape, rows) =>
  everyCode(shape).filter((code) => rows.every((one) => fits(code, one)));

/** The parts that a guess leaves, without the guess itself. */
export function partsOf(codes, guess, scoreOf = scoreGuess) {
  const parts = new Map();
  for (const code of codes) {
    if (code === guess) continue;
    const { black, white } = scoreOf(code, guess);
    const key = 10 * black + white;
    if (!parts.has(key)) parts.set(key, []);
    parts.get(key).push(code);
  }
  return [...parts.values()];
}

/** Plays a tree against every code. */
export function playAll(shape, tree) {
  const distribution = [];
  let total = 0;
  for (const code of everyCode(shape)) {
    let turns = 1;
    for (let node = tree; (node.guess ?? node) !== code; turns++) {
      const guess = node.guess ?? node;
      if (!isCode(shape, guess)) throw new Error(`${guess} may not be played`);
      const { black, white } = scoreGuess(code, guess);
      node = node.next[`${black},${white}`];
    }
    total += turns;
    while (distribution.length < turns) distribution.push(0);
    distribution[turns - 1]++;
  }
  return { total, worst: distribution.length, distribution };
}

/** Optimal totals by trying every guess, with no symmetry and no bound but 2n - 1. */
export function bruteForce(shape) {
  const guesses = everyCode(shape);
  const known = new Map();
  const scores = new Map(guesses.map((code) => [code, new Map()]));
  function scoreOnce(code, guess) {
    const byGuess = scores.get(code);
    if (!byGuess.has(guess)) byGuess.set(guess, scoreGuess(code, guess));
    return byGuess.get(guess);
  }
  const totalOf = (codes, parts) => parts.reduce((sum, part) => sum + best(part), codes.length);
  const totalWith = (codes, guess) => totalOf(codes, partsOf(codes, guess));
  function best(codes) {
    if (codes.length <= 2) return 2 * codes.length - 1;
    const key = codes.join();
    if (known.has(key)) return known.get(key);
    let least = Infinity;
    for (const guess of [...codes, ...guesses]) {
      const parts = partsOf(codes, guess, scoreOnce);
      if (parts[0].length === codes.length) continue;
      least = Math.min(least, totalOf(codes, parts));
      if (least === 2 * codes.length - 1) break;
    }
    known.set(key, least);
    return least;
  }
  return { best, totalWith };
}

export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}
