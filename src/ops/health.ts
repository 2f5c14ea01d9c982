import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Metrics } from './metrics.js';

const MAX_CONNECTIONS = 64;

interface HealthOptions {
  readonly host: string;
  readonly port: number;
  readonly metrics: Metrics;
  gateway(): boolean;
  database(): boolean;
}

export interface HealthServer {
  readonly url: string;
  close(): void;
}

export async function serveHealth(options: HealthOptions): Promise<HealthServer> {
  const server = createServer((request, response) => {
    respond(options, request, response).catch(() => response.destroy());
  });
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(options.port, options.host), 'listening');
  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`,
    close: () => server.close().closeAllConnections(),
  };
}

async function respond(
  options: HealthOptions,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const send = (status: number, type: string, body: string): void => {
    response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
  };
  const path = request.url?.split('?')[0];
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('allow', 'GET, HEAD');
    send(405, 'text/plain', 'Use GET.\n');
  } else if (path === '/healthz') {
    const state = { gateway: options.gateway(), database: options.database() };
    send(
      state.gateway && state.database ? 200 : 503,
      'application/json',
      `${JSON.stringify(state)}\n`,
    );
  } else if (path === '/metrics') {
    const { registry } = options.metrics;
    send(200, registry.contentType, await registry.metrics());
  } else {
    send(404, 'text/plain', 'Try /healthz or /metrics.\n');
  }
}
