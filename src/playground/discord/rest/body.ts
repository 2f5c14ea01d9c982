import type { IncomingMessage } from 'node:http';
import { Rejection } from './errors.js';

const REQUEST_LIMIT = 25 * 2 ** 20;
export const FILE_LIMIT = 10 * 2 ** 20;

export interface Upload {
  /** The n of its `files[n]` field. */
  readonly id: string;
  readonly name: string;
  readonly type: string;
  readonly data: Buffer;
}

export interface Body {
  readonly json: unknown;
  readonly uploads: readonly Upload[];
}

function parseJson(text: string): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw new Rejection(50109, ['the body is not JSON']);
  }
}

async function parseForm(bytes: Buffer, type: string): Promise<Body> {
  const form = await new Response(bytes, { headers: { 'content-type': type } })
    .formData()
    .catch(() => Promise.reject(new Rejection(50035, ['the body is not a multipart form'])));
  const uploads: Upload[] = [];
  for (const [field, file] of form) {
    if (typeof file === 'string') continue;
    if (file.size > FILE_LIMIT) throw new Rejection(40005, [`${file.name} is over 10 MiB`]);
    const data = Buffer.from(await file.arrayBuffer());
    uploads.push({ id: field.replace(/\D/g, ''), name: file.name, type: file.type, data });
  }
  return { json: parseJson(String(form.get('payload_json') ?? '{}')), uploads };
}

export async function readBody(request: IncomingMessage): Promise<Body> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= REQUEST_LIMIT) chunks.push(chunk);
  }
  if (size > REQUEST_LIMIT) throw new Rejection(40005, ['the request is over 25 MiB']);
  const bytes = Buffer.concat(chunks);
  const type = request.headers['content-type'] ?? '';
  if (type.startsWith('multipart/form-data')) return parseForm(bytes, type);
  return { json: parseJson(bytes.toString()), uploads: [] };
}
