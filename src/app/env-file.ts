import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { Refusal } from './operator-error.js';

const MAX_BYTES = 1024 * 1024;
const BARE_TOKEN = /^\W*(Bot\s+)?[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}/i;

/** The values that a `.env` gives the `names`. A missing file gives none. */
export function readEnvFile(path: string, names: readonly string[]): Record<string, string> {
  const text = decode(bytesOf(path));
  const values: Record<string, string> = {};
  const mention = new RegExp(`^(?:\\W|set\\s|export\\s|env:)*(${names.join('|')})\\b`, 'i');
  // Line by line, since no setting spans lines, and so that a stray quote cannot swallow the next.
  for (const [index, line] of text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .entries()) {
    if (/^(#|;|\/\/)/.test(line)) continue;
    const [key, value] = Object.entries(parse(line))[0] ?? [];
    if (key !== undefined && value !== undefined) {
      if (names.includes(key.toUpperCase())) values[key.toUpperCase()] = keepBackslashes(value);
      continue;
    }
    const meant = mention.exec(line)?.[1] ?? (BARE_TOKEN.test(line) ? 'DISCORD_TOKEN' : null);
    if (meant && names.includes(meant.toUpperCase())) {
      throw new Refusal(
        `Line ${index + 1} of ${path} cannot be read. Write it as ${meant.toUpperCase()}=value.`,
      );
    }
  }
  return values;
}

function bytesOf(path: string): Buffer {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return Buffer.alloc(0);
    throw new Refusal(`Cannot read ${path} (${code}). Make it a file that this user may read.`);
  }
  if (bytes.length > MAX_BYTES) throw new Refusal(`${path} is over 1 MB. Start from .env.example.`);
  return bytes;
}

/** Windows PowerShell writes UTF-16, even at the end of a UTF-8 file, and old Notepad Windows-1252. */
function decode(bytes: Buffer): string {
  return decodeText(bytes).replace(/[\0\u200b-\u200f\u2060\ufeff]/g, '');
}

function decodeText(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Between double quotes dotenv reads `\n` as a line break, which would ruin "C:\new\bot.db". */
function keepBackslashes(value: string): string {
  return value.replaceAll('\n', '\\n').replaceAll('\r', '\\r');
}
