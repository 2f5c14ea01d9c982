import { IncomingWebhookInteractionRequestSchema } from 'discord-api-spec/zod';
import { type APIEmbed, ComponentType, MessageFlags } from 'discord-api-types/v10';
import { emojiIn, RENDER_CAP } from '../text.js';
import { checkComponents, type EmojiIds, flatten, type Part } from './components.js';
import { checkSchema, problems } from './schema.js';

/** The JSON that makes or edits a message. */
export interface MessageBody {
  readonly content?: string | null;
  readonly embeds?: readonly APIEmbed[] | null;
  readonly components?: readonly Part[] | null;
  readonly attachments?: readonly { id: string; filename?: string; description?: string }[] | null;
  readonly allowed_mentions?: { parse?: string[]; users?: string[]; roles?: string[] } | null;
  readonly flags?: number | null;
  readonly poll?: unknown;
}

interface MessageContext {
  /** The names of the files that go with the message. */
  readonly files?: readonly string[];
  readonly emojiIds?: EmojiIds;
}

export const EMPTY_MESSAGE = 'the message is empty';

const ALLOWED_FLAGS =
  MessageFlags.SuppressEmbeds |
  MessageFlags.Ephemeral |
  MessageFlags.SuppressNotifications |
  MessageFlags.IsVoiceMessage |
  MessageFlags.IsComponentsV2;

/**
 * Discord does not document this cap, and is reported to fail past it (discord-api-docs issues 8554
 * and 7310). Whether embeds and components share it is not known, so here they do.
 */
const BYTE_CAP = 10_170;

/** The UTF-8 bytes of every string in a message's JSON. */
export function bytesIn(json: unknown): number {
  if (typeof json === 'string') return Buffer.byteLength(json);
  if (typeof json !== 'object' || json === null) return 0;
  return Object.values(json).reduce((sum: number, part) => sum + bytesIn(part), 0);
}

export function textsOf({ title, description, fields, footer, author }: APIEmbed): string[] {
  const inFields = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [title, description, footer?.text, author?.name, ...inFields].flatMap((t) => t ?? []);
}

function checkEmbeds(embeds: readonly APIEmbed[]): string[] {
  const total = embeds.flatMap(textsOf).join('').length;
  const blank = (embed: APIEmbed): boolean =>
    !textsOf(embed).join('').trim() && !embed.image && !embed.thumbnail;
  const fields = embeds.flatMap((embed) => embed.fields ?? []);
  // Discord's way of counting an emoji is not known, so these take the stricter UTF-16 length.
  return problems(
    [total > 6000, `embeds: ${total} characters in all, over 6000`],
    [embeds.some(blank), 'embeds: an embed is empty'],
    [embeds.some((e) => (e.description ?? '').length > 4096), 'embeds: a description is over 4096'],
    [fields.some(({ value }) => value.length > 1024), 'embeds: a field value is over 1024'],
  );
}

function checkLayout({ content, embeds, components, flags, poll }: MessageBody): string[] {
  const top = components ?? [];
  if (!((flags ?? 0) & MessageFlags.IsComponentsV2)) {
    return problems(
      [top.length > 5, `components: ${top.length} rows, over 5`],
      [top.some(({ type }) => type !== ComponentType.ActionRow), 'components: V2 needs its flag'],
    );
  }
  const parts = flatten(top);
  const text = parts.map((part) => part.content ?? '').join('');
  return problems(
    [content || embeds?.length || poll, 'components: V2 rules out content, embeds and polls'],
    [parts.length > 40, `components: ${parts.length} in all, over 40`],
    [text.length > 4000, `components: ${text.length} characters of text, over 4000`],
  );
}

function checkReferences({ embeds, components }: MessageBody, files: readonly string[]): string[] {
  const references = JSON.stringify([embeds, components]).matchAll(/url":"attachment:\/\/(.*?)"/g);
  return [...references]
    .filter(([, name = '']) => !files.includes(name))
    .map(([, name]) => `attachment://${name} names no attached file`);
}

/** The problems for which Discord would refuse the whole message. */
export function checkAcceptance(payload: unknown, around: MessageContext = {}): string[] {
  const malformed = checkSchema(IncomingWebhookInteractionRequestSchema, payload);
  if (malformed.length > 0) return malformed;
  const body = payload as MessageBody;
  const { content, embeds, components, flags, allowed_mentions: mentions } = body;
  const files = around.files ?? (body.attachments ?? []).map(({ filename }) => filename ?? '');
  const filled = content?.trim() || embeds?.length || components?.length || files.length;
  const bytes = bytesIn(body);
  return [
    ...problems(
      [!filled && !body.poll, EMPTY_MESSAGE],
      [(content ?? '').length > 2000, 'content: over 2000 characters'],
      [bytes > BYTE_CAP, `the strings have ${bytes} bytes in all, over ${BYTE_CAP}`],
      [files.length > 10, 'attachments: over 10 files'],
      [(flags ?? 0) & ~ALLOWED_FLAGS, `flags: ${flags} holds a flag that a bot cannot set`],
      [
        mentions?.parse?.includes('users') && mentions.users?.length,
        'allowed_mentions: parse "users" rules out a list of users',
      ],
    ),
    ...checkEmbeds(embeds ?? []),
    ...checkLayout(body),
    ...checkComponents(components ?? [], around.emojiIds),
    ...checkReferences(body, files),
  ];
}

/** What Discord accepts, but its clients then fail to show. */
export function checkRendering(
  { content, embeds, components }: MessageBody,
  known: EmojiIds,
): string[] {
  const displays = flatten(components ?? []).flatMap((part) => part.content ?? []);
  return [content ?? '', ...displays, ...(embeds ?? []).flatMap(textsOf)].flatMap((text) => {
    const drawn = emojiIn(text);
    const custom = drawn.flatMap(({ id }) => id ?? []);
    const count = drawn.length;
    return [
      ...custom.filter((id) => known && !known.has(id)).map((id) => `text: unknown emoji ${id}`),
      ...problems([count > RENDER_CAP, `text: ${count} emoji in one block, over ${RENDER_CAP}`]),
    ];
  });
}

/** Everything wrong with a whole message's JSON: an empty list means that it is fine. */
export function checkMessage(payload: unknown, around: MessageContext = {}): string[] {
  const refused = checkAcceptance(payload, around);
  return refused.length > 0 ? refused : checkRendering(payload as MessageBody, around.emojiIds);
}
