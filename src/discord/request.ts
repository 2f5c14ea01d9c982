import { Readable } from 'node:stream';
import { DefaultRestOptions, type RESTOptions } from 'discord.js';

const CONNECTION_CLOSED = ['UND_ERR_SOCKET', 'EPIPE'];

/** The library's own request, made safe against connections that close too soon. */
export const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  const response = await DefaultRestOptions.makeRequest(url, init).catch(asReset);
  // The library never reads the body of a 429 or 5xx. Cut short, it would end the process.
  if (response.body instanceof Readable) response.body.on('error', () => {});
  return response;
};

/**
 * The library tries again after a reset, but not where the other side closes a kept-alive
 * connection as a request goes out. That is the same accident, so it is given the same name.
 */
function asReset(error: NodeJS.ErrnoException): never {
  if (CONNECTION_CLOSED.includes(error.code ?? '')) error.code = 'ECONNRESET';
  throw error;
}
