import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import type { Shape } from '../../engine/rules.js';
import { scoreCanExist } from '../../engine/score.js';
import { describeGuess, isWrittenGuess, readTree, writeTree } from './notation.js';
import { type Figures, replay } from './replay.js';
import { findShapeFault } from './shape-fault.js';
import type { Strategy, Tree } from './tree.js';

export const FILE_LIMITS = {
  bytes: 16 * 1024 * 1024,
  guesses: 20,
  nameLength: 50,
} as const;

type Reading =
  | { readonly kind: 'strategy'; readonly strategy: Strategy; readonly figures: Figures }
  | { readonly kind: 'fault'; readonly fault: string };

/**
 * Is thrown to stop reading a bad file. `parseStrategy` catches it, and returns it as a `Reading`.
 */
class Fault extends Error {}

/** Control, invisible and direction-changing characters. Joiners stay: some scripts need them. */
const UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** Text from a file, or its name, made safe for one line of a log or a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
}

function quote(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  if (isObject(value)) return 'an object';
  if (typeof value !== 'string') return String(value);
  return `"${value.length > 20 ? `${value.slice(0, 20)}…` : value}"`;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function findNameFault(name: string): string | undefined {
  if (!/[\p{L}\p{N}\p{S}]/u.test(name)) return 'the name needs a letter, digit or symbol';
  if (name.length > FILE_LIMITS.nameLength) {
    return `the name is longer than ${FILE_LIMITS.nameLength} characters`;
  }
  if (printable(name) !== name) return 'the name holds a control or invisible character';
  return undefined;
}

/** Makes a schema's message for a value of the wrong type. */
function mustBe(field: string, wanted: string): { error: (issue: { input: unknown }) => string } {
  return { error: ({ input }) => `${field} must be ${wanted}, but is ${quote(input)}` };
}

const FILE = z.object(
  {
    name: z
      .string(mustBe('"name"', 'text'))
      .trim()
      .normalize()
      // Decoding puts U+FFFD in place of a letter that was saved in another encoding.
      .regex(/^[^\ufffd]*$/, '"name" has a character that cannot be read; save the file as UTF-8')
      .refine((name) => !findNameFault(name), {
        error: ({ input }) => findNameFault(input as string),
      }),
    rules: z
      .object(
        {
          pegs: z.number(mustBe('in "rules", "pegs"', 'a number')),
          colours: z.number(mustBe('in "rules", "colours"', 'a number')),
          repeats: z.boolean(mustBe('in "rules", "repeats"', 'true or false')),
        },
        mustBe('"rules"', 'an object'),
      )
      .refine((shape) => !findShapeFault(shape), {
        error: ({ input }) => `in "rules", ${findShapeFault(input as Shape)}`,
      }),
    tree: z.custom<unknown>((tree) => tree !== undefined, '"tree" is missing'),
  },
  'the file must be an object with "name", "rules" and "tree"',
);

function read<Value>(schema: z.ZodType<Value>, value: unknown, path?: readonly string[]): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new Fault(`${path ? `at ${path.join(' > ')}: ` : ''}${result.error.issues[0]?.message}`);
}

/** Goes node by node, since a recursive schema would overflow the stack on a file nested too deeply. */
function checkTree(shape: Shape, tree: unknown): asserts tree is Tree {
  const guess = z.custom((text) => typeof text === 'string' && isWrittenGuess(shape, text), {
    error: ({ input }) => `a guess is ${describeGuess(shape)} in quotes, not ${quote(input)}`,
  });
  const node = z.object({
    guess,
    next: z.custom<Record<string, unknown>>(isObject, mustBe('"next"', 'an object')).optional(),
  });
  const score = z
    .string()
    .regex(/^\d,\d$/, {
      error: ({ input }) => `${quote(input)} is not a score written as "black,white"`,
    })
    .refine((key) => scoreCanExist(shape.pegs, { black: Number(key[0]), white: Number(key[2]) }), {
      error: ({ input }) => `the score ${input} cannot exist`,
    });

  function visit(value: unknown, path: readonly string[]): void {
    if (path.length > FILE_LIMITS.guesses) {
      throw new Fault(`the tree is nested too deeply: the limit is ${FILE_LIMITS.guesses} guesses`);
    }
    const { next = {} } = read(node, isObject(value) ? value : { guess: value }, path);
    for (const [key, branch] of Object.entries(next)) {
      visit(branch, [...path, read(score, key, path)]);
    }
  }
  visit(tree, ['tree']);
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Fault('the file is empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Fault(`the file is not valid JSON in UTF-8: ${(error as Error).message}`);
  }
}

function refuse(fault: string): Reading {
  return { kind: 'fault', fault: printable(fault) };
}

/** Reads a strategy and replays it against every code. */
export function parseStrategy(bytes: Uint8Array): Reading {
  try {
    const { name, rules, tree: written } = read(FILE, parseJson(legacyHookDecode(bytes)));
    checkTree(rules, written);
    const tree = readTree(rules, written);
    const figures = replay(rules, tree);
    if ('gap' in figures) throw new Fault(`the tree is incomplete: ${figures.gap}`);
    return { kind: 'strategy', strategy: { name, rules, tree }, figures };
  } catch (error) {
    if (error instanceof Fault) return refuse(error.message);
    throw error;
  }
}

export function readStrategyFile(path: string): Reading {
  let bytes: Uint8Array;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return refuse('it is not a regular file');
    if (stats.size > FILE_LIMITS.bytes) {
      return refuse(`the file is too large: the limit is ${FILE_LIMITS.bytes / 1024 ** 2} MiB`);
    }
    bytes = readFileSync(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return refuse(code === 'ENOENT' ? 'there is no such file' : `it cannot be read: ${message}`);
  }
  return parseStrategy(bytes);
}

export function makeStrategyFile({ name, rules, tree }: Strategy): string {
  const { pegs, colours, repeats } = rules;
  return `${JSON.stringify({ name, rules: { pegs, colours, repeats }, tree: writeTree(rules, tree) })}\n`;
}
