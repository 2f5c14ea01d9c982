import { REST } from 'discord.js';
import { Routes } from 'discord-api-types/v10';
import { expect, test, vi } from 'vitest';
import { causeOf, failureOf as resultOf } from '../../src/discord/faults.js';
import { sendRequest } from '../../src/discord/http.js';
import { liveOf } from './rig.js';
import { accept, cutShort, refuse, scriptedServer } from './scripted-server.js';

const INTERACTION = { id: '1234567890123456789', token: 'a-token' };
const BODY = { type: 4, data: { content: '🔴🟡 Noch 9 Versuche, très bien' } };

async function serve(answers, options = {}) {
  const { api, requests } = await scriptedServer(answers);
  const rest = new REST({ api, makeRequest: sendRequest, retries: 2, ...options });
  const route = Routes.interactionCallback(INTERACTION.id, INTERACTION.token);
  return { requests, acknowledge: (files) => rest.post(route, { body: BODY, files, auth: false }) };
}

const failureOf = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

test('an accepted acknowledgement is sent once, without the bot token', async () => {
  const { api, requests } = await scriptedServer([accept]);
  const dispatch = () => ({
    kind: 'suggestions',
    choices: [{ name: '🔴 très', value: 'R' }],
  });
  const answerer = liveOf({ apiUrl: api, token: 'bot' }, dispatch, { answered() {} });
  const webhook = { token: INTERACTION.token };
  answerer.answer({ ...INTERACTION, webhook, user: { id: '1' }, input: { kind: 'autocomplete' } });
  await answerer.drain();
  expect(requests).toHaveLength(1);
  const [{ method, url, headers, body }] = requests;
  expect(`${method} ${url}`).toBe(
    'POST /behind/a/proxy/v10/interactions/1234567890123456789/a-token/callback?with_response=true',
  );
  expect(JSON.parse(body)).toEqual({
    type: 8,
    data: { choices: [{ name: '🔴 très', value: 'R' }] },
  });
  expect(headers['user-agent']).toMatch(/^DiscordBot \(https:\S+, [\d.]+\)/);
  expect(headers.authorization).toBeUndefined();
});

test.each([
  ['a 503', refuse(503, '')],
  ['a reset', (response) => response.socket.resetAndDestroy()],
  ['a closed connection', (response) => response.socket.end()],
  ['half a refusal', cutShort(400)],
])('after %s, the library sends the very same request', async (_, failure) => {
  const { requests, acknowledge } = await serve([failure, accept]);
  await acknowledge();
  const [first, ...others] = requests.map(({ at, socket, ...request }) => request);
  expect(others).toEqual([first]);
});

function repeating(step) {
  return (response) => {
    const timer = setInterval(() => step(response), 50);
    response.on('close', () => clearInterval(timer));
  };
}

test.each([
  ['silence', () => {}],
  ['"processing" without end', repeating((response) => response.writeProcessing())],
  [
    'a refusal without end',
    repeating((response) => Object.assign(response, { statusCode: 400 }).write(' ')),
  ],
])('a try that meets %s is hung up on, and made again', async (_, stall) => {
  const { requests, acknowledge } = await serve([stall, accept], { timeout: 1000 });
  await acknowledge();
  expect(requests.length).toBeGreaterThan(1);
  await vi.waitUntil(() => requests[0].socket.destroyed, { timeout: 30_000 });
});

test('the page of a 503 is not waited for', async () => {
  const unfinished = (response) => response.writeHead(503).write('<h1>');
  const { requests, acknowledge } = await serve([unfinished, accept], { timeout: 3_600_000 });
  await acknowledge();
  expect(requests).toHaveLength(2);
});

test.each([
  ['whole', (response) => response.writeHead(429, { 'Retry-After': '0.3' }).end()],
  ['cut short', cutShort(429, { 'Retry-After': '0.3' })],
])('the time that a 429 names is waited out, with its body %s', async (_, limit) => {
  const { requests, acknowledge } = await serve([limit, accept]);
  await acknowledge();
  expect(requests).toHaveLength(2);
  expect(requests[1].at - requests[0].at).toBeGreaterThan(300);
});

test.each([
  [404, 10062, 'Unknown interaction', 'dead-token'],
  [400, 40060, 'Interaction has already been acknowledged.', 'acknowledged'],
  [403, 50013, 'Missing Permissions', 'no-permission'],
])('a %i with the code %i is final', async (status, code, message, why) => {
  const refusal = refuse(status, JSON.stringify({ code, message }));
  const { requests, acknowledge } = await serve([refusal, accept]);
  const error = await failureOf(acknowledge());
  expect(requests).toHaveLength(1);
  expect(causeOf(error)).toBe(`HTTP ${status}, code ${code}: ${message}`);
  expect(resultOf(error)).toMatchObject({ kind: 'refused', why });
});

test.each(['<h1>Forbidden</h1>', '', 'null', '"no"', '{"message":"No route"}', '{"errors":"bad"}'])(
  "a proxy's refusal with %j is reported by its status",
  async (page) => {
    const { requests, acknowledge } = await serve([refuse(403, page, 'text/html'), accept]);
    expect(causeOf(await failureOf(acknowledge()))).toBe('HTTP 403, code 0: Unknown Error');
    expect(requests).toHaveLength(1);
  },
);

test('there are three tries while Discord is down', async () => {
  const { requests, acknowledge } = await serve([refuse(502, '')]);
  const error = await failureOf(acknowledge());
  expect(causeOf(error)).toBe('HTTP 502: Bad Gateway');
  expect(resultOf(error).kind).toBe('unknown');
  expect(requests).toHaveLength(3);
});

test('files go with the message in one form', async () => {
  const { requests, acknowledge } = await serve([accept]);
  await acknowledge([{ name: 'board.png', data: Buffer.from('pixels') }]);
  expect(requests).toHaveLength(1);
  expect(requests[0].headers['content-type']).toMatch(/^multipart\/form-data/);
  expect(requests[0].body).toContain('pixels');
  expect(requests[0].body).toContain(JSON.stringify(BODY));
});
