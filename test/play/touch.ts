import { expect } from 'vitest';
import { spellOut } from '../support/own-pegs.js';
import { type Answer, controlsOf, type Player, type Seen, type Table } from '../support/table.js';
import { begin } from './stories.js';

export const OTHER_SERVER = '200000000000000002';

/** Thirteen rows that are legal on every level of four pegs, so one game can miss with twelve. */
const MISSES = '2134 3124 4123 1243 1324 1342 1423 1432 2143 2314 2341 2413 2431'.split(' ');

export function misses(count: number, code = '1234') {
  const rows = MISSES.map((row) => row + '56'.slice(0, code.length - 4));
  return rows.filter((row) => row !== code).slice(0, count);
}

export async function guessAll(player: Player, rows: readonly string[]) {
  let board: Answer;
  for (const row of rows) board = await player.guess(row);
  return board;
}

/** Plays a whole game alone. Each takes a second, so that games end in order. */
export async function winIn(table: Table, player: Player, guesses: number, level = 'normal') {
  const code = level === 'expert' ? '12345' : '1234';
  await begin(table, player, code, { level });
  table.now += 1000;
  return guessAll(player, [...misses(guesses - 1, code), code]);
}

/** Opens a new daily puzzle and solves it. */
export async function solveDaily(table: Table, player: Player, guesses = 1) {
  let board = await player.command('daily');
  const code = table.code();
  for (const row of [...misses(guesses - 1, code), code]) {
    board = await player.command('daily', { code: row });
  }
  return board;
}

/** Taps these buttons in turn, each on the keypad that the one before brought. */
export async function tap(player: Player, keypad: Seen, labels: Iterable<string>) {
  let shown = keypad as Answer;
  for (const label of labels) shown = await player.click(shown, label);
  return shown;
}

export function optionsOf(seen: Seen, placeholder: string) {
  return controlsOf(seen).find((control) => control.placeholder === placeholder).options;
}

export function chosen(seen: Seen, placeholder: string) {
  return optionsOf(seen, placeholder).find((option) => option.default)?.value;
}

/** The played rows of an emoji board, such as `RRYY 1b 0w`. */
export function rowsOf({ text }: Pick<Seen, 'text'>) {
  return spellOut(text).match(/[RYGBWKOP]{3,6} \db \dw/g) ?? [];
}

/** The letters of the row being edited, such as `R[Y]__`. */
export function draftOf({ text }: Seen) {
  return /Your guess.*`(.+)`/.exec(spellOut(text))?.[1];
}

/** A leaderboard's text with `1` in place of a gold medal, and so on. */
export function withoutMedals(text: string) {
  return text.replace(/^[🥇🥈🥉]/gmu, (medal) => `\`${[...'🥇🥈🥉'].indexOf(medal) + 1}\``);
}

/** A leaderboard's lines, such as `1 Player 2 200`: the rank, the name and the first figure. */
export function placingsOf({ text }: Seen) {
  return [...withoutMedals(text).matchAll(/^`(\d+)`.*\*\*(.+)\*\*[^\d\n]*([\d,]*)/gm)].map(
    ([, rank, name, figure]) => `${rank} ${name} ${figure.replaceAll(',', '')}`.trim(),
  );
}

export async function ranking(player: Player, options = {}) {
  return placingsOf(await player.command('leaderboard', options));
}

export async function newSeason(admin: Player) {
  return tap(admin, await admin.command('server'), ['Rankings', 'New season', 'New season']);
}

/** Picks these settings, by their selects' placeholders, and applies them. */
export async function configure(player: Player, command: string, picks: Record<string, string>) {
  let panel = await player.command(command);
  for (const [select, value] of Object.entries(picks))
    panel = await player.pick(panel, select, value);
  return player.click(panel, 'Apply');
}

export const refusal = (words: RegExp) => ({
  private: true,
  updated: false,
  followUps: [],
  text: expect.stringMatching(words),
});

/** Every `table.column` in the schema that holds this text in some row. */
export function columnsHolding({ db }: Table, text: string): string[] {
  const columns = db
    .prepare(`SELECT t.name "table", c.name "column"
      FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`)
    .all();
  return columns
    .filter(({ table, column }) =>
      db.prepare(`SELECT 1 FROM "${table}" WHERE instr("${column}", ?)`).get(text),
    )
    .map(({ table, column }) => `${table}.${column}`);
}
