import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { packagePath } from '../package.js';
import type { Member } from './discord/member.js';
import { send } from './discord/rest/api.js';
import { readBody } from './discord/rest/body.js';
import type { Site, StandIn } from './discord/stand-in.js';
import type { Skip } from './protocol.js';
import { Visits } from './visits.js';

const PAGE = packagePath('dist', 'page');
const FILE = /^\/((?:twemoji\/)?[\w-]+\.(html|js|css|svg))$/;
const TYPES: Record<string, string> = {
  html: 'text/html; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  css: 'text/css; charset=utf-8',
  svg: 'image/svg+xml',
};
/**
 * A page with this much unread, which is several views of a full channel, is disconnected. It then
 * reconnects and gets the latest view.
 */
const UNREAD_BYTES = 4 * 2 ** 20;
const POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

async function sendFile(response: ServerResponse, path: string): Promise<void> {
  const [, name, extension = ''] = FILE.exec(path === '/' ? '/index.html' : path) ?? [];
  const contents = name && (await readFile(join(PAGE, name)).catch(() => undefined));
  if (!contents) {
    const reason = path === '/' ? 'The page is not built. Run: npm run build' : 'Not found';
    response.writeHead(404, { 'content-type': 'text/plain' }).end(reason);
    return;
  }
  response.writeHead(200, {
    'content-type': TYPES[extension],
    'content-security-policy': POLICY,
    'x-content-type-options': 'nosniff',
    'cache-control': extension === 'svg' ? 'max-age=86400' : 'no-cache',
  });
  response.end(contents);
}

/** The web page: its files, a stream of views at `/view`, and actions at `/act`. */
export function playgroundSite(standIn: StandIn, skip?: Skip): Site {
  const visits = new Visits(standIn, skip);

  function stream(response: ServerResponse, member: Member): void {
    let shown = '';
    const push = (): void => {
      if (response.writableLength > UNREAD_BYTES) response.destroy();
      if (response.destroyed) return;
      const view = visits.view(member);
      const contents = JSON.stringify({ ...view, serial: 0 });
      if (contents !== shown) response.write(`data: ${JSON.stringify(view)}\n\n`);
      shown = contents;
    };
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
    response.write('retry: 1000\n\n');
    response.on('close', standIn.onChange(push));
    push();
  }

  return async (request, response, { pathname, searchParams }) => {
    const member = (): Member => visits.member(Object.fromEntries(searchParams));
    try {
      if (pathname === '/view') stream(response, member());
      else if (pathname === '/act' && request.method === 'POST') {
        const { json } = await readBody(request);
        send(response, { status: 200, body: await visits.act(member(), json) });
      } else await sendFile(response, pathname);
    } catch (error) {
      send(response, { status: 400, body: { error: (error as Error).message } });
    }
  };
}
