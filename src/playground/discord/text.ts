/** How Discord's clients cut up a text. The checks and the page share it. */

export const RENDER_CAP = 199;

/**
 * Its one group is a code block, quote, heading, subtext or list. Each takes one line break with it,
 * so an empty line after it is still drawn.
 */
export const BLOCK =
  /(```[\s\S]+?```|^>>> [\s\S]*|(?:^> .*\n?)+|^(?:#{1,3}|-#) +\S.*|(?:^ *(?:[-*]|\d+\.) +\S.*\n?)+)(?:(?<!\n)\n)?/m;

/** The list of emoji is slow to search, so it is spared the letters and digits of plain text. */
const MAY_BE_EMOJI = '(?=\\P{ASCII}|.\\uFE0F)';

const DRAWN = new RegExp(
  `\\\\.|(\`+).+?\\1|(?<emoji><a?:\\w+:(?<id>\\d+)>|${MAY_BE_EMOJI}(?:\\p{RGI_Emoji}|\\p{Extended_Pictographic}))`,
  'gsv',
);

export interface ListItem {
  readonly line: string;
  readonly nested: boolean;
  /** As it was written. A bullet has none. */
  readonly number: number | undefined;
  readonly text: string;
}

export function itemsOf(list: string): ListItem[] {
  return [...list.matchAll(/^( *)(?:[-*]|(\d+)\.) +(.*)/gm)].map(
    ([line, indent, number, text = '']) => ({
      line,
      nested: Boolean(indent),
      number: number ? Number(number) : undefined,
      text,
    }),
  );
}

export function unquoted(quote: string): string {
  return quote.replace(quote.startsWith('>>>') ? /^>>> / : /^> /gm, '').trimEnd();
}

/** The emoji that are drawn as pictures: those not escaped or in code. A custom one has an id. */
export function emojiIn(text: string): { index: number; id: string | undefined }[] {
  return [...text.matchAll(DRAWN)].flatMap(({ index, groups }) =>
    groups?.emoji ? [{ index, id: groups.id }] : [],
  );
}

/** Clients are reported to drop the rest of a text without a word. */
export function withinRenderCap(text: string): string {
  return text.slice(0, emojiIn(text)[RENDER_CAP]?.index);
}
