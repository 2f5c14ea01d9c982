import type { APIEmbed } from 'discord-api-types/v10';
import { escapeOrdinals } from './as-sent.js';
import type { Look } from './look.js';
import type { Message } from './message.js';

const ACCENTS = {
  playing: 0x5865f2,
  won: 0x2da44e,
  lost: 0xda373c,
  aside: 0xf0b232,
} as const;

const LONGEST_DESCRIPTION = 4096;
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

/** Whether embeds keep within Discord's 6000 characters for one message. */
function fitsOneMessage(embeds: readonly APIEmbed[]): boolean {
  const texts = embeds.flatMap(({ title, description, footer }) => [
    title,
    escapeOrdinals(description ?? ''),
    footer?.text,
  ]);
  return texts.join('').length <= 6000;
}

/**
 * The bot's own emoji take some 30 characters each. A message that is too long in them, as the
 * largest boards can be, is written in Unicode's.
 */
export function fitted(look: Look, write: (look: Look) => Message): Message {
  const message = write(look);
  const fits = fitsOneMessage((message.fallback ?? message).embeds ?? []);
  return fits ? message : write({ ...look, emoji: new Map() });
}

export function fittedEmbeds(look: Look, write: (look: Look) => Page): Message['embeds'] {
  return fitted(look, (each) => ({ embeds: embedsOf(write(each)) })).embeds;
}
