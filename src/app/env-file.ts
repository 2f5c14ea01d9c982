import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { OperatorError } from './operator-error.js';

/**
 * Invisible characters that come with text pasted from a web page or a chat. Joiners are not among
 * them, since some scripts need those.
 */
const INVISIBLE = /[\u200b\u200e\u200f\u2060\ufeff]/g;

/** Paths and addresses. Without quotes, dotenv would silently cut one short at its #. */
const MAY_HOLD_A_HASH = /_(PATH|DIR|URL)$/;

export interface EnvFile {
  /** The names of all its settings, in capitals, other programs' too. */
  readonly names: readonly string[];
  /** Gives a setting's value in the file, or throws an `OperatorError`. */
  get(name: string): string | undefined;
}

/** A missing file reads as an empty one. */
export function readEnvFile(path: string): EnvFile {
  return parseEnvFile(readEnvText(path), path);
}

export function readEnvText(path: string): string {
  const text = legacyHookDecode(bytesOf(path));
  if (text.includes('\0')) throw new OperatorError(`${path} is not plain text. Save it as UTF-8.`);
  return text;
}

export function parseEnvFile(written: string, path: string): EnvFile {
  const text = withoutInvisible(written);
  const lines = text.split(/\r\n?|\n/);
  const values = new Map(
    Object.entries(parse(text)).map(([name, value]) => [
      name.toUpperCase(),
      keepBackslashes(value, text),
    ]),
  );
  const quotedLines = [...values.values()].flatMap((value) => value.split('\n').slice(1));

  // dotenv silently skips a line that it cannot read, and lets a later line override an earlier
  // one. The default would then apply, with no warning.
  function findFault(name: string): string | undefined {
    const own = lines.filter((line) => namesSetting(line, name));
    const start = new RegExp(`^\\s*(export\\s+)?${name}(\\s*=|:\\s)`, 'i');
    const quoted = quotedLines.some((line) => namesSetting(line, name));
    if (quoted || own.some((line) => !start.test(line))) {
      return `cannot be read. Start its line with ${name}=, and close any quote above it`;
    }
    const cutShort = (line: string): boolean =>
      /^\s*[^\s"'`#][^#]*(?<!\s)#/.test(line.replace(start, ''));
    if (MAY_HOLD_A_HASH.test(name) && own.some(cutShort)) {
      return 'has a #, which starts a comment. Put the value in quotes, or a space before the comment';
    }
    if (own.length === 0 || values.get(name)) return undefined;
    if (own.some((line) => /^[\s"']*[^\s"'#]/.test(line.replace(start, '')))) {
      return `is set, and then emptied by another line. Keep one ${name}= line`;
    }
    const below = lines.filter((_, index) => own.includes(lines[index - 1] as string));
    if (!below.some((line) => /^\s*[^\s#;=]+\s*$/.test(line))) return undefined;
    return `is empty, with a value on the line below. Put the value straight after ${name}=`;
  }

  return {
    names: [...values.keys()],
    get(name) {
      const fault = findFault(name);
      if (fault) throw new OperatorError(`${name} in ${path} ${fault}.`);
      return values.get(name);
    },
  };
}

/** Whether a line tries to set this setting, however badly it is written. Comments do not count. */
export function namesSetting(line: string, name: string): boolean {
  const word = `^[^#;/=]*(?<![\\w.-])${name}(?![\\w.-])`;
  return new RegExp(word).test(line) || new RegExp(`${word}\\s*[=:]`, 'i').test(line);
}

export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, '');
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
