import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { type Playground, startPlayground } from '../../src/playground/playground.js';
import { playgroundSite } from '../../src/playground/site.js';
import { setUp } from './rig.js';

let playground: Playground;
beforeAll(async () => {
  playground = await startPlayground({ port: 0 });
});
afterAll(() => playground.close());

async function statusOf(path, headers = {}) {
  const [response] = await once(get(playground.url, { path, headers }), 'response');
  response.resume();
  return response.statusCode;
}

test('the page is served to this machine’s own names', async () => {
  expect(await statusOf('/', { origin: playground.url })).toBe(200);
  expect(await statusOf('/page.js', { host: 'localhost:8080' })).toBe(200);
});

test.each([
  { host: 'example.com' },
  { host: 'localhost.example.com' },
  { origin: 'http://example.com' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'null' },
])('a request or socket with %o is refused', async (headers) => {
  expect(await statusOf('/', headers)).toBe(403);
  expect(await statusOf('/api/v10/gateway/bot', headers)).toBe(403);
  const socket = new WebSocket(`${playground.url.replace('http', 'ws')}/gateway`, { headers });
  expect((await once(socket, 'error'))[0].message).toContain('403');
});

test('no file outside the page is served', async () => {
  expect(await statusOf('/../src/playground/site.js')).toBe(404);
  expect(await statusOf('/..%2Fsrc%2Fplayground%2Fsite.js')).toBe(404);
});

test('a malformed action is refused with its cause', async () => {
  const who = 'player=100000000000000001&channel=general&language=de&serverLanguage=de';
  const body = '{"kind":"command"}';
  const response = await fetch(`${playground.url}/act?${who}`, { method: 'POST', body });
  expect(response.status).toBe(400);
  expect((await response.json()).error).toContain('name');
});

test('a port in use rejects with EADDRINUSE', async () => {
  const port = Number(new URL(playground.url).port);
  await expect(startPlayground({ port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
});

test('a client that stops reading is dropped, and one that reads is kept', async () => {
  const { discord, post } = await setUp({ site: playgroundSite });
  const who = 'player=100000000000000001&channel=general&language=de&serverLanguage=de';
  const watch = async () => (await once(get(`${discord.url}/view?${who}`), 'response'))[0];
  const [stuck, reading] = [await watch(), await watch()];
  const sawLast = new Promise((resolve) => {
    let tail = '';
    reading.on('data', (chunk) => {
      tail = tail.slice(-20) + chunk;
      if (tail.includes('The last')) resolve(true);
    });
    reading.on('error', () => resolve(false));
  });
  // Each view repeats the channel, so these come to 60 MB: more than any socket buffers.
  const embeds = [{ description: 'あ'.repeat(3300) }];
  for (let count = 0; count < 110; count++) await post({ embeds });
  await post('The last');
  expect(await sawLast).toBe(true);
  expect((await once(stuck.resume(), 'error'))[0].code).toBe('ECONNRESET');
});

test('a skip that is asked for during another moves the clock no further', async () => {
  const skipped = [];
  async function skip(to) {
    skipped.push(to);
    await sleep(300);
  }
  const own = await startPlayground({ port: 0, skip });
  onTestFinished(() => own.close());
  const who = 'player=100000000000000001&channel=general&language=de&serverLanguage=de';
  const ask = () =>
    fetch(`${own.url}/act?${who}`, { method: 'POST', body: '{"kind":"skip","to":"month"}' });
  await Promise.all([ask(), ask()]);
  expect(skipped).toEqual(['month']);
  await ask();
  expect(skipped).toEqual(['month', 'month']);
});
