import type { Message } from './message.js';

export const LONGEST_DESCRIPTION = 4096;
const LONGEST_CONTENT = 2000;
const LONGEST_FIELD = 1024;
const LONGEST_EMBEDS = 6000;
/**
 * Discord is reported to fail on a message whose strings pass about 10,170 bytes of UTF-8, however
 * few characters they are. The cap is not documented, so this keeps well under it.
 */
const MOST_BYTES = 8500;

function bytesIn(json: unknown): number {
  if (typeof json === 'string') return Buffer.byteLength(json);
  if (typeof json !== 'object' || json === null) return 0;
  return Object.values(json).reduce((sum: number, part) => sum + bytesIn(part), 0);
}

/** Whether a message, exactly as it stands, keeps to Discord's limits on characters and bytes. */
export function withinLimits(message: Message): boolean {
  const { content = '', embeds = [], components, files = [], ping } = message;
  const fields = embeds.flatMap((embed) => embed.fields ?? []);
  const inEmbeds = [
    ...embeds.flatMap(({ title, description, footer }) => [title, description, footer?.text]),
    ...fields.flatMap(({ name, value }) => [name, value]),
  ];
  const attachments = files.map(({ name, description }) => [name, description]);
  return (
    content.length <= LONGEST_CONTENT &&
    embeds.every(({ description = '' }) => description.length <= LONGEST_DESCRIPTION) &&
    fields.every(({ value }) => value.length <= LONGEST_FIELD) &&
    inEmbeds.join('').length <= LONGEST_EMBEDS &&
    bytesIn([content, embeds, components, attachments, ping]) <= MOST_BYTES
  );
}
