import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { OperatorError } from './operator-error.js';

/** Pasting from a web page or a chat brings these. Joiners stay, since some scripts need them. */
const INVISIBLE = /[\u200b\u200e\u200f\u2060\ufeff]/g;

/** Gives a setting's value in the file, or throws an `OperatorError`. */
export type EnvFile = (name: string) => string | undefined;

/** A missing file reads as an empty one. */
export function readEnvFile(path: string): EnvFile {
  const text = legacyHookDecode(bytesOf(path)).replace(INVISIBLE, '');
  if (text.includes('\0')) throw new OperatorError(`${path} is not plain text. Save it as UTF-8.`);
  const values = new Map(
    Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value]),
  );
  return (name) => {
    const value = values.get(name);
    if (value !== undefined) return keepBackslashes(value, text);
    // dotenv skips a line that it cannot read, and the default would then apply without a word.
    if (!new RegExp(`^[^#;/=\\r\\n]*\\b${name}\\b`, 'm').test(text)) return undefined;
    throw new OperatorError(
      `${name} in ${path} cannot be read. Start its line with ${name}=, and close any quote above it.`,
    );
  };
}

function bytesOf(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return Buffer.alloc(0);
    throw new OperatorError(
      `Cannot read ${path} (${code}). Make it a file that this user may read.`,
    );
  }
}

/**
 * Between double quotes dotenv reads `\n` as a line break, which would ruin "C:\new\bot.db". A value
 * that really spans lines is left so, for the setting's schema to refuse.
 */
function keepBackslashes(value: string, text: string): string {
  const asTyped = value.replaceAll('\n', '\\n').replaceAll('\r', '\\r');
  return text.includes(asTyped) ? asTyped : value;
}
