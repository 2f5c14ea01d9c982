import { setTimeout as sleep } from 'node:timers/promises';
import { REST } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { causeOf } from '../../src/discord/faults.js';
import { sendRequest } from '../../src/discord/http.js';
import { createRequests } from '../../src/discord/requests.js';
import { createLog } from '../../src/ops/log.js';
import { accept, cutShort, refuse, scriptedServer } from './scripted-server.js';

const ID = '1234567890123456789';
const EDIT = `/webhooks/${ID}/a-token/messages/@original`;

/** What would have ended the bot, by the time that the server has dropped its first connection. */
function watchForCrashes() {
  const crashes = [];
  const note = (error) => crashes.push(error.message);
  process.on('uncaughtExceptionMonitor', note);
  onTestFinished(() => process.off('uncaughtExceptionMonitor', note));
  return async (requests) => {
    await vi.waitUntil(() => requests[0]?.socket.destroyed, { timeout: 30_000 });
    await sleep(100);
    return crashes;
  };
}

test.each([429, 502])('a %i that is cut short is tried again, and ends nothing', async (status) => {
  const crashesAfter = watchForCrashes();
  const { api, requests } = await scriptedServer([cutShort(status), accept]);
  await new REST({ api, makeRequest: sendRequest }).patch(EDIT, { body: {}, auth: false });
  expect(requests).toHaveLength(2);
  expect(await crashesAfter(requests)).toEqual([]);
});

test('a 502 that is cut short on a request that is tried once is only a failure', async () => {
  const crashesAfter = watchForCrashes();
  const { api, requests } = await scriptedServer([cutShort(502)]);
  const { editInChannel } = createRequests({ apiUrl: api, token: 'bot' }, () => new Map());
  const sent = await editInChannel(ID, ID, { content: 'A row' });
  expect(await crashesAfter(requests)).toEqual([]);
  expect(sent).toEqual({ kind: 'unknown', cause: 'HTTP 502: Bad Gateway' });
});

test('an accepted answer that is cut short is a failure', async () => {
  const { api } = await scriptedServer([cutShort(200, { 'content-type': 'application/json' })]);
  const edit = new REST({ api, makeRequest: sendRequest }).patch(EDIT, { body: {}, auth: false });
  await expect(edit).rejects.toThrow('other side closed');
});

test.each([
  [EDIT, `/webhooks/${ID}/[hidden]/messages/@original`],
  [`/interactions/${ID}/a-token/callback`, `/interactions/${ID}/[hidden]/callback`],
])('a proxy that quotes %s puts no token in the log', async (route, logged) => {
  const refusal = JSON.stringify({ code: 404, message: `No route for ${route}` });
  const { api } = await scriptedServer([refuse(404, refusal)]);
  const cause = await new REST({ api, makeRequest: sendRequest })
    .post(route, { auth: false })
    .catch(causeOf);
  const lines = [];
  createLog('warn', null, { write: (line) => lines.push(JSON.parse(line)) }).warn({ cause });
  expect(lines[0].cause).toBe(`HTTP 404, code 404: No route for ${logged}`);
});
