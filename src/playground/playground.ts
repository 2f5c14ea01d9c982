import { randomUUID } from 'node:crypto';
import { GUILD_ID, startStandIn } from './discord/stand-in.js';
import type { Skip } from './protocol.js';
import { playgroundSite } from './site.js';

export interface Playground {
  /** The web page. */
  readonly url: string;
  readonly apiUrl: string;
  readonly token: string;
  readonly serverId: string;
  close(): Promise<void>;
}

export interface PlaygroundOptions {
  readonly port: number;
  readonly now?: () => number;
  readonly skip?: Skip;
}

/** Starts the stand-in with its web page. A port in use rejects with Node's EADDRINUSE error. */
export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { port, now, skip } = options;
  const standIn = await startStandIn({
    port,
    now,
    token: randomUUID(),
    capacity: 2000,
    tapGapMs: 0,
    userInstalls: true,
    site: (discord) => playgroundSite(discord, skip),
  });
  const { url, apiUrl, token } = standIn;
  return { url, apiUrl, token, serverId: GUILD_ID, close: () => standIn.close() };
}
