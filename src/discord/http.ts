import { Readable } from 'node:stream';
import { DefaultRestOptions, type RESTOptions, type ResponseLike } from 'discord.js';
import type { RESTError } from 'discord-api-types/v10';

const CONNECTION_CLOSED = ['UND_ERR_SOCKET', 'EPIPE'];
const TOO_MANY_REQUESTS = 429;
const UNKNOWN_ERROR: RESTError = { code: 0, message: 'Unknown Error' };

/** The library's own request, made safe against proxies and connections that close too soon. */
export const sendRequest: RESTOptions['makeRequest'] = async (url, init) => {
  const response = await untilAborted(
    DefaultRestOptions.makeRequest(url, init).catch(asReset),
    init.signal,
  );
  // The library never reads the body of a 429 or 5xx. If that body were cut short, its unhandled
  // error would end the process.
  if (response.body instanceof Readable) response.body.on('error', () => {});
  const { status } = response;
  const isClientError = status >= 400 && status < 500 && status !== TOO_MANY_REQUESTS;
  return isClientError ? readClientError(response) : response;
};

/**
 * undici heeds the library's timeout only once a request is on a connection. One whose connection
 * closes while undici is still loading its parser never gets that far, and would never settle.
 */
function untilAborted(
  request: Promise<ResponseLike>,
  signal: AbortSignal | null | undefined,
): Promise<ResponseLike> {
  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
    request.then(resolve, reject);
  });
}

/**
 * Reads a 4xx response's body as part of the request, so that the library's timeout and retries
 * also cover a body that stalls or is cut short.
 */
async function readClientError(response: ResponseLike): Promise<ResponseLike> {
  const error = discordErrorIn(await response.text().catch(asReset)) ?? UNKNOWN_ERROR;
  response.headers.set('content-type', 'application/json');
  return { ...response, json: async () => error };
}

/** A proxy in front of Discord refuses with a web page, or with JSON of its own. */
function discordErrorIn(body: string): RESTError | undefined {
  try {
    const error: RESTError = JSON.parse(body);
    return typeof error.code === 'number' ? error : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The library retries after ECONNRESET, but not when the server closes a kept-alive connection just
 * as a request goes out. That error is renamed to ECONNRESET, so that it is retried too.
 */
function asReset(error: NodeJS.ErrnoException): never {
  if (CONNECTION_CLOSED.includes(error.code ?? '')) error.code = 'ECONNRESET';
  throw error;
}
