import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { OperatorError } from './operator-error.js';

const MAX_BYTES = 1024 * 1024;
const BARE_TOKEN = /^\W*(Bot\s+)?[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}/i;
const COMMENT = /^[\s\ufffd]*(#|;|\/\/)/;
/** Pasting brings most of these. The NULs are from UTF-16 that PowerShell adds to a UTF-8 file. */
const INVISIBLE = /[\0\u200b-\u200f\u2060\ufeff]/g;
/** What the letters of another encoding become when they are read as UTF-8. */
const NOT_UTF8 = /\ufffd|(?!\s)\p{Cc}/u;

export interface EnvFile {
  readonly path: string;
  readonly lines: readonly string[];
}

/** A missing file reads as an empty one. */
export function readEnvFile(path: string): EnvFile {
  const text = legacyHookDecode(bytesOf(path)).replace(INVISIBLE, '');
  return { path, lines: text.split(/\r\n?|\n/).map((line) => line.trim()) };
}

/** The last value that the file gives this setting. No other setting's line can make it throw. */
export function valueIn({ path, lines }: EnvFile, name: string): string | undefined {
  const mention = new RegExp(`^(?:\\W|set\\s|export\\s|env:)*${name}\\b`, 'i');
  const notUtf8 = `${name} in ${path} has a character that cannot be read. Save the file as UTF-8.`;
  let found: string | undefined;
  // Line by line, since no setting spans lines, and so that a stray quote cannot swallow the next.
  for (const [index, line] of lines.entries()) {
    if (COMMENT.test(line)) continue;
    const [key, value] = Object.entries(parse(line))[0] ?? [];
    if (key !== undefined && value !== undefined) {
      if (key.toUpperCase() === name) found = keepBackslashes(value);
    } else if (mention.test(line) || (name === 'DISCORD_TOKEN' && BARE_TOKEN.test(line))) {
      const unreadable = `Line ${index + 1} of ${path} cannot be read. Write it as ${name}=value.`;
      throw new OperatorError(NOT_UTF8.test(line.replace(/#.*/, '')) ? notUtf8 : unreadable);
    }
  }
  if (found && NOT_UTF8.test(found)) throw new OperatorError(notUtf8);
  return found;
}

function bytesOf(path: string): Buffer {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return Buffer.alloc(0);
    throw new OperatorError(
      `Cannot read ${path} (${code}). Make it a file that this user may read.`,
    );
  }
  if (bytes.length > MAX_BYTES)
    throw new OperatorError(`${path} is over 1 MB. Start from .env.example.`);
  return bytes;
}

/** Between double quotes dotenv reads `\n` as a line break, which would ruin "C:\new\bot.db". */
function keepBackslashes(value: string): string {
  return value.replaceAll('\n', '\\n').replaceAll('\r', '\\r');
}
