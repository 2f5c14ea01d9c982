import type { REST } from 'discord.js';
import {
  type APIInteraction,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  type InteractionResponseType,
  Routes,
} from 'discord-api-types/v10';
import type { Payload } from './payload.js';
import type { Editable } from './webhook.js';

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
  /** Under load a slow answer is no stall, and trying again would only add to the load. */
  readonly isBusy: () => boolean;
}

/** The message that a request made, as far as Discord says. */
export type Made = Pick<Editable, 'id' | 'isPrivate'>;

/**
 * Gives the message that the callback made. A try that stalls is left
 * running beside the next, since it may only be slow, and Discord accepts one at most.
 */
export async function acknowledge(
  { rest, interaction, retryAfterMs, isBusy }: Acknowledging,
  first: Callback,
  again: () => Callback = () => first,
): Promise<Made> {
  const settled = new AbortController();
  const { signal } = settled;
  const post = async ({ type, body, files }: Callback): Promise<Made> => {
    const answer = (await rest.post(Routes.interactionCallback(interaction.id, interaction.token), {
      body: { type, data: body },
      files,
      query: new URLSearchParams({ with_response: 'true' }),
      auth: false,
      signal,
    })) as Partial<CallbackResult>;
    return {
      id: answer.interaction?.response_message_id ?? null,
      isPrivate: answer.interaction?.response_message_ephemeral,
    };
  };
  return new Promise((resolve, reject) => {
    let turns = 1;
    const retrying = setInterval(() => {
      if (++turns === TRIES) clearInterval(retrying);
      if (!isBusy()) tryWith(again());
    }, retryAfterMs);
    function tryWith(callback: Callback): void {
      post(callback)
        .then(resolve, reject)
        .finally(() => {
          clearInterval(retrying);
          if (turns > 1) settled.abort();
        });
    }
    tryWith(first);
  });
}
