import type { APIEmbed } from 'discord-api-types/v10';
import { asSent, escapeOrdinals } from './as-sent.js';
import { LONGEST_DESCRIPTION, withinLimits } from './limits.js';
import type { Look } from './look.js';
import type { Message } from './message.js';

const ACCENTS = {
  playing: 0x5865f2,
  won: 0x2da44e,
  lost: 0xda373c,
  aside: 0xf0b232,
} as const;

/** Discord's clients stop drawing a text after about 200 emoji, spans and runs between them. */
const MOST_NODES = 195;
const NODE =
  /<:\w+:\d+>|\p{Extended_Pictographic}\ufe0f?|\p{RI}{1,2}|`[^`]*`|\*\*|[^`*<\p{Extended_Pictographic}\p{RI}]+/gu;

export type Line = string | false | null | undefined;

export interface Page {
  readonly title: string;
  readonly accent: keyof typeof ACCENTS;
  /** Paragraphs of lines. Empty lines and paragraphs are left out. */
  readonly paragraphs: readonly (readonly Line[])[];
  readonly footer?: string;
  /** The name of an attached picture. */
  readonly image?: string;
}

/** One embed, or more where a page is too long or too rich for one. It breaks between lines. */
export function embedsOf({ title, accent, paragraphs, footer, image }: Page): APIEmbed[] {
  const texts: string[] = [];
  let text = '';
  let nodes = 0;
  for (const paragraph of paragraphs) {
    let gap = '\n\n';
    for (const line of paragraph) {
      if (!line) continue;
      const cost = (line.match(NODE)?.length ?? 0) + 1;
      const length = escapeOrdinals(text + gap + line).length;
      if (length > LONGEST_DESCRIPTION || nodes + cost > MOST_NODES) {
        texts.push(text);
        text = '';
        nodes = 0;
      }
      text += text ? gap + line : line;
      nodes += cost;
      gap = '\n';
    }
  }
  texts.push(text);
  return texts.map((description, index) => ({
    color: ACCENTS[accent],
    description,
    ...(index === 0 && { title }),
    ...(index === texts.length - 1 && footer && { footer: { text: footer } }),
    ...(index === texts.length - 1 && image && { image: { url: `attachment://${image}` } }),
  }));
}

/**
 * Whether Discord would take the message and its fallback. A picture counts as an attached file.
 */
function fits(message: Message): boolean {
  const { picture, files = [], fallback } = message;
  const drawn = picture
    ? [{ name: picture.name, description: picture.alt, data: Buffer.of() }]
    : [];
  const sent = asSent({ ...message, files: [...files, ...drawn] });
  return withinLimits(sent) && (!fallback || fits(fallback));
}

/**
 * The ways to shorten a message, mildest first. In all of them the bot's own emoji, which take some
 * 30 characters each, give way to Unicode's. Names, which have up to 128 bytes, are cut so that
 * nobody has to be left out. The colours' names go last, since a screen reader's user plays by them.
 */
const SHORTENINGS: readonly Partial<Look>[] = [
  {},
  ...[96, 72, 56, 44, 36, 28, 22, 16].map((nameBytes) => ({ nameBytes })),
  ...[56, 28, 16].map((nameBytes) => ({ nameBytes, coloursByLetter: true })),
];

/** Writes a message again, ever shorter, until Discord would take it. */
export function fitted(look: Look, write: (look: Look) => Message): Message {
  let message = write(look);
  for (const shortening of SHORTENINGS) {
    if (fits(message)) break;
    message = write({ ...look, emoji: new Map(), ...shortening });
  }
  return message;
}

/** A message of one page. `rest` is its text and controls, which stay as they are. */
export function fittedPage(look: Look, write: (look: Look) => Page, rest: Message): Message {
  return fitted(look, (each) => ({ ...rest, embeds: embedsOf(write(each)) }));
}
