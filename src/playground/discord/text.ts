/** The most emoji that Discord's clients are reported to draw in one text. */
export const RENDER_CAP = 199;

/**
 * Splits a text into blocks as Discord's clients do. Its one group is a code block, quote, heading,
 * subtext or list. Each takes one line break with it, so an empty line after it is still drawn.
 */
export const BLOCK =
  /(```[\s\S]+?```|^>>> [\s\S]*|(?:^> .*\n?)+|^(?:#{1,3}|-#) +\S.*|(?:^ *(?:[-*]|\d+\.) +\S.*\n?)+)(?:(?<!\n)\n)?/m;

/** Matching `RGI_Emoji` is slow, so this lookahead skips letters, punctuation and plain digits. */
const MAY_BE_EMOJI = '(?=[[\\p{Emoji}\\p{Extended_Pictographic}]--\\p{ASCII}]|.\\uFE0F)';

const DRAWN = new RegExp(
  `\\\\.|(\`+).+?\\1|(?<emoji><a?:\\w+:(?<id>\\d+)>|${MAY_BE_EMOJI}(?:\\p{RGI_Emoji}|\\p{Extended_Pictographic}))`,
  'gsv',
);

interface ListItem {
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
  const found = [];
  // `matchAll` would copy the pattern at each call, and this one is slow to compile.
  for (let match = DRAWN.exec(text); match; match = DRAWN.exec(text)) {
    if (match.groups?.emoji) found.push({ index: match.index, id: match.groups.id });
  }
  return found;
}

/**
 * Cuts a text after `RENDER_CAP` emoji, as Discord's clients are reported to do without warning.
 */
export function withinRenderCap(text: string): string {
  return text.slice(0, emojiIn(text)[RENDER_CAP]?.index);
}
