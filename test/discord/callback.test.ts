import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { REST } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { createCallback } from '../../src/discord/callback.js';
import { causeOf, isTokenDead, mayHaveArrived } from '../../src/discord/faults.js';
import { makeRequest } from '../../src/discord/request.js';

const INTERACTION = { id: '1234567890123456789', token: 'a-token' };
const BODY = { type: 4, data: { content: '🔴🟡 Noch 9 Versuche, très bien' } };

const accept = (response) => response.writeHead(204).end();
const refuse = (status, body, type = 'application/json') => {
  return (response) => response.writeHead(status, { 'content-type': type }).end(body);
};

/** A server that gives these answers in turn, and then the last for ever. */
async function serve(answers, options = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const answer = answers[requests.length] ?? answers.at(-1);
    requests.push({ method, url, headers, body: await text(request), at: performance.now() });
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const api = `http://127.0.0.1:${server.address().port}/behind/a/proxy`;
  const rest = new REST({ api, makeRequest, retries: 2, ...options });
  const callback = createCallback(rest);
  return { requests, acknowledge: (files) => callback(INTERACTION, BODY, files) };
}

const failureOf = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

test('an accepted acknowledgement is sent once, without the bot token', async () => {
  const { requests, acknowledge } = await serve([accept]);
  await acknowledge();
  expect(requests).toHaveLength(1);
  const [{ method, url, headers, body }] = requests;
  expect(`${method} ${url}`).toBe(
    'POST /behind/a/proxy/v10/interactions/1234567890123456789/a-token/callback',
  );
  expect(JSON.parse(body)).toEqual(BODY);
  expect(headers['user-agent']).toMatch(/^DiscordBot \(https:\S+, [\d.]+\)/);
  expect(headers.authorization).toBeUndefined();
});

test.each([
  ['a 503', refuse(503, '')],
  ['a reset', (response) => response.socket.resetAndDestroy()],
  ['a closed connection', (response) => response.socket.end()],
  ['half an answer', (response) => response.writeHead(400).write('{', () => response.destroy())],
])('after %s, the library sends the very same request', async (_, failure) => {
  const { requests, acknowledge } = await serve([failure, accept]);
  await acknowledge();
  const [first, ...others] = requests.map(({ at, ...request }) => request);
  expect(others).toEqual([first]);
});

test('a request that is never answered is given up, and sent again', async () => {
  const { requests, acknowledge } = await serve([() => {}, accept], { timeout: 1000 });
  await acknowledge();
  expect(requests.length).toBeGreaterThan(1);
});

test('the time that a 429 names is waited out', async () => {
  const limit = (response) => response.writeHead(429, { 'Retry-After': '0.3' }).end();
  const { requests, acknowledge } = await serve([limit, accept]);
  await acknowledge();
  expect(requests).toHaveLength(2);
  // A timer may fire a millisecond early.
  expect(requests[1].at - requests[0].at).toBeGreaterThan(298);
});

test.each([
  [404, 10062, 'Unknown interaction', { dead: true, arrived: false }],
  [400, 40060, 'Interaction has already been acknowledged.', { dead: false, arrived: true }],
  [403, 50013, 'Missing Permissions', { dead: false, arrived: false }],
])('a %i with the code %i is final', async (status, code, message, meaning) => {
  const refusal = refuse(status, JSON.stringify({ code, message }));
  const { requests, acknowledge } = await serve([refusal, accept]);
  const error = await failureOf(acknowledge());
  expect(requests).toHaveLength(1);
  expect(causeOf(error)).toBe(`HTTP ${status}, code ${code}: ${message}`);
  expect({ dead: isTokenDead(error), arrived: mayHaveArrived(error) }).toEqual(meaning);
});

test.each(['<h1>Forbidden</h1>', '', 'null', '"no"', '[]'])(
  "a proxy's refusal with %j is reported by its status",
  async (page) => {
    const { requests, acknowledge } = await serve([refuse(403, page, 'text/html'), accept]);
    expect(causeOf(await failureOf(acknowledge()))).toBe('HTTP 403, code 0: Unknown Error');
    expect(requests).toHaveLength(1);
  },
);

test('the tries are bounded while Discord is down', async () => {
  const { requests, acknowledge } = await serve([refuse(502, '')]);
  const error = await failureOf(acknowledge());
  expect(causeOf(error)).toBe('HTTP 502: Bad Gateway');
  expect(mayHaveArrived(error)).toBe(true);
  // The first, and then the library's own with its two retries.
  expect(requests).toHaveLength(4);
});

test('files go with the message in one form', async () => {
  const { requests, acknowledge } = await serve([accept]);
  await acknowledge([{ name: 'board.png', data: Buffer.from('pixels') }]);
  expect(requests).toHaveLength(1);
  expect(requests[0].headers['content-type']).toMatch(/^multipart\/form-data/);
  expect(requests[0].body).toContain('pixels');
  expect(requests[0].body).toContain(JSON.stringify(BODY));
});
