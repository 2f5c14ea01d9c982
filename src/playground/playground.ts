import { randomUUID } from 'node:crypto';
import { startStandIn } from './discord/stand-in.js';
import { playgroundSite } from './site.js';

export interface Playground {
  /** The web page. */
  readonly url: string;
  readonly apiUrl: string;
  readonly token: string;
  close(): Promise<void>;
}

/** Starts the stand-in with its web page. A port in use rejects with Node's EADDRINUSE error. */
export async function startPlayground({ port }: { port: number }): Promise<Playground> {
  const standIn = await startStandIn({
    port,
    token: randomUUID(),
    capacity: 2000,
    site: playgroundSite,
  });
  const { url, apiUrl, token } = standIn;
  return { url, apiUrl, token, close: () => standIn.close() };
}
