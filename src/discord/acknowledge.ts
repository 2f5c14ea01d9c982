import { setTimeout as sleep } from 'node:timers/promises';
import type { REST } from 'discord.js';
import {
  type APIInteraction,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  type InteractionResponseType,
  Routes,
} from 'discord-api-types/v10';
import type { Payload } from './payload.js';

/** Three tries this far apart fit Discord's three seconds, with time for a picture before them. */
export const RETRY_AFTER_MS = 900;
const TRIES = 3;

export interface Callback extends Partial<Payload> {
  readonly type: InteractionResponseType;
}

export interface Acknowledging {
  readonly rest: REST;
  readonly interaction: Pick<APIInteraction, 'id' | 'token'>;
  readonly retryAfterMs: number;
}

/**
 * Gives the id of the message that the callback made, if Discord says. A try that stalls is left
 * running beside the next, since it may only be slow, and Discord accepts one at most.
 */
export async function acknowledge(
  { rest, interaction, retryAfterMs }: Acknowledging,
  first: Callback,
  again: () => Callback = () => first,
): Promise<string | null> {
  const settled = new AbortController();
  const { signal } = settled;
  const post = async ({ type, body, files }: Callback): Promise<string | null> => {
    const answer = (await rest.post(Routes.interactionCallback(interaction.id, interaction.token), {
      body: { type, data: body },
      files,
      query: new URLSearchParams({ with_response: 'true' }),
      auth: false,
      signal,
    })) as Partial<CallbackResult>;
    return answer.interaction?.response_message_id ?? null;
  };
  const later = Array.from({ length: TRIES - 1 }, (_, index) =>
    sleep((index + 1) * retryAfterMs, null, { signal }).then(() => post(again())),
  );
  try {
    return await Promise.race([post(first), ...later]);
  } finally {
    settled.abort();
  }
}
