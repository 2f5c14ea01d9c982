import type { Row } from '../../engine/score.js';
import type { Look } from '../kit/look.js';
import type { Claim, Link } from './facts.js';

export type Reason = Link['reason'];
export type Of<Kind extends Reason['kind']> = Reason & { kind: Kind };
export type Sentences = readonly (string | false)[];

/** What a reason is worded from. `row` and `other` are the numbers of its first two rows. */
export interface Terms extends Link {
  readonly look: Look;
  readonly t: Look['t'];
  readonly board: readonly Row[];
  readonly row: number;
  readonly other: number;
  /** The pegs in a code. */
  readonly size: number;
  readonly all: (claims: readonly Claim[]) => string;
  readonly any: (claims: readonly Claim[]) => string;
}

export function scored({ score }: Row, of: 'blacks' | 'whites' | 'keys' | 'missing'): number {
  if (of === 'blacks') return score.black;
  return of === 'whites' ? score.white : score.black + score.white;
}

export function countIn({ board }: Terms, row: number, of: 'blacks' | 'keys' | 'missing'): number {
  return scored(board[row - 1] as Row, of);
}

export function scoreOf(
  terms: Terms,
  of: 'blacks' | 'keys' | 'missing',
  row = terms.row,
): string[] {
  const { t, size } = terms;
  const count = countIn(terms, row, of);
  if (of !== 'missing') return [t(`why.count.${of}`, { row, count })];
  return [...scoreOf(terms, 'keys'), t('why.count.missing', { count: size - count, size })];
}

export function ruledOutText({ t, any }: Terms, claims: readonly Claim[]): string | false {
  return claims.length > 0 && t('why.ruledOut', { items: any(claims) });
}
