import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { findRulesFault, isCode, type Shape } from '../../engine/rules.js';
import { scoreCanExist } from '../../engine/score.js';
import { countJsonValues } from './json-values.js';
import { type Figures, replay } from './replay.js';
import type { Strategy, Tree } from './tree.js';

export const FILE_LIMITS = {
  bytes: 16 * 1024 * 1024,
  /** A tree spends over 10 bytes on each, so none that fits in `bytes` has this many. */
  values: 1_700_000,
  guesses: 20,
  nameLength: 50,
} as const;

export type Reading =
  | { readonly kind: 'strategy'; readonly strategy: Strategy; readonly figures: Figures }
  | { readonly kind: 'fault'; readonly fault: string };

/** Unwinds the reader. It leaves this file as a `Reading`. */
class Fault extends Error {}

/** Control, invisible and direction-changing characters. Joiners stay: some scripts need them. */
const UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** Dropped from a file. A joiner stays after a letter or an emoji, where it is part of a name. */
const INVISIBLE =
  /[\0\u200b\u200e\u200f\u2060\ufeff]|(?<![\p{L}\p{M}\p{So}\p{Sk}])[\u200c\u200d]/gu;

/**
 * What decoding leaves of a non-ASCII character in an unmarked encoding other than UTF-8: the
 * replacement character or, among the zeros of UTF-16, two bytes that would pass for ASCII.
 */
const UNREADABLE = /\ufffd|\0[^\0]{2,}\0/;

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

export function findShapeFault(shape: Shape): string | undefined {
  const fault = findRulesFault({ ...shape, guesses: 1 });
  if (!fault) return undefined;
  return fault.kind === 'out-of-range'
    ? `${fault.option} must be a whole number from ${fault.min} to ${fault.max}`
    : `${fault.pegs} pegs without repeats need at least ${fault.pegs} colours`;
}

function readName(name: unknown): string {
  if (typeof name !== 'string') throw new Fault(`"name" must be text, but is ${quote(name)}`);
  const tidy = name.trim().normalize();
  const fault = findNameFault(tidy);
  if (fault) throw new Fault(fault);
  return tidy;
}

function readRules(rules: unknown): Shape {
  if (!isObject(rules)) throw new Fault(`"rules" must be an object, but is ${quote(rules)}`);
  const { pegs, colours, repeats } = rules;
  const wrongType = (key: string, wanted: string): Fault =>
    new Fault(`in "rules", "${key}" must be ${wanted}, but is ${quote(rules[key])}`);
  if (typeof pegs !== 'number') throw wrongType('pegs', 'a number');
  if (typeof colours !== 'number') throw wrongType('colours', 'a number');
  if (typeof repeats !== 'boolean') throw wrongType('repeats', 'true or false');
  const fault = findShapeFault({ pegs, colours, repeats });
  if (fault) throw new Fault(`in "rules", ${fault}`);
  return { pegs, colours, repeats };
}

function checkTree(shape: Shape, node: unknown, path: readonly string[]): asserts node is Tree {
  const fault = (text: string): Fault => new Fault(`at ${['tree', ...path].join(' > ')}: ${text}`);
  if (path.length >= FILE_LIMITS.guesses) {
    throw new Fault(`the tree is nested too deeply: the limit is ${FILE_LIMITS.guesses} guesses`);
  }
  const guess = isObject(node) ? node.guess : node;
  if (typeof guess !== 'string' || !isCode(shape, guess)) {
    const digits = `${shape.pegs} ${shape.repeats ? '' : 'different '}digits`;
    throw fault(`a guess is ${digits} from 1 to ${shape.colours} in quotes, not ${quote(guess)}`);
  }
  if (!isObject(node) || node.next === undefined) return;
  if (!isObject(node.next)) throw fault(`"next" must be an object, but is ${quote(node.next)}`);
  for (const key of Object.keys(node.next)) {
    const score = { black: Number(key[0]), white: Number(key[2]) };
    if (!/^\d,\d$/.test(key)) throw fault(`${quote(key)} is not a score written as "black,white"`);
    if (!scoreCanExist(shape.pegs, score)) throw fault(`the score ${key} cannot exist`);
    checkTree(shape, node.next[key], [...path, key]);
  }
}

function decode(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  const lostAt = text.search(UNREADABLE);
  // In sound UTF-8, a replacement character is one that the author wrote.
  const sound = lostAt < 0 || (text[lostAt] === '\ufffd' && isUtf8(bytes));
  if (sound) return text.replace(INVISIBLE, '');
  const before = text.slice(0, lostAt).replace(INVISIBLE, '');
  let field: RegExpMatchArray | undefined;
  // One at a time, since a file may have millions.
  for (const match of before.matchAll(/"([^"]*)"\s*:/g)) field = match;
  throw new Fault(
    field
      ? `${quote(field[1])} holds text that is not UTF-8; save the file as UTF-8`
      : 'the file is not text in UTF-8; save it as UTF-8',
  );
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Fault('the file is empty');
  // Running out of memory cannot be caught, and "{}," takes twenty times its size once parsed.
  if (countJsonValues(text) > FILE_LIMITS.values) {
    const limit = FILE_LIMITS.values.toLocaleString('en');
    throw new Fault(`the file holds too many values: the limit is ${limit}`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Fault(`the file is not valid JSON: ${(error as Error).message}`);
  }
}

function refuse(fault: string): Reading {
  return { kind: 'fault', fault: printable(fault) };
}

/** Reads a strategy and replays it against every code. */
export function parseStrategy(bytes: Uint8Array): Reading {
  try {
    const file = parseJson(decode(bytes));
    if (!isObject(file))
      throw new Fault('the file must be an object with "name", "rules" and "tree"');
    const name = readName(file.name);
    const rules = readRules(file.rules);
    const { tree } = file;
    if (tree === undefined) throw new Fault('"tree" is missing');
    checkTree(rules, tree, []);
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
  return `${JSON.stringify({ name, rules: { pegs, colours, repeats }, tree })}\n`;
}
