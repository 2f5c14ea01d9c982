import type { Name } from '../../play/outcomes/board.js';
import type { Look } from './look.js';

const LONGEST_QUOTE = 40;
/** Controls, line breaks and the marks that reverse the direction of what follows. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text for a place without Markdown: one line, of bounded length. */
export function oneLine(text: string): string {
  const characters = [...text.toWellFormed().replace(UNSAFE, ' ').trim()];
  const kept = characters.slice(0, LONGEST_QUOTE).join('');
  return characters.length > LONGEST_QUOTE ? `${kept}…` : kept;
}

/** Users' text, made to show as typed: no formatting, link, emoji code or mention. */
export function plain(text: string): string {
  return oneLine(text)
    .replace(/[\\*_~`|<>[\]:]|^[#-]/g, '\\$&')
    .replaceAll('@', '@\u200b');
}

export function nameText({ t }: Look, name: Name): string {
  if (name === null) return t('player.erased');
  // A name of invisible characters alone would leave bare asterisks.
  return `**${plain(name) || '?'}**`;
}

export function nameList(look: Look, names: readonly Name[]): string {
  return look.t.list(names.map((name) => nameText(look, name)));
}

/** Discord shows this as "in 5 minutes", in the reader's language. */
export function relativeTime(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:R>`;
}

export function dateText({ t }: Look, day: string): string {
  return new Date(day).toLocaleDateString(t.language, { dateStyle: 'long', timeZone: 'UTC' });
}

/** Leads a line with an emoji, except in the text theme. */
export function withEmoji(look: Look, emoji: string, text: string): string {
  return look.theme === 'text' ? text : `${emoji} ${text}`;
}
