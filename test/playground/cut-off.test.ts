import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/playground/discord/stand-in.js';

test('a request that is cut off on its way is not left waiting for an answer', async () => {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  const { host, hostname, port } = new URL(discord.url);
  const socket = connect(Number(port), hostname).resume();
  socket.end(
    `POST /api/v10/channels/1/messages HTTP/1.1\r\nHost: ${host}\r\nContent-Length: 99\r\n\r\n{`,
  );
  await once(socket, 'close');
  await fetch(`${discord.url}/api/v10/gateway/bot`);
  expect(discord.requests.map(({ method }) => method)).toEqual(['GET']);
});
