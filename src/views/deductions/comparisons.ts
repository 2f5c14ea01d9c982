import { pegsOf } from '../../engine/code.js';
import type { Row } from '../../engine/score.js';
import { type Claim, firstCopies, numbersText } from './facts.js';
import { countIn, type Of, ruledOutText, type Sentences, scoreOf, type Terms } from './terms.js';

/** What both rows have: in the same slot for black keys, and anywhere for all keys. */
function sharedBy({ board, row, other }: Terms, of: 'blacks' | 'keys'): Claim[] {
  const first = pegsOf((board[row - 1] as Row).guess);
  const second = pegsOf((board[other - 1] as Row).guess);
  return first.flatMap((peg, slot): Claim[] => {
    if (of === 'blacks') return second[slot] === peg ? [{ peg, slot }] : [];
    const nth = first.slice(0, slot + 1).filter((each) => each === peg).length;
    return nth <= second.filter((each) => each === peg).length ? [{ peg, nth }] : [];
  });
}

function getsText(
  { t, other, all }: Terms,
  key: 'why.gets' | 'why.getsMore',
  besides: readonly Claim[],
): string | false {
  const values = { other, count: besides.length, items: all(besides) };
  return besides.length > 0 && t(key, values);
}

/**
 * The second row limits what the shared pegs earn, so the first needs its other pegs. Once those are
 * known, the first row needs the shared pegs, which use up the second's score.
 */
export function lead(terms: Terms, { of, claims, ruledOut, besides }: Of<'lead'>): Sentences {
  const { look, t, rows, row, other, lacks, all, any } = terms;
  const count = countIn(terms, other, of) - besides.length;
  const shared = t('why.shared', {
    rows: numbersText(look, rows),
    items: all(sharedBy(terms, of)),
  });
  if (lacks.length > 0) {
    return [
      shared,
      ...scoreOf(terms, of),
      ruledOutText(terms, ruledOut),
      t('why.unshared', { items: all(claims) }),
      t('why.sharedAtLeast', { other, count }),
      getsText(terms, 'why.getsMore', besides),
      ...scoreOf(terms, of, other),
      t('why.noneLeft', { items: any(lacks) }),
    ];
  }
  return [
    shared,
    ...scoreOf(terms, of, other),
    getsText(terms, 'why.gets', besides),
    t('why.sharedAtMost', { row, count }),
    ...scoreOf(terms, of),
    t('why.needsMore', { count: claims.length }),
    ruledOutText(terms, ruledOut),
    t('why.onlyOthers', { items: all(claims), count: claims.length }),
  ];
}

export function within(terms: Terms, { of, claims, ruledOut, besides }: Of<'within'>): Sentences {
  const { t, row, other, lacks, all, any } = terms;
  const count = countIn(terms, row, of);
  return [
    ...scoreOf(terms, of),
    ruledOutText(terms, ruledOut),
    t('why.onlyLeft', { count, items: count > 1 ? all(claims) : any(claims) }),
    t('why.within', { other, count, items: all(claims) }),
    getsText(terms, 'why.getsMore', besides),
    ...scoreOf(terms, of, other),
    t('why.noneLeft', { items: any(lacks) }),
  ];
}

export function totals(terms: Terms, { besides }: Of<'add-up'>): Sentences {
  const { look, t, rows, row, other, size, lacks, all, any } = terms;
  const count = countIn(terms, row, 'keys') + countIn(terms, other, 'keys');
  const shared = firstCopies(sharedBy(terms, 'keys'));
  return [
    t('why.totals', { rows: numbersText(look, rows), count }),
    ruledOutText(terms, shared),
    t('why.scoresOnce', { count, size }),
    besides.length > 0 && t('why.inNeither', { items: all(besides) }),
    t('why.wouldNotScore', { items: any(lacks) }),
  ];
}
