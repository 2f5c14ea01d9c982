import {
  closeSync,
  constants,
  fchmodSync,
  ftruncateSync,
  openSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { packagePath } from '../package.js';
import { namesSetting, parseEnvFile, readEnvText, withoutInvisible } from './env-file.js';
import { OperatorError } from './operator-error.js';

const NAME = 'DISCORD_TOKEN';
const OWNER_ONLY = 0o600;

/**
 * Puts the token in the settings file, and keeps its other lines. A new file starts as a copy of
 * .env.example.
 */
export function saveToken(path: string, token: string): void {
  const before = readEnvText(path) || readFileSync(packagePath('.env.example'), 'utf8');
  if (before.includes('\ufffd')) {
    throw new OperatorError(
      `${path} has a character that would be lost. Save it as UTF-8, and run setup again.`,
    );
  }
  const after = withToken(before, token);
  // Throws, with the file untouched, if a quote that is open above would swallow the new line.
  parseEnvFile(after, path).get(NAME);
  try {
    overwrite(path, after);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      `Cannot write ${path} (${code}). Run setup as its owner, in a folder that they may write.`,
    );
  }
}

function withToken(text: string, token: string): string {
  const ending = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const isOld = (line: string): boolean => namesSetting(withoutInvisible(line), NAME);
  const place = Math.max(0, lines.findIndex(isOld));
  return lines
    .filter((line) => !isOld(line))
    .toSpliced(place, 0, `${NAME}=${token}${ending}`)
    .join('');
}

/** Writing in place keeps the file's owner, and works where it is a link or is mounted. */
function overwrite(path: string, text: string): void {
  const file = openSync(path, constants.O_WRONLY | constants.O_CREAT, OWNER_ONLY);
  try {
    fchmodSync(file, OWNER_ONLY);
    writeFileSync(file, text);
    ftruncateSync(file, Buffer.byteLength(text));
  } finally {
    closeSync(file);
  }
}
