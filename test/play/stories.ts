import { afterAll } from 'vitest';
import { createSolver } from '../../src/solver/solver.js';
import { spellOut } from '../support/own-pegs.js';
import type { Answer, Player, Seen, Table } from '../support/table.js';

/** The game in Knuth's 1977 paper, which leaves 256, 44, 7 and 1 codes before the win. */
export const KNUTH = { code: '3632', guesses: ['1122', '1344', '3526', '1462', '3632'] };

/** Twelve codes that are legal on every level of four pegs. None is 1234. */
export const MISSES = '2345 3456 4561 5612 6123 2346 2356 2456 3451 3452 4562 4563'.split(' ');

export const OTHER_CHANNEL = '300000000000000077';
export const OTHER_SERVER = '200000000000000077';

/** Written apart from the engine, as a player would count. */
export function countKeys(code: string, guess: string) {
  const count = (pegs: string, peg: string) => pegs.split(peg).length - 1;
  const black = [...code].filter((peg, slot) => peg === guess[slot]).length;
  const shared = [...'12345678'].reduce(
    (sum, peg) => sum + Math.min(count(code, peg), count(guess, peg)),
    0,
  );
  return { black, white: shared - black };
}

/** The row that a guess should make, in the form of `rowsOf`. */
export function rowFor(code: string, guess: string): string {
  const { black, white } = countKeys(code, guess);
  return `${guess} ${black},${white}`;
}

const digits = (code: string) => code.replace(/\w/g, (peg) => 'RYGBWKOP'.indexOf(peg) + 1);

/** A board's rows, as `1122 1,0`. */
export function rowsOf({ text }: Pick<Seen, 'text'>): string[] {
  return [...spellOut(text).matchAll(/`([RYGBWKOP]+) (\d)b (\d)w`/g)].map(
    ([, guess, black, white]) => `${digits(guess)} ${black},${white}`,
  );
}

/** The first code written after these words, on the same line. */
export function codeAfter(words: string, { text }: Pick<Seen, 'text'>): string | undefined {
  const found = new RegExp(`${words}.*?\`([RYGBWKOP]+)\``).exec(spellOut(text));
  return found ? digits(found[1]) : undefined;
}

export const revealed = (seen: Pick<Seen, 'text'>) => codeAfter('The code was', seen);

/** The first line of a message that holds these words. */
export const lineWith = (words: string, { text }: Pick<Seen, 'text'>) =>
  text.split('\n').find((line) => line.includes(words)) ?? '';

/** Starts the channel's game with a known code. */
export async function begin(table: Table, player: Player, code: string, options = {}) {
  const board = await player.command('start', options);
  table.hide(code);
  return board;
}

/** The players take turns. Gives the last reply. */
export async function play(players: Player | Player[], guesses: string[]): Promise<Answer> {
  const team = [players].flat();
  let reply: Answer;
  for (const [turn, guess] of guesses.entries()) {
    reply = await team[turn % team.length].guess(guess);
  }
  return reply;
}

export async function winIn(table: Table, player: Player, guesses: number, level = 'normal') {
  const fifth = level === 'expert' ? '5' : '';
  await begin(table, player, `1234${fifth}`, { level });
  const rows = [...MISSES.slice(0, guesses - 1), '1234'];
  return play(
    player,
    rows.map((guess) => guess + fifth),
  );
}

/** One solver for a whole file, since each starts its own worker. */
export function solverForFile() {
  const solver = createSolver({ strategiesDir: 'no-such-folder', warn: () => {} });
  afterAll(() => solver.close());
  return solver;
}

/** Holds back whatever awaits `opened`, until `open` is called. */
export function gate() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
