import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultUserAgent, DiscordAPIError, type RawFile, REST } from 'discord.js';
import { type APIInteraction, type RESTError, Routes } from 'discord-api-types/v10';
import { type Dispatcher, getGlobalDispatcher, util } from 'undici';

const TOO_MANY_REQUESTS = 429;
/** The library waits this much longer than it is told to, as well. */
const MARGIN_MS = 50;
const UNKNOWN_ERROR: RESTError = { code: 0, message: 'Unknown Error' };

/** Acknowledges an interaction. It rejects with the library's errors. */
export type Callback = (
  interaction: Pick<APIInteraction, 'id' | 'token'>,
  body: object,
  files?: RawFile[],
) => Promise<unknown>;

interface Answer {
  readonly status: number;
  readonly rawHeaders: Buffer[];
  /** Whole only in a refusal. No other answer's body is waited for. */
  readonly chunks: Buffer[];
}

/**
 * An acknowledgement has no rate limit to queue for, and an empty answer, so the library's request
 * handling would only add to a move's time. The first try therefore goes straight to the library's
 * own connections. Files, and every further try, are left to the library.
 */
export function createCallback(rest: REST): Callback {
  const { api, version, timeout, retries, userAgentAppendix } = rest.options;
  const { origin, pathname } = new URL(`${api}/v${version}`);
  const headers = {
    'content-type': 'application/json',
    'user-agent': `${DefaultUserAgent} ${userAgentAppendix}`,
  };
  const afterFirstTry = new REST({ ...rest.options, retries: retries - 1 });

  return async ({ id, token }, body, files) => {
    const route = Routes.interactionCallback(id, token);
    if (files?.length) return rest.post(route, { body, files, auth: false });
    const answer = await tryOnce(
      { origin, path: pathname + route, method: 'POST', headers, body: JSON.stringify(body) },
      timeout,
    );
    if (answer && answer.status < 400) return;
    if (answer && isRefusal(answer.status)) throw refusalIn(answer);
    if (answer?.status !== TOO_MANY_REQUESTS) {
      return afterFirstTry.post(route, { body, auth: false });
    }
    await sleep(retryAfterMs(answer) + MARGIN_MS);
    return rest.post(route, { body, auth: false });
  };
}

function isRefusal(status: number): boolean {
  return status >= 400 && status < 500 && status !== TOO_MANY_REQUESTS;
}

/** Null where the connection failed, or no answer came in time. */
function tryOnce(request: Dispatcher.DispatchOptions, timeout: number): Promise<Answer | null> {
  return new Promise((resolve) => {
    let answer: Answer | null = null;
    let hangUp: (() => void) | undefined;
    let isLate = false;
    const end = (result: Answer | null): void => {
      clearTimeout(deadline);
      resolve(result);
    };
    const deadline = setTimeout(() => {
      isLate = true;
      hangUp?.();
      end(null);
    }, timeout).unref();
    getGlobalDispatcher().dispatch(request, {
      onConnect(abort) {
        hangUp = abort;
        if (isLate) abort();
      },
      onHeaders(status, rawHeaders) {
        answer = { status, rawHeaders, chunks: [] };
        if (status >= 200 && !isRefusal(status)) resolve(answer);
        return true;
      },
      onData(chunk) {
        answer?.chunks.push(chunk);
        return true;
      },
      onComplete: () => end(answer),
      onError: () => end(null),
    });
  });
}

function retryAfterMs({ rawHeaders }: Answer): number {
  return Number(util.parseHeaders(rawHeaders)['retry-after']) * 1000 || 0;
}

function refusalIn({ status, chunks }: Answer): DiscordAPIError {
  const said = discordErrorIn(Buffer.concat(chunks).toString()) ?? UNKNOWN_ERROR;
  return new DiscordAPIError(said, said.code, status, 'POST', 'callback', {});
}

/** A proxy in front of Discord refuses with a web page, or with JSON of its own. */
function discordErrorIn(body: string): RESTError | undefined {
  try {
    const said: RESTError = JSON.parse(body);
    return typeof said.code === 'number' ? said : undefined;
  } catch {
    return undefined;
  }
}
