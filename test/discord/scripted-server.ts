import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { listen } from '../../src/playground/discord/loopback.js';

export const accept = (response) => response.writeHead(204).end();

export function refuse(status, body, type = 'application/json') {
  return (response) => response.writeHead(status, { 'content-type': type }).end(body);
}

/** The connection drops in the middle of the body. */
export function cutShort(status, headers = {}) {
  return (response) =>
    response.writeHead(status, headers).write('{', () => setTimeout(() => response.destroy(), 30));
}

/** Misbehaves as a network or a proxy may: it gives these answers in turn, then the last for ever. */
export async function scriptedServer(answers) {
  const requests = [];
  const { server, origin } = await listen(0);
  server.on('request', async (request, response) => {
    const { method, url, headers, socket } = request;
    const body = await text(request);
    const answer = answers[requests.length] ?? answers.at(-1);
    requests.push({ method, url, headers, body, socket, at: performance.now() });
    answer(response);
  });
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { api: `${origin}/behind/a/proxy`, requests };
}
