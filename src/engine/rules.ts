import { type Code, codeOf, type Peg, pegsInPlay, repeatedPeg } from './code.js';

/** What decides which codes exist. */
export interface Shape {
  readonly pegs: number;
  readonly colours: number;
  /** Whether a colour may stand twice, in the code and in a guess. */
  readonly repeats: boolean;
}

export interface Rules extends Shape {
  readonly guesses: number;
}

export const LEVEL_NAMES = ['easy', 'normal', 'hard', 'expert', 'numbers'] as const;
export type Level = (typeof LEVEL_NAMES)[number];

export const LEVELS: Readonly<Record<Level, Rules>> = {
  easy: { pegs: 4, colours: 6, repeats: false, guesses: 12 },
  normal: { pegs: 4, colours: 6, repeats: true, guesses: 10 },
  hard: { pegs: 4, colours: 8, repeats: true, guesses: 10 },
  expert: { pegs: 5, colours: 8, repeats: true, guesses: 12 },
  numbers: { pegs: 4, colours: 10, repeats: false, guesses: 10 },
};

export const LIMITS = {
  pegs: { min: 3, max: 6 },
  colours: { min: 2, max: 10 },
  guesses: { min: 1, max: 12 },
} as const;

/** Six pegs of eight colours. Hints, reviews and the devious codemaker go through every code. */
export const MOST_CODES = 8 ** 6;

export function codeCount({ pegs, colours, repeats }: Shape): number {
  let count = 1;
  for (let slot = 0; slot < pegs; slot++) count *= repeats ? colours : colours - slot;
  return count;
}

export type RulesFault =
  | { kind: 'out-of-range'; option: keyof typeof LIMITS; min: number; max: number }
  | { kind: 'too-few-colours'; pegs: number; colours: number }
  | { kind: 'too-many-codes'; codes: number; most: number };

export function findRulesFault(rules: Rules): RulesFault | undefined {
  for (const option of ['pegs', 'colours', 'guesses'] as const) {
    const { min, max } = LIMITS[option];
    const value = rules[option];
    if (!Number.isInteger(value) || value < min || value > max) {
      return { kind: 'out-of-range', option, min, max };
    }
  }
  if (!rules.repeats && rules.colours < rules.pegs) {
    return { kind: 'too-few-colours', pegs: rules.pegs, colours: rules.colours };
  }
  const codes = codeCount(rules);
  return codes > MOST_CODES ? { kind: 'too-many-codes', codes, most: MOST_CODES } : undefined;
}

export function sameShape(a: Shape, b: Shape): boolean {
  return a.pegs === b.pegs && a.colours === b.colours && a.repeats === b.repeats;
}

/** The level with exactly these rules, or null for a custom board. */
export function levelOf(rules: Rules): Level | null {
  const matches = (level: Level): boolean =>
    sameShape(LEVELS[level], rules) && LEVELS[level].guesses === rules.guesses;
  return LEVEL_NAMES.find(matches) ?? null;
}

export function isCode(shape: Shape, text: string): boolean {
  const inPlay = codeOf(pegsInPlay(shape.colours));
  return (
    text.length === shape.pegs &&
    [...text].every((digit) => inPlay.includes(digit)) &&
    (shape.repeats || repeatedPeg(text) === undefined)
  );
}

/** A uniform whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export function drawCode(shape: Shape, random: Random): Code {
  const bag = pegsInPlay(shape.colours);
  const pegs: Peg[] = [];
  while (pegs.length < shape.pegs) {
    const index = random(bag.length);
    pegs.push(bag[index] as Peg);
    if (!shape.repeats) bag.splice(index, 1);
  }
  return codeOf(pegs);
}
