import type { RawFile } from 'discord.js';
import { MessageFlags } from 'discord-api-types/v10';
import { asSent } from '../views/kit/as-sent.js';
import type { Message } from '../views/kit/message.js';

export type Purpose = 'public' | 'private' | 'edit';

export interface Payload {
  readonly body: object;
  readonly files: RawFile[] | undefined;
}

const NOBODY = { parse: [] };

/** Discord keeps whatever an edit leaves out, so an edit names every part, the empty ones too. */
const NOTHING = { content: '', embeds: [], components: [], attachments: [] };

export function payloadOf(
  written: Message,
  purpose: Purpose,
  commandIds?: ReadonlyMap<string, string>,
): Payload {
  const message = asSent(written, commandIds);
  const blank = purpose === 'edit' ? NOTHING : undefined;
  const attachments = message.files?.map(({ name, description }, id) => ({
    id,
    filename: name,
    description,
  }));
  return {
    body: {
      content: message.content ?? blank?.content,
      embeds: message.embeds ?? blank?.embeds,
      components: message.components ?? blank?.components,
      attachments: attachments ?? blank?.attachments,
      allowed_mentions: message.ping ? { ...NOBODY, users: [message.ping] } : NOBODY,
      flags: purpose === 'private' ? MessageFlags.Ephemeral : undefined,
    },
    files: message.files?.map(({ name, data }) => ({ name, data })),
  };
}
