import { DefaultRestOptions, REST } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fetchApplication } from '../../src/discord/application.js';
import { causeOf } from '../../src/discord/faults.js';
import { sendRequest } from '../../src/discord/http.js';
import { scriptedServer } from './scripted-server.js';

const hangUp = (response) => response.destroy();

test('a request that undici has lost still times out', async () => {
  const { api } = await scriptedServer([hangUp]);
  const lost = vi.spyOn(DefaultRestOptions, 'makeRequest').mockReturnValue(new Promise(() => {}));
  onTestFinished(() => lost.mockRestore());
  const rest = new REST({ api, makeRequest: sendRequest, timeout: 5 });
  expect(await rest.get('/gateway', { auth: false }).catch(causeOf)).toBe('no answer in time');
});

test('with a proxy set, the refusal says that none is used, and hides its address', async () => {
  const { api } = await scriptedServer([hangUp]);
  const proxy = await scriptedServer([hangUp]);
  vi.stubEnv('HTTPS_PROXY', proxy.api);
  onTestFinished(() => vi.unstubAllEnvs());
  const { message } = await fetchApplication({ token: 'a', apiUrl: api }).catch((error) => error);
  expect(message).toMatch(/other side closed.*_PROXY is set, but the bot uses no proxy/i);
  expect(message).not.toContain(proxy.api);
  expect(proxy.requests).toEqual([]);
});
