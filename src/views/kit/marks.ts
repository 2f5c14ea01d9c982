import type { APIMessageComponentEmoji } from 'discord-api-types/v10';
import {
  COLOURS,
  type Code,
  type Colour,
  codeOf,
  isColour,
  type Peg,
  pegsOf,
} from '../../engine/code.js';
import type { Score } from '../../engine/score.js';
import { letterOf, lettersOf } from '../../engine/symbols.js';
import { emojiName, type Mark } from '../../pictures/types.js';
import type { Look } from './look.js';

export const MEDALS = ['🥇', '🥈', '🥉'];

export const NO_BREAK_SPACE = '\u00a0';

const UNICODE_MARKS = {
  'black-key': '◾',
  'white-key': '◽',
  'no-key': '➖',
  'empty-slot': '❔',
} as const;

/** Digits are written as text in every theme, and their scores have no keys. */
export function showsDigits({ symbols }: Look): boolean {
  return symbols.kind === 'digits';
}

function hasColour(look: Look, peg: Peg): peg is Colour {
  return !showsDigits(look) && isColour(peg);
}

/**
 * The emoji of a peg, a key or an empty slot: the bot's own if it has been uploaded, and otherwise
 * Unicode's. A digit has none.
 */
export function markEmoji(look: Look, mark: Mark | Peg): APIMessageComponentEmoji | undefined {
  const { theme, emoji, lettersOnly } = look;
  const isPeg = typeof mark === 'number' || mark === 'empty-slot';
  if (theme === 'text' || showsDigits(look) || (lettersOnly && isPeg)) return undefined;
  if (typeof mark === 'number' && !isColour(mark)) return undefined;
  const name = emojiName(theme, mark);
  const id = emoji.get(name);
  if (id) return { name, id };
  return { name: typeof mark === 'number' ? COLOURS[mark].emoji : UNICODE_MARKS[mark] };
}

function emojiText(look: Look, mark: Mark | Peg): string {
  const emoji = markEmoji(look, mark);
  return emoji?.id ? `<:${emoji.name}:${emoji.id}>` : (emoji?.name ?? '');
}

/** A mark by itself: an emoji, or a bare digit. The text theme has no marks. */
export function markText(look: Look, mark: Mark | Peg): string {
  const isDigit = typeof mark === 'number' && showsDigits(look) && look.theme !== 'text';
  return isDigit ? letterOf(look.symbols, mark) : emojiText(look, mark);
}

/**
 * Whether the look uses the bot's own emoji. Those pegs carry their letters, and those keys can be
 * told apart on any background.
 */
export function hasOwnPegs(look: Look): boolean {
  return markEmoji(look, 1)?.id !== undefined;
}

/** A colour's name or a digit, with no emoji or Markdown. It suits labels and examples to type. */
export function bareColourName(look: Look, peg: Peg): string {
  return hasColour(look, peg) ? look.t(`colour.${COLOURS[peg].name}`) : letterOf(look.symbols, peg);
}

/** Names the colour in a draft's slot, where 0 means that it is empty. */
export function slotName(look: Look, peg: Peg | 0): string {
  return peg === 0 ? look.t('keypad.empty') : bareColourName(look, peg);
}

/**
 * A peg for use in a sentence: a colour's emoji and name, or a digit set apart from nearby counts.
 */
export function colourWithEmoji(look: Look, peg: Peg): string {
  if (showsDigits(look)) return `\`${bareColourName(look, peg)}\``;
  return [markText(look, peg), bareColourName(look, peg)].filter(Boolean).join(NO_BREAK_SPACE);
}

export function colourNames(look: Look, code: Code): string {
  return pegsOf(code)
    .map((peg) => (look.coloursByLetter && letterOf(look.symbols, peg)) || slotName(look, peg))
    .join(look.t('list.comma'));
}

/** The emoji of a code, or of a draft with its empty slots. Digits have none. */
export function pegMarks(look: Look, code: Code): string {
  return pegsOf(code)
    .map((peg) => emojiText(look, peg || 'empty-slot'))
    .join('');
}

export function codeText(look: Look, code: Code): string {
  if (look.theme === 'text') return colourNames(look, code);
  if (hasOwnPegs(look)) return pegMarks(look, code);
  return `${pegMarks(look, code)} \`${lettersOf(look.symbols, code)}\``.trim();
}

/**
 * Writes a set of pegs that is not a code. Digits get spaces, so that they are not read as one
 * number.
 */
export function pegSetText(look: Look, pegs: readonly Peg[]): string {
  if (look.theme === 'text' || !showsDigits(look)) return codeText(look, codeOf(pegs));
  return `\`${pegs.map((peg) => bareColourName(look, peg)).join(' ')}\``;
}

/** A peg with the letter that types it. A digit is its own letter. */
export function letteredPeg(look: Look, peg: Peg): string {
  const letter = letterOf(look.symbols, peg);
  if (showsDigits(look)) return letter;
  return look.theme === 'text'
    ? `${bareColourName(look, peg)} (${letter})`
    : emojiText(look, peg) + letter;
}

/**
 * Lists the pegs in play. More than six emoji with letters overflow a phone's line, so they are
 * split into two lines.
 */
export function paletteText(look: Look, pegs: readonly Peg[]): string {
  if (showsDigits(look)) return pegs.length > 0 ? pegSetText(look, pegs) : '';
  const entries = pegs.map((peg) => letteredPeg(look, peg));
  const lines = pegs.length > 6 ? [entries.slice(0, 4), entries.slice(4)] : [entries];
  return lines.map((line) => line.join(' ')).join('\n');
}

/**
 * Writes a code for use in a sentence. In the text theme it is a list of colours, so it gets
 * brackets to keep it apart from the words around it.
 */
export function codeInSentence(look: Look, code: Code): string {
  return look.theme === 'text' ? `(${codeText(look, code)})` : codeText(look, code);
}

/**
 * Writes a code after a line break if it has emoji, because Discord may wrap a line between any
 * two.
 */
export function codeOnNewLine(look: Look, code: Code): string {
  const hasEmoji = look.theme !== 'text' && !showsDigits(look);
  return hasEmoji ? `\n${codeText(look, code)}` : codeInSentence(look, code);
}

export function keyMarks(look: Look, { black, white }: Score): string {
  return markText(look, 'black-key').repeat(black) + markText(look, 'white-key').repeat(white);
}

/**
 * Draws a score's keys, padded with empty holes to one for each peg. Unicode has no emoji that
 * reads as an empty hole, so without the bot's own emoji there is no padding.
 */
export function trayText(look: Look, score: Score, pegs: number): string {
  if (showsDigits(look) && look.theme !== 'text') return `\`${shortScore(look, score)}\``;
  const empty = hasOwnPegs(look) ? pegs - score.black - score.white : 0;
  return keyMarks(look, score) + markText(look, 'no-key').repeat(empty);
}

export function scoreText({ t }: Look, { black, white }: Score): string {
  return t('score.long', { black, white });
}

export function shortScore({ t }: Look, { black, white }: Score): string {
  return t('score.short', { black, white });
}

/** Says what the marks of a score mean: its keys where they are drawn, and otherwise its letters. */
export function scoreLegend(look: Look, pictured: boolean): string {
  const drawsKeys = hasOwnPegs(look) || (pictured && !showsDigits(look));
  return look.t(drawsKeys ? 'board.legend' : 'board.keys');
}
