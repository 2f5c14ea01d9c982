import type { Name } from '../../play/outcomes/board.js';
import type { Look } from './look.js';

const LONGEST_QUOTE = 40;
/** Controls, line breaks and the marks that reverse the direction of what follows. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Characters that Unicode classes as letters or symbols, but that draw nothing. */
const FILLER = /[\u115f\u1160\u2800\u3164\uffa0\ufffc\u{1d159}]/gu;
const UNSEEN = /^[\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}]*$/u;
/** The blocks that Unicode keeps for right-to-left scripts, and the right-to-left mark. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** A line holds up to 25 names, and Discord's clients stop drawing after 199 emoji. */
const MOST_EMOJI_IN_NAME = 4;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}{1,2}|\u20e3/gu;
/**
 * What a reader takes for one character: a flag, or a letter or emoji with all that is joined to it.
 * Node's own segmenter would be more exact, but it crashes the builds that have small ICU.
 */
const GRAPHEME =
  /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic}?)*/gsu;

/**
 * Wraps right-to-left text in Unicode's isolating marks. Without them it would reorder the numbers
 * beside it, or reverse a line that it starts.
 */
function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/**
 * Makes a user's text safe where no Markdown is drawn: one line of limited length, or empty if it
 * is blank.
 */
export function oneLine(text: string): string {
  const line = text.toWellFormed().replace(UNSAFE, ' ').replace(FILLER, ' ').trim();
  if (UNSEEN.test(line)) return '';
  const characters = [...line];
  const kept = characters.slice(0, LONGEST_QUOTE).join('');
  return isolated(characters.length > LONGEST_QUOTE ? `${kept}…` : kept);
}

function escaped(text: string): string {
  return text.replace(/[\\*_~`|<>[\]:]|^[#-]/g, '\\$&').replaceAll('@', '@\u200b');
}

/**
 * Escapes a user's text so that it shows as typed, with no formatting, link, emoji code or mention.
 */
export function plain(text: string): string {
  return escaped(oneLine(text));
}

/** Quotes a user's text in full, as a line from which `readQuote` can get it back. */
export function quoteLine(text: string): string {
  return `> ${escaped(text.toWellFormed().replace(UNSAFE, ' ').trim())}`;
}

export function readQuote(content: string): string {
  const quoted = /^> (.*)$/m.exec(content)?.[1] ?? '';
  return quoted.replace(/\\(.)/g, '$1').replaceAll('@\u200b', '@');
}

/** Replaces a name's surplus emoji with one ellipsis, and keeps all of its letters. */
function withFewEmoji(name: string): string {
  if ((name.match(EMOJI)?.length ?? 0) <= MOST_EMOJI_IN_NAME) return name;
  let seen = 0;
  return name.replace(GRAPHEME, (grapheme) => {
    const before = seen;
    seen += grapheme.match(EMOJI)?.length ?? 0;
    if (seen === before || seen <= MOST_EMOJI_IN_NAME) return grapheme;
    return before <= MOST_EMOJI_IN_NAME ? '…' : '';
  });
}

/** Cuts a name to the look's `nameBytes`, between whole characters. */
function shortened({ nameBytes, hideNames }: Look, name: string): string {
  if (hideNames) return '';
  if (nameBytes === undefined || Buffer.byteLength(name) <= nameBytes) return name;
  let kept = '';
  for (const [grapheme] of name.matchAll(GRAPHEME)) {
    if (Buffer.byteLength(`${kept}${grapheme}…`) > nameBytes) break;
    kept += grapheme;
  }
  return kept.endsWith('…') ? kept : `${kept}…`;
}

/** A name for a menu, which draws no Markdown. It is empty if the name is blank. */
export function nameLabel(look: Look, name: Name): string {
  return oneLine(shortened(look, name ?? ''));
}

/** A name that is not the subject of a sentence, and so is not in bold. */
export function plainName(look: Look, name: Name): string {
  if (name === null) return look.t('player.erased');
  return plain(shortened(look, withFewEmoji(name))) || '?';
}

export function nameText(look: Look, name: Name): string {
  return name === null ? plainName(look, name) : `**${plainName(look, name)}**`;
}

export function nameList(look: Look, names: readonly Name[]): string {
  return look.t.list(names.map((name) => nameText(look, name)));
}

/** Discord shows this as "in 5 minutes", in the reader's language. */
export function relativeTime(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:R>`;
}

/** Discord shows this as "20:00", in the reader's own time zone. */
export function timeOfDay(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:t>`;
}

export function dateText({ t }: Look, day: string): string {
  return t.date(new Date(day));
}

/** Leads a line with an emoji, except in the text theme. */
export function withEmoji(look: Look, emoji: string, text: string): string {
  return look.theme === 'text' ? text : `${emoji} ${text}`;
}
