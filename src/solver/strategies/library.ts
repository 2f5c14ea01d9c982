import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Shape, sameShape } from '../../engine/rules.js';
import { foldCase } from '../../engine/typing/fold.js';
import { DEFAULT_STRATEGY } from '../types.js';
import type { Figures } from './replay.js';
import { type Listing, SHIPPED } from './shipped.js';
import { printable, readStrategyFile } from './strategy-file.js';

interface Source {
  readonly path: string;
  readonly shipped: boolean;
}

type StrategyCheck =
  | (Source & Listing & { readonly kind: 'strategy'; readonly figures: Figures })
  | (Source & { readonly kind: 'fault'; readonly fault: string });

function check(source: Source): StrategyCheck {
  const reading = readStrategyFile(source.path);
  if (reading.kind === 'fault') return { ...source, ...reading };
  const { name, rules } = reading.strategy;
  return { ...source, kind: 'strategy', name, shape: rules, figures: reading.figures };
}

function findClash(taken: readonly Listing[], name: string, shape: Shape): string | undefined {
  if (foldCase(name) === DEFAULT_STRATEGY)
    return `the name "${name}" is kept for the default strategy`;
  const holder = taken.find(
    (one) => sameShape(one.shape, shape) && foldCase(one.name) === foldCase(name),
  );
  return holder && `the name "${name}" is taken on this board by ${printable(holder.path)}`;
}

/** Reads and replays each `.json` file in the folder, in name order. No tree is kept. */
function checkOperatorFiles(dir: string): StrategyCheck[] {
  let files: string[];
  try {
    files = readdirSync(dir).filter((file) => /^[^.].*\.json$/is.test(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return [];
    const fault = `the folder cannot be read: ${printable(message)}`;
    return [{ kind: 'fault', path: resolve(dir), shipped: false, fault }];
  }
  const taken = [...SHIPPED];
  return files.sort().map((file) => {
    const source = { path: resolve(dir, file), shipped: false };
    const checked = check(source);
    if (checked.kind === 'fault') return checked;
    const fault = findClash(taken, checked.name, checked.shape);
    if (fault) return { ...source, kind: 'fault', fault };
    taken.push(checked);
    return checked;
  });
}

/** Every shipped and operator file, with its name and figures or its fault. */
export function checkStrategies(dir: string): StrategyCheck[] {
  return [...SHIPPED.map(({ path }) => check({ path, shipped: true })), ...checkOperatorFiles(dir)];
}

export function listStrategies(dir: string, warn: (message: string) => void): Listing[] {
  const listings = [...SHIPPED];
  for (const checked of checkOperatorFiles(dir)) {
    if (checked.kind === 'fault') warn(`Skipped ${printable(checked.path)}: ${checked.fault}`);
    else listings.push({ name: checked.name, shape: checked.shape, path: checked.path });
  }
  return listings;
}
