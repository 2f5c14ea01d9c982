import type { APIEmbed } from 'discord-api-types/v10';
import { withinLimits } from './limits.js';
import type { Attachment, Message } from './message.js';

/** Matches a block of code, or a number and full stop that start a line, after any Markdown. */
const CODE_OR_ORDINAL = /```.*?```|^([ \t>#*_~|-]*\d+)\.(?=\s|$)/gms;

/**
 * An escaped character, or a span or block of code with its backticks and its text. Users' backticks
 * are always escaped, so every span that this finds is the bot's own.
 */
const ESCAPE_OR_CODE = /\\.|(`+)(.+?)\1/gs;

/**
 * Discord draws a line that starts "3. " as a list, and numbers it afresh. That is how many
 * languages write "third", so every such line is escaped. A list that is meant uses "- ".
 */
export function escapeOrdinals(text: string): string {
  return text.replace(CODE_OR_ORDINAL, (code, number) => (number ? `${number}\\.` : code));
}

/**
 * A command that stands alone in backticks becomes a mention that can be tapped. A mention cannot
 * hold options, so an example that has some stays as code, to be typed. One span becomes one
 * mention, which leaves the text with as many nodes for a client to draw as it had.
 */
function mentionCommands(text: string, commandIds: ReadonlyMap<string, string>): string {
  return text.replace(ESCAPE_OR_CODE, (whole, ticks?: string, code?: string) => {
    const id = ticks === '`' && code?.startsWith('/') && commandIds.get(code.slice(1));
    return id ? `<${code}:${id}>` : whole;
  });
}

/** Rewrites the texts that Discord draws as Markdown, and no others. */
function rewritten(message: Message, rewrite: (text: string) => string): Message {
  const { content, embeds } = message;
  const rewriteEmbed = (embed: APIEmbed): APIEmbed => ({
    ...embed,
    ...(embed.description && { description: rewrite(embed.description) }),
    ...(embed.fields && {
      fields: embed.fields.map((field) => ({ ...field, value: rewrite(field.value) })),
    }),
  });
  return {
    ...message,
    ...(content && { content: rewrite(content) }),
    ...(embeds && { embeds: embeds.map(rewriteEmbed) }),
  };
}

/** An attachment that an embed shows is hidden, and its alt text with it. */
function withAltText(embed: APIEmbed, files: readonly Attachment[]): APIEmbed {
  const { image } = embed;
  const alt = files.find(({ name }) => image?.url === `attachment://${name}`)?.description;
  return image && alt ? { ...embed, image: { ...image, description: alt } } : embed;
}

/**
 * Prepares a message so that Discord shows it as written. `commandIds` maps each command's name to
 * its id. A message that has no room for command mentions is sent without them.
 */
export function asSent(
  message: Message,
  commandIds: ReadonlyMap<string, string> = new Map(),
): Message {
  const { files = [] } = message;
  const embeds = message.embeds?.map((embed) => withAltText(embed, files));
  const escaped = rewritten({ ...message, ...(embeds && { embeds }) }, escapeOrdinals);
  if (commandIds.size === 0) return escaped;
  const mentioning = rewritten(escaped, (text) => mentionCommands(text, commandIds));
  return withinLimits(mentioning) ? mentioning : escaped;
}
