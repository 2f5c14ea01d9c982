import type { APIEmbed } from 'discord-api-types/v10';
import type { Attachment, Message } from './message.js';

/** A block of code, or a number and full stop that only Markdown comes before on its line. */
const CODE_OR_ORDINAL = /```.*?```|^([ \t>#*_~|-]*\d+)\.(?=\s|$)/gms;

/**
 * Discord draws a line that starts "3. " as a list, and numbers it afresh. That is how many
 * languages write "third", so every such line is escaped. A list that is meant uses "- ".
 */
export function escapeOrdinals(text: string): string {
  return text.replace(CODE_OR_ORDINAL, (code, number) => (number ? `${number}\\.` : code));
}

function embedAsSent(embed: APIEmbed, files: readonly Attachment[]): APIEmbed {
  const { description, fields, image } = embed;
  // An attachment that an embed shows is hidden, and its alt text with it.
  const alt = files.find(({ name }) => image?.url === `attachment://${name}`)?.description;
  return {
    ...embed,
    ...(description && { description: escapeOrdinals(description) }),
    ...(fields && {
      fields: fields.map((field) => ({ ...field, value: escapeOrdinals(field.value) })),
    }),
    ...(image && alt && { image: { ...image, description: alt } }),
  };
}

/** What every message needs for Discord to show it as it was written. */
export function asSent(
  message: Message,
  _commandIds: ReadonlyMap<string, string> = new Map(),
): Message {
  const { content, embeds, files = [] } = message;
  return {
    ...message,
    ...(content && { content: escapeOrdinals(content) }),
    ...(embeds && { embeds: embeds.map((embed) => embedAsSent(embed, files)) }),
  };
}
