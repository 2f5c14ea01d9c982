import { LEVELS, type Shape, sameShape } from '../../engine/rules.js';
import { packagePath } from '../../package.js';
import { DEFAULT_STRATEGY } from '../types.js';

/** Where a strategy is, without its tree. */
export interface Listing {
  readonly name: string;
  readonly shape: Shape;
  readonly path: string;
}

function ship(name: string, shape: Shape, file: string): Listing {
  return { name, shape, path: packagePath('assets', 'strategies', file) };
}

/**
 * The shipped strategies are listed here, so that no file is opened at start-up. For each shape,
 * the lowest total comes first.
 */
export const SHIPPED: readonly Listing[] = [
  ship(DEFAULT_STRATEGY, LEVELS.easy, 'easy-guaranteed.json'),
  ship('optimal', LEVELS.normal, 'normal-optimal.json'),
  ship(DEFAULT_STRATEGY, LEVELS.normal, 'normal-guaranteed.json'),
  ship('knuth', LEVELS.normal, 'normal-knuth.json'),
  ship('optimal', LEVELS.hard, 'hard-optimal.json'),
  ship(DEFAULT_STRATEGY, LEVELS.hard, 'hard-guaranteed.json'),
  ship(DEFAULT_STRATEGY, LEVELS.expert, 'expert-guaranteed.json'),
  ship(DEFAULT_STRATEGY, LEVELS.numbers, 'numbers-guaranteed.json'),
];

/** Whether the shape has an optimal tree, and is small enough for every review on it to be exact. */
export function isReviewedExactly(shape: Shape): boolean {
  return sameShape(shape, LEVELS.easy) || sameShape(shape, LEVELS.normal);
}

/** The shipped strategy with the lowest total, which hints and reviews follow while a game stays in its tree. */
export function bestShippedFor(shape: Shape): Listing | undefined {
  return SHIPPED.find((listing) => sameShape(listing.shape, shape));
}
