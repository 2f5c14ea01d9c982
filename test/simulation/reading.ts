import type { Game } from './game.js';
import { CIRCLES, DIGITS, LETTERS, NAMES, type Score, STORED } from './rules.js';

const NAME = `(?:${NAMES.join('|')})`;
const PEGS = `[${CIRCLES.join('')}]`;
const SPELLINGS: readonly [RegExp, readonly string[]][] = [
  [/\b[1-8]{3,6}\b/g, [...DIGITS]],
  // A bare number with a 9 or a 0 is too often a rating or some points to be taken for a row.
  [/(?<=`)\d{3,6}(?=`)|\b\d(?:,? \d\b){2,}/g, [...DIGITS]],
  [new RegExp(`\\b[${LETTERS}]{3,6}\\b`, 'g'), [...LETTERS]],
  [new RegExp(`\\b${NAME}(?:,? ${NAME}){2,}`, 'g'), NAMES],
  [new RegExp(`${PEGS}{3,}`, 'gu'), CIRCLES],
];
const MARKS: Record<string, string> = {
  ...Object.fromEntries(NAMES.map((name, index) => [name, CIRCLES[index]])),
  black_key: '◾',
  white_key: '◽',
};
const EMOJI_ROW = new RegExp(`\`\\d+\` ?(${PEGS}+)(?:\`\\w+ (\\d)b (\\d)w\`| )(◾*)(◽*)`, 'gu');
const DIGIT_ROW = /`\d+\)` \*\*`(\d+)`\*\* `(\d)b (\d)c`/g;
const WORDED_ROW = /Guess \d+: ([^.]+)\. Score: (\d) (?:black|bulls?), (\d) (?:white|cow)/g;
/** The buttons by which a board, a keypad, an ending or a `/solve` names its game. */
const GAME =
  /"1:(options|more(?=:\d+:1)|pick-slot|peg|review|solution|solve-undo):(\d+)(?::(\d+))?/;
const SHRUNK = /"content":"(-# Race|[^"]* (scored \d (black|bull)|started a game|set the code))/;

/** How a keypad names the row that its player is building: in words, or in a picture's alt text. */
export const DRAFT_LINE = /Your guess|The row being built/;

const texts = new WeakMap<object, string>();

/** A request's body or a message as one text, with Unicode's marks for the bot's own. */
export function textOf(body: unknown): string {
  if (!body || typeof body !== 'object') return '';
  const text =
    texts.get(body) ??
    JSON.stringify(body)
      .replaceAll('\\n', '\n')
      .replace(/<:_?(\w+?)_?:\d+>/g, (_, name) => MARKS[name] ?? '➖');
  texts.set(body, text);
  return text;
}

function digitsOf(row: string, marks: readonly string[]): string {
  const pegs = row.match(new RegExp(marks.join('|'), 'gu')) ?? [];
  return pegs.map((mark) => STORED[marks.indexOf(mark)]).join('');
}

/** Every row of pegs in a text, as it is stored, however it is spelt. */
export function codesIn(text: string): string[] {
  return SPELLINGS.flatMap(([form, marks]) =>
    (text.match(form) ?? []).map((row) => digitsOf(row, marks)),
  );
}

/** Whether a morning post holds a row of pegs. The points on a month's podium are no row. */
export function postShowsPegs(description = ''): boolean {
  const lines = description.split('\n').map((line) => line.replace(/ · [\d,]+ points$/, ''));
  return codesIn(textOf(lines)).length > 0;
}

/** As `codesIn`, with every bare number too, and a code that shows as it is stored. */
export function suspectsIn(text: string): string[] {
  const numbers = text.match(/\b[\da]{3,6}\b/g) ?? [];
  return [...codesIn(text), ...numbers.map((number) => number.replaceAll('0', 'a'))];
}

/** What a player reads off a game's message, in any theme or size. */
interface Reading {
  /** Unknown for a racer who is done, whose board has no buttons. */
  readonly gameId: number | undefined;
  readonly rows: string;
  readonly code: string | undefined;
  readonly isDone: boolean;
  /** On a keypad. */
  readonly draft: string | undefined;
  /** In `/solve`. */
  readonly step: number | undefined;
}

/** As a board lists them. A riddle has its own rows, and then the answer, which has no score. */
export function rowsOf({ riddle, moves }: Game): string {
  return riddle ? rowsText(riddle.rows) + answerText(moves[0]?.guess) : rowsText(moves);
}

function answerText(answer: string | undefined): string {
  return answer ? `answer ${answer};` : '';
}

function rowsText(rows: readonly (Score & { readonly guess: string })[]): string {
  return rows.map(({ guess, black, white }) => `${guess} ${black}b ${white}w;`).join('');
}

function rowsIn(text: string): string {
  const drawn = [...text.matchAll(EMOJI_ROW)].map(([, pegs = '', b, w, black = '', white = '']) => {
    const guess = digitsOf(pegs, CIRCLES);
    // A wide row of Unicode's pegs has its counts and no keys.
    return b && guess.length > 4
      ? { guess, black: Number(b), white: Number(w) }
      : { guess, black: black.length, white: white.length };
  });
  // A picture's alt text stands twice: on the image and on its file.
  const sentences = new Map([...text.matchAll(WORDED_ROW)].map((match) => [match[0], match]));
  const worded = [...sentences.values(), ...text.matchAll(DIGIT_ROW)].map(
    ([, pegs = '', black, white]) => ({
      guess: digitsOf(pegs, NAMES) || digitsOf(pegs, [...LETTERS]) || digitsOf(pegs, [...DIGITS]),
      black: Number(black),
      white: Number(white),
    }),
  );
  const [answer] = codesIn(/Your answer: [^\n".]*/.exec(text)?.[0] ?? '');
  return rowsText([...drawn, ...worded]) + answerText(answer);
}

/** Whether it is a round's card, its ending or its title. Those have checks of their own. */
export function isOfTournament(text: string): boolean {
  return /"(title":"|content":"-# )Tournament · /.test(text);
}

/** What a player reads off a race's card or its ending. */
export function readRace(
  text: string,
): { id: number; isPodium: boolean; progress?: string } | undefined {
  const [, button, id] = /"1:race-(join|next):(\d+)"/.exec(text) ?? [];
  if (!id || !text.includes('"title"') || isOfTournament(text)) return undefined;
  if (button === 'next') return { id: Number(id), isPodium: true };
  const racers = [...text.matchAll(/ · (\d+) guess(?:es)?( · done)?/g)];
  const progress = String(racers.map(([, guesses, done]) => [guesses, Boolean(done)]));
  return { id: Number(id), isPodium: false, progress };
}

/** Whether it is the line that is left of a board or a card once a later one is posted. */
export function isShrunk(text: string): boolean {
  return SHRUNK.test(text) && !text.includes('"custom_id"');
}

/** Undefined for a message that shows no game. */
export function readGame(text: string): Reading | undefined {
  const [, button, id, step] = GAME.exec(text) ?? [];
  const isDone = text.includes('The results come when');
  if (!(id || isDone) || !text.includes('"title"')) return undefined;
  const draft = /Your guess:\*\* ([^\n"]*)/.exec(text)?.[1];
  return {
    gameId: id ? Number(id) : undefined,
    rows: rowsIn(text),
    code: codesIn(/The code was (?!not )[^\n"]*/.exec(text)?.[0] ?? '')[0],
    isDone,
    draft:
      draft && (digitsOf(draft, CIRCLES) || digitsOf(draft, NAMES) || digitsOf(draft, [...DIGITS])),
    step: button === 'solve-undo' ? Number(step) : undefined,
  };
}
