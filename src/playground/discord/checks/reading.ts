import { BLOCK, itemsOf, unquoted } from '../text.js';
import { flatten, type Part } from './components.js';
import { type MessageBody, textsOf } from './message.js';

/** A message as sent or as shown, or a modal. */
export type Readable = Pick<MessageBody, 'content' | 'embeds'> & {
  readonly components?: readonly object[] | null;
};

const RIGHT_TO_LEFT =
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\u202B\u202E]/u;
const ISOLATED = /[\u2066-\u2068][^\u2066-\u2069]*\u2069/g;

function ownTexts({ content, components }: Readable): string[] {
  const displays = flatten((components ?? []) as Part[]).map((part) => part.content);
  return [content, ...displays].flatMap((text) => text ?? []);
}

function numberedLines(text: string): string[] {
  return text.split(BLOCK).flatMap((block, index) => {
    if (index % 2 === 0 || block.startsWith('```')) return [];
    if (block.startsWith('>')) return numberedLines(unquoted(block));
    return itemsOf(block)
      .filter((item) => item.number !== undefined || numberedLines(item.text).length > 0)
      .map(({ line }) => line);
  });
}

/**
 * Every line that Discord draws as an item of a numbered list, where it counts on from the first
 * number whatever the others say. Lines that match `meant` are lists on purpose.
 */
export function checkLists(message: Readable, meant?: RegExp): string[] {
  const inEmbeds = (message.embeds ?? []).flatMap(({ description = '', fields = [] }) => [
    description,
    ...fields.map(({ value }) => value),
  ]);
  return [...ownTexts(message), ...inEmbeds]
    .flatMap(numberedLines)
    .filter((line) => !meant || line.search(meant) < 0)
    .map((line) => `text: "${line}" is drawn as a numbered list`);
}

/** Every line with right-to-left letters outside U+2068 and U+2069, which can reorder the rest. */
export function checkDirection(message: Readable): string[] {
  const leaks = (line: string): boolean => {
    const rest = line.replace(ISOLATED, '');
    return rest === line ? RIGHT_TO_LEFT.test(line) : leaks(rest);
  };
  return [...ownTexts(message), ...(message.embeds ?? []).flatMap(textsOf)]
    .flatMap((text) => text.split('\n'))
    .filter(leaks)
    .map((line) => `text: "${line}" has right-to-left letters that are not isolated`);
}

/** Every picture in an embed that lacks a `description` of its own. Its file's does not count. */
export function checkAltText({ embeds }: Readable): string[] {
  return (embeds ?? [])
    .flatMap(({ image, thumbnail }) => [image ?? [], thumbnail ?? []].flat())
    .filter((picture) => !('description' in picture && picture.description))
    .map(({ url }) => `embeds: ${url} has no description`);
}
