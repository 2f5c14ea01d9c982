import { readFileSync } from 'node:fs';
import { readTree } from './notation.js';
import type { Listing } from './shipped.js';
import type { Tree } from './tree.js';

const trees = new Map<string, Tree | undefined>();

/**
 * A worker's copy of a shipped tree. The tests and `doctor` check these files, and checking them
 * here too would load zod, at 12 MiB a worker.
 */
export function treeOf(shipped: Listing | undefined): Tree | undefined {
  if (!shipped) return undefined;
  if (!trees.has(shipped.path)) trees.set(shipped.path, load(shipped));
  return trees.get(shipped.path);
}

/** Where the file is missing or cut short, the solver searches instead. */
function load({ path, shape }: Listing): Tree | undefined {
  try {
    return readTree(shape, JSON.parse(readFileSync(path, 'utf8')).tree);
  } catch {
    return undefined;
  }
}
