export const METHODS = [
  'simple',
  'knuth',
  'most-parts',
  'expected-size',
  'entropy',
  'beam',
  'optimal',
] as const;
export type Method = (typeof METHODS)[number];

export const DEFAULT_WIDTH = 5;
