import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultUserAgent, DiscordAPIError, type RawFile, type REST } from 'discord.js';
import { type APIInteraction, Routes } from 'discord-api-types/v10';
import { type Dispatcher, getGlobalDispatcher, util } from 'undici';

const TOO_MANY_REQUESTS = 429;

/** Acknowledges an interaction. It rejects with the library's errors. */
export type Callback = (
  interaction: Pick<APIInteraction, 'id' | 'token'>,
  body: object,
  files?: RawFile[],
) => Promise<unknown>;

interface Answer {
  readonly status: number;
  readonly rawHeaders: Buffer[];
  readonly chunks: Buffer[];
}

/**
 * An acknowledgement has no rate limit to queue for, and an empty answer, so the library's request
 * handling would only add an eighth to a move's time. The first try therefore goes straight to the
 * library's own connections. Files, and every further try, are left to the library.
 */
export function createCallback(rest: REST): Callback {
  const { api, version, timeout, userAgentAppendix } = rest.options;
  const { origin, pathname } = new URL(`${api}/v${version}`);
  const headers = {
    'content-type': 'application/json',
    'user-agent': `${DefaultUserAgent} ${userAgentAppendix}`,
  };

  return async ({ id, token }, body, files) => {
    const route = Routes.interactionCallback(id, token);
    if (!files?.length) {
      const answer = await exchange({
        origin,
        path: pathname + route,
        method: 'POST',
        headers,
        body: JSON.stringify(body),
        headersTimeout: timeout,
        bodyTimeout: timeout,
      });
      if (answer && answer.status < 300) return;
      if (answer?.status === TOO_MANY_REQUESTS) await sleep(retryAfterMs(answer));
      else if (answer && answer.status >= 400 && answer.status < 500) throw refusalIn(answer);
    }
    return rest.post(route, { body, files, auth: false });
  };
}

/** Null where no whole answer came. */
function exchange(request: Dispatcher.DispatchOptions): Promise<Answer | null> {
  return new Promise((resolve) => {
    let answer: Answer | null = null;
    getGlobalDispatcher().dispatch(request, {
      onConnect() {},
      onHeaders(status, rawHeaders) {
        answer = { status, rawHeaders, chunks: [] };
        return true;
      },
      onData(chunk) {
        answer?.chunks.push(chunk);
        return true;
      },
      onComplete: () => resolve(answer),
      onError: () => resolve(null),
    });
  });
}

function retryAfterMs({ rawHeaders }: Answer): number {
  return Number(util.parseHeaders(rawHeaders)['retry-after']) * 1000 || 0;
}

function refusalIn({ status, chunks }: Answer): DiscordAPIError {
  const said = { code: 0, message: 'Unknown Error', ...jsonIn(chunks) };
  return new DiscordAPIError(said, said.code, status, 'POST', 'callback', {});
}

/** A proxy in front of Discord refuses with a web page. */
function jsonIn(chunks: Buffer[]): object {
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return {};
  }
}
