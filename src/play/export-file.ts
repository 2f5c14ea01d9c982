import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import type { ExportPiece } from '../store/export.js';
import type { Exported } from './outcomes/privacy.js';
import type { Refusal } from './outcomes/refusal.js';

/** Discord's default limit. A server may allow more, but a larger upload risks the time-out. */
const LARGEST_FILE_BYTES = 10 * 1024 * 1024;

/** The reply, and the five follow-ups that Discord allows everywhere. */
const MOST_PARTS = 6;

/** One JSON object, with a list for each table and a line for each row. */
async function* jsonOf(
  heading: object,
  pieces: Iterable<ExportPiece | null>,
): AsyncGenerator<string> {
  yield JSON.stringify(heading).slice(0, -1);
  let table: string | undefined;
  let separator = '';
  for (const piece of pieces) {
    await setImmediate();
    if (!piece) continue;
    if (piece.table !== table) {
      yield `${table ? ']' : ''},\n"${piece.table}":[`;
      [table, separator] = [piece.table, ''];
    }
    if (piece.rows.length === 0) continue;
    yield separator + piece.rows.map((row) => `\n ${JSON.stringify(row)}`).join(',');
    separator = ',';
  }
  yield ']}\n';
}

/**
 * Builds a player's export file. It yields to the event loop between pieces, and holds no more in
 * memory than can be sent.
 */
export async function writeExport(
  heading: object,
  pieces: Iterable<ExportPiece | null>,
  fileLimit = LARGEST_FILE_BYTES,
): Promise<Exported | Refusal> {
  const limit = Math.min(fileLimit, LARGEST_FILE_BYTES);
  const plain = { chunks: [] as Buffer[], bytes: 0, most: limit };
  const zipped = { chunks: [] as Buffer[], bytes: 0, most: limit * MOST_PARTS };
  const keep = (file: typeof plain, chunk: Buffer): Buffer => {
    file.bytes += chunk.length;
    if (file.bytes <= file.most) file.chunks.push(chunk);
    else file.chunks.length = 0;
    return chunk;
  };
  await pipeline(
    async function* () {
      for await (const text of jsonOf(heading, pieces)) {
        if (zipped.bytes > zipped.most) return;
        yield keep(plain, Buffer.from(text));
      }
    },
    createGzip(),
    async (chunks) => {
      for await (const chunk of chunks) keep(zipped, chunk);
    },
  );
  if (zipped.bytes > zipped.most) return { refused: 'export-too-large' };
  if (plain.bytes <= limit) return { compressed: false, parts: [Buffer.concat(plain.chunks)] };
  const whole = Buffer.concat(zipped.chunks);
  const parts = Array.from({ length: Math.ceil(whole.length / limit) }, (_, part) =>
    whole.subarray(part * limit, (part + 1) * limit),
  );
  return { compressed: true, parts };
}
