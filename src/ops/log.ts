import { createRequire } from 'node:module';
import { isatty } from 'node:tty';
import pino, { type DestinationStream, type LevelWithSilent, type Logger } from 'pino';

export type Log = Logger;

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const UNWRITTEN_BYTES = 1024 * 1024;
const TOKEN_IN_ADDRESS = /(\/(?:interactions|webhooks)\/\d+\/)[\w.:%=+-]+/g;
const HIDDEN = '[hidden]';

/** Callers log no tokens. This is the second line of defence, for text that a library wrote. */
export function hideTokens(text: string, botToken: string | null): string {
  return (botToken ? text.replaceAll(botToken, HIDDEN) : text).replace(
    TOKEN_IN_ADDRESS,
    `$1${HIDDEN}`,
  );
}

/** One line an event: plain words in a terminal, and JSON anywhere else. */
export function createLog(
  level: LevelWithSilent,
  botToken: string | null,
  destination: DestinationStream = standardOutput(),
): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      hooks: {
        logMethod(parts, write) {
          const hide = (part: unknown): unknown => {
            if (typeof part === 'string') return hideTokens(part, botToken);
            if (typeof part !== 'object' || part === null) return part;
            if (Array.isArray(part)) return part.map(hide);
            return Object.fromEntries(
              Object.entries(part).map(([key, value]) => [key, hide(value)]),
            );
          };
          write.apply(this, parts.map(hide) as typeof parts);
        },
      },
    },
    destination,
  );
}

/** If the log's disk is full, lines are lost, and the bot keeps running. */
function standardOutput(): DestinationStream {
  if (isatty(1)) return plainLines(process.stdout);
  return pino.destination({ fd: 1, sync: true, maxLength: UNWRITTEN_BYTES }).on('error', () => {});
}

/** Rewords each line of JSON for a person. pino-pretty is loaded only here, to spare the memory. */
export function plainLines(output: DestinationStream): DestinationStream {
  const { prettyFactory }: typeof import('pino-pretty') = createRequire(import.meta.url)(
    'pino-pretty',
  );
  const reword = prettyFactory({ translateTime: 'SYS:HH:MM:ss' });
  return { write: (line) => output.write(reword(line)) };
}

interface Fault {
  readonly type: string;
  readonly code?: string;
  readonly message: string;
  readonly at: readonly string[];
}

/**
 * Describes an error for the log. It leaves out the objects attached to the error, and hides the
 * `typed` texts in its message.
 */
export function faultOf(error: unknown, typed: readonly string[] = []): Fault {
  if (!(error instanceof Error)) return { type: typeof error, message: 'not an Error', at: [] };
  const stack = error.stack ?? '';
  const frames = stack.slice(stack.indexOf(error.message) + error.message.length).split('\n');
  return {
    type: error.name,
    ...('code' in error && { code: String(error.code) }),
    message: typed
      .filter(Boolean)
      .toSorted((a, b) => b.length - a.length)
      .reduce((message, text) => message.replaceAll(text, HIDDEN), error.message),
    at: frames.flatMap((frame) => /^\s+at (.+)/.exec(frame)?.[1] ?? []),
  };
}
