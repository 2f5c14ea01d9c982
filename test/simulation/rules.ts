// The rules once more, plainly, and without a line of the bot's own code.

export interface Rules {
  readonly pegs: number;
  readonly colours: number;
  readonly repeats: boolean;
  readonly guesses: number;
}

export interface Score {
  readonly black: number;
  readonly white: number;
}

export interface Move extends Score {
  player: string | null;
  readonly guess: string;
  /** When a player made it. The bot's guesses and a riddle's rows have no time. */
  readonly playedAt?: number;
}

export const LEVELS = {
  easy: { pegs: 4, colours: 6, repeats: false, guesses: 12 },
  normal: { pegs: 4, colours: 6, repeats: true, guesses: 10 },
  hard: { pegs: 4, colours: 8, repeats: true, guesses: 10 },
  expert: { pegs: 5, colours: 8, repeats: true, guesses: 12 },
  numbers: { pegs: 4, colours: 10, repeats: false, guesses: 10 },
};
export type Level = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];
const WEIGHTS = { easy: 5, normal: 20, hard: 30, expert: 40, numbers: 30 };

/** How the model and the store write each peg, and how a player does. */
export const STORED = '123456789a';
export const DIGITS = '1234567890';
export const LETTERS = 'RYGBWKOP';
export const NAMES = ['red', 'yellow', 'green', 'blue', 'white', 'black', 'orange', 'purple'];
export const CIRCLES = ['🔴', '🟡', '🟢', '🔵', '⚪', '⚫', '🟠', '🟣'];

export function levelOf({ pegs, colours, repeats, guesses }: Rules): Level | undefined {
  const values = String([pegs, colours, repeats, guesses]);
  return LEVEL_NAMES.find((level) => String(Object.values(LEVELS[level])) === values);
}

export function hasDigits({ colours }: Rules): boolean {
  return colours > LETTERS.length;
}

export function isPlayable({ pegs, colours, repeats }: Rules): boolean {
  return repeats ? colours ** pegs <= 262_144 : colours >= pegs;
}

/** A key or a note gives a peg by its number, from 1 to 10. */
export function pegNumbered(number: string): string {
  return Number(number).toString(16);
}

export function numberOf(peg: string): string {
  return String(STORED.indexOf(peg) + 1);
}

export function isCode(rules: Rules, code: string): boolean {
  const form = new RegExp(`^[${STORED.slice(0, rules.colours)}]{${rules.pegs}}$`);
  return form.test(code) && (rules.repeats || new Set(code).size === code.length);
}

export function score(code: string, guess: string): Score {
  let black = 0;
  let keys = 0;
  let taken = 0;
  for (let slot = 0; slot < guess.length; slot++) {
    const peg = guess.charCodeAt(slot);
    if (code.charCodeAt(slot) === peg) black++;
    for (let other = 0; other < code.length; other++) {
      if (taken & (1 << other) || code.charCodeAt(other) !== peg) continue;
      taken |= 1 << other;
      keys++;
      break;
    }
  }
  return { black, white: keys - black };
}

export function fits(code: string, move: Move): boolean {
  const { black, white } = score(code, move.guess);
  return black === move.black && white === move.white;
}

const listed = new Map<string, string[]>();
const leftAfter = new WeakMap<Move, string[]>();

export function possibleCodes(rules: Rules, moves: readonly Move[]): string[] {
  const last = moves.at(-1);
  if (!last) return allCodes(rules);
  const left =
    leftAfter.get(last) ?? possibleCodes(rules, moves.slice(0, -1)).filter((c) => fits(c, last));
  leftAfter.set(last, left);
  return left;
}

function allCodes(rules: Rules): string[] {
  const shape = String([rules.pegs, rules.colours, rules.repeats]);
  let codes = listed.get(shape);
  if (!codes) {
    const digits = [...STORED.slice(0, rules.colours)];
    const after = (start: string) => digits.filter((peg) => rules.repeats || !start.includes(peg));
    codes = [''];
    for (let slot = 0; slot < rules.pegs; slot++) {
      codes = codes.flatMap((start) => after(start).map((peg) => start + peg));
    }
    listed.set(shape, codes);
  }
  return codes;
}

/** The score that leaves most codes, and among those the one with fewest blacks, then whites. */
export function deviousScore(rules: Rules, moves: readonly Move[], guess: string): Score {
  const sizes = Array<number>(70).fill(0);
  for (const code of possibleCodes(rules, moves)) {
    const { black, white } = score(code, guess);
    sizes[black * 10 + white] = (sizes[black * 10 + white] ?? 0) + 1;
  }
  const best = sizes.indexOf(Math.max(...sizes));
  return { black: Math.floor(best / 10), white: best % 10 };
}

/** Each player's points for a won game, before hints and the daily cap. */
export function pointsFor(level: Level, moves: readonly Move[]): Map<string | null, number> {
  const worth = WEIGHTS[level] * (LEVELS[level].guesses - moves.length + 1);
  const bits = new Map<string | null, number>();
  let codes = allCodes(LEVELS[level]);
  for (const move of moves) {
    const left = codes.filter((code) => fits(code, move));
    const earned = Math.log2(codes.length / left.length);
    bits.set(move.player, (bits.get(move.player) ?? 0) + earned + Number(move === moves.at(-1)));
    codes = left;
  }
  const most = Math.max(...bits.values());
  return new Map([...bits].map(([player, own]) => [player, Math.round((worth * own) / most)]));
}

/** A race's or a daily's code can be passed on, so no win counts as quicker than good play. */
export function pointsForSharedCode(level: Level, guesses: number): number {
  const paidFor = Math.max(guesses, level === 'easy' || level === 'normal' ? 4 : 5);
  return WEIGHTS[level] * (LEVELS[level].guesses - paidFor + 1);
}
