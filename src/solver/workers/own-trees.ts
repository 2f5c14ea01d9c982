import { statSync } from 'node:fs';
import { sameShape } from '../../engine/rules.js';
import type { Listing } from '../strategies/shipped.js';
import { readStrategyFile } from '../strategies/strategy-file.js';
import type { Tree } from '../strategies/tree.js';

const MAX_TREES = 12;
const trees = new Map<string, { readonly version: string; readonly tree: Tree | undefined }>();

function versionOf(path: string): string {
  try {
    const { mtimeMs, size } = statSync(path);
    return `${mtimeMs} ${size}`;
  } catch {
    return 'missing';
  }
}

/** The tree in an operator's file, which may have changed since start-up and so is checked again. */
export function ownTreeOf(listing: Listing): Tree | undefined {
  const version = versionOf(listing.path);
  const kept = trees.get(listing.path);
  if (kept?.version === version) return kept.tree;
  const reading = readStrategyFile(listing.path);
  const usable = reading.kind === 'strategy' && sameShape(reading.strategy.rules, listing.shape);
  const tree = usable ? reading.strategy.tree : undefined;
  if (trees.size >= MAX_TREES) trees.clear();
  trees.set(listing.path, { version, tree });
  return tree;
}
