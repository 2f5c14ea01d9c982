import { pegsOf } from '../../engine/code.js';
import type { Row } from '../../engine/score.js';
import { joinSentences } from '../../i18n/joining.js';
import type { Look } from '../kit/look.js';
import { type Claim, claimsText, firstCopies, type Link, type Settled } from './facts.js';
import { ruledOutSentences } from './ruled-out.js';

export type Reason = Link['reason'];
export type Of<Kind extends Reason['kind']> = Reason & { kind: Kind };
export type Sentences = readonly (string | false)[];

/** Where a link stands in its step. */
export interface Context {
  readonly earlier: readonly Link[];
  /** What is settled by then, under a supposition. */
  readonly settled?: Settled;
}

/** What a reason is worded from. `row` and `other` are the numbers of its first two rows. */
export interface Terms extends Link, Context {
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

export function ruledOutText(
  { look, t, any, settled }: Terms,
  claims: readonly Claim[],
): string | false {
  if (claims.length === 0) return false;
  if (settled) return joinSentences(ruledOutSentences(look, claims, settled));
  return t('why.ruledOut', { items: any(claims) });
}

/** The colours that earlier links have limited to as many pegs as this row has. */
export function cappedBy(earlier: readonly Link[], { guess }: Row): Claim[] {
  const copiesOf = ({ peg }: Claim): number => pegsOf(guess).filter((each) => each === peg).length;
  const caps = earlier
    .flatMap(({ lacks }) => lacks)
    .filter((claim) => 'nth' in claim && claim.nth > 1 && claim.nth <= copiesOf(claim) + 1);
  return firstCopies(caps);
}

/** Without this, a reader cannot see what the earlier limits were for. */
export function noExtraText(look: Look, row: number, capped: readonly Claim[]): string | false {
  return capped.length > 0 && look.t('why.noExtra', { row, items: claimsText(look, capped, 'or') });
}
