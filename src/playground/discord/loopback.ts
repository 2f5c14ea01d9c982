import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';

const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** False for a request made by another site's page, or through a name rebound to this machine. */
export function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return OWN_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** Rejects with Node's own error, such as EADDRINUSE. */
export async function listen(port: number): Promise<{ server: Server; origin: string }> {
  // Longer than a client keeps an idle connection, so that none is closed under a request.
  const server = createServer({ keepAliveTimeout: 120_000, noDelay: true });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}
