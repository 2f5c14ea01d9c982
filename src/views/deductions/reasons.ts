import type { Row } from '../../engine/score.js';
import type { Look } from '../kit/look.js';
import { colourText } from '../kit/marks.js';
import {
  type Claim,
  claimsText,
  coloursIn,
  copiesText,
  type Link,
  numbersText,
  ofColour,
  slotsIn,
  withEarlierCopies,
} from './facts.js';

type Reason = Link['reason'];
type Of<Kind extends Reason['kind']> = Reason & { kind: Kind };
type Sentences = readonly (string | false)[];

/** What a reason is worded from. `row` and `other` are the numbers of its first two rows. */
interface Terms extends Link {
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

function countIn({ board }: Terms, row: number, of: 'blacks' | 'keys' | 'missing'): number {
  return scored(board[row - 1] as Row, of);
}

function scoreOf(terms: Terms, of: 'blacks' | 'keys' | 'missing', row = terms.row): string[] {
  const { t, size } = terms;
  const count = countIn(terms, row, of);
  if (of !== 'missing') return [t(`why.count.${of}`, { row, count })];
  return [...scoreOf(terms, 'keys'), t('why.count.missing', { count: size - count, size })];
}

function notFor(
  terms: Terms,
  { of, claims, ruledOut }: Of<'needed' | 'among'>,
  key: 'why.notFor' | 'why.notThose' = 'why.notFor',
): string | false {
  const { t, row, all, any } = terms;
  const count = countIn(terms, row, of);
  return ruledOut.length > 0 && t(key, { count, ruledOut: any(ruledOut), items: all(claims) });
}

function counted(terms: Terms, reason: Of<'needed' | 'spent'>): Sentences {
  const { t, all } = terms;
  const values = { items: all(reason.claims), count: reason.claims.length };
  const score = scoreOf(terms, reason.of);
  if (reason.of === 'missing') return [...score, t(`why.missing.${reason.kind}`, values)];
  if (reason.kind === 'needed') return [...score, notFor(terms, reason) || t('why.everyPeg')];
  return [...score, t('why.spent', values)];
}

function over(terms: Terms, { of, excesses }: Of<'over'>): Sentences {
  const { t, lacks, all } = terms;
  const used = excesses.filter((claims) => lacks.some(({ peg }) => peg === claims.at(-1)?.peg));
  const key = of === 'missing' ? 'why.missing.over' : 'why.over';
  return [
    ...scoreOf(terms, of),
    ...used.map((claims) => t(key, { items: all(withEarlierCopies(claims)) })),
  ];
}

function among(terms: Terms, reason: Of<'among'>): Sentences {
  const { look, t, row, has, all } = terms;
  const shares = coloursIn(has).map((peg) => {
    const others = reason.claims.filter((claim) => claim.peg !== peg);
    return t(others.length > 0 ? 'why.among' : 'why.onlyColour', {
      colour: colourText(look, peg),
      items: all(others),
      others: others.length,
      count: countIn(terms, row, reason.of) - others.length,
    });
  });
  // Where one colour is left, the next sentence names it.
  const key =
    reason.of === 'keys' && coloursIn(reason.claims).length === 1 ? 'why.notThose' : 'why.notFor';
  return [...scoreOf(terms, reason.of), notFor(terms, reason, key), ...shares];
}

function whitesOf({ t, row, all }: Terms, whites: readonly Claim[]): string {
  const count = whites.length;
  return t(count > 0 ? 'why.whites' : 'why.noWhites', { row, count, items: all(whites) });
}

function whiteIfIn(terms: Terms, { whites }: Of<'white-if-in'>): Sentences {
  const { look, t, lacks, all } = terms;
  const firsts = lacks.filter((claim) => 'nth' in claim && claim.nth === 1);
  const later = lacks.flatMap((claim) => ('nth' in claim && claim.nth > 1 ? claim : []));
  return [
    whitesOf(terms, whites),
    firsts.length > 0 && t('why.whiteIfIn', { count: firsts.length, items: all(firsts) }),
    ...later.map(({ peg, nth }) =>
      t('why.whiteIfMore', {
        colour: colourText(look, peg),
        count: nth - 1,
        items: all([{ peg, nth }]),
      }),
    ),
  ];
}

function lead(terms: Terms, { of, claims, ruledOut, besides }: Of<'lead'>): Sentences {
  const { t, row, other, lacks, all, any } = terms;
  const own = [...claims, ...ruledOut];
  return [
    ...scoreOf(terms, of),
    ...scoreOf(terms, of, other),
    besides.length > 0 &&
      t('why.aside', {
        row,
        other,
        count: besides.length,
        items: all(besides),
        lead: claims.length,
      }),
    t('why.lead', { row, count: claims.length, items: all(own) }),
    ruledOut.length > 0 && t('why.leadNotFrom', { ruledOut: any(ruledOut), items: all(claims) }),
    lacks.length > 0 && t('why.leadCut', { other, items: any(lacks) }),
  ];
}

function within(terms: Terms, { of, claims, besides }: Of<'within'>): Sentences {
  const { t, row, other, all, any } = terms;
  const count = countIn(terms, row, of);
  return [
    ...scoreOf(terms, of),
    ...scoreOf(terms, of, other),
    t('why.within', { row, other, count, items: count > 1 ? all(claims) : any(claims) }),
    t(besides.length > 0 ? 'why.withinBesides' : 'why.withinSpent', {
      other,
      count: besides.length,
      items: all(besides),
    }),
  ];
}

function totals(terms: Terms, { kind, claims, besides }: Of<'in-both' | 'in-neither'>): Sentences {
  const { look, t, rows, row, other, size, has, lacks, all, any } = terms;
  const keys = countIn(terms, row, 'keys') + countIn(terms, other, 'keys');
  const opening = t('why.totals', { rows: numbersText(look, rows), count: keys, size });
  const values = { count: claims.length, items: all(claims) };
  if (kind === 'in-neither') {
    return [
      opening,
      besides.length > 0 &&
        t('why.inBoth', { items: all(besides), count: keys - besides.length, size }),
      t('why.mustMiss', values),
      lacks.length > 0 && t('why.missMore', { items: any(lacks) }),
    ];
  }
  const found = size - besides.length;
  return [
    opening,
    besides.length > 0 && t('why.inNeither', { items: all(besides), count: found, size }),
    has.length > 0 && t('why.mustShare', values),
    has.length === 0 && t('why.onlyShared', values),
    lacks.length > 0 && t('why.allFound', { count: found }),
  ];
}

const WORDING: {
  readonly [Kind in Reason['kind']]: (terms: Terms, reason: Of<Kind>) => Sentences;
} = {
  'last-colour': ({ look, t, has }) =>
    has.map((claim) =>
      t('why.lastColour', {
        colour: colourText(look, claim.peg),
        slot: numbersText(look, slotsIn([claim])),
      }),
    ),
  'last-slots': ({ look, t, has }, { claims }) =>
    coloursIn(has).map((peg) => {
      const slots = slotsIn(ofColour(claims, peg));
      const items = copiesText(look, peg, slots.length);
      return t('why.lastSlots', { items, count: slots.length, slots: numbersText(look, slots) });
    }),
  'code-full': ({ t, size, all }, { claims }) => [t('why.codeFull', { items: all(claims), size })],
  'no-slot': ({ t, lacks, any }) => [t('why.noSlot', { items: any(lacks) })],
  'code-needs': ({ t, size, all }, { claims }) => [
    t('why.codeNeeds', { items: all(claims), size }),
  ],
  'no-keys': ({ look, t, rows }) => [
    t('why.noKeys', { rows: numbersText(look, rows), count: rows.length }),
  ],
  'no-blacks': ({ look, t, rows }) => [
    t('why.noBlacks', { rows: numbersText(look, rows), count: rows.length }),
  ],
  needed: counted,
  spent: counted,
  over,
  among,
  'white-if-in': whiteIfIn,
  'white-if-moved': (terms, { whites, claims }) => {
    const held = coloursIn(terms.has).flatMap((peg) => ofColour(claims, peg));
    return [
      whitesOf(terms, whites),
      terms.t('why.whiteIfMoved', { items: terms.all(held), count: held.length }),
    ];
  },
  'white-if-elsewhere': (terms, { whites }) => [
    whitesOf(terms, whites),
    terms.t('why.whiteIfElsewhere', {
      items: terms.any(coloursIn(terms.lacks).map((peg) => ({ peg, nth: 1 }))),
    }),
  ],
  swap: ({ look, t, rows, lacks }) => [
    t('why.swap', {
      rows: numbersText(look, rows),
      slot: numbersText(look, slotsIn(lacks).slice(0, 1)),
    }),
  ],
  lead,
  within,
  'in-both': totals,
  'in-neither': totals,
};

/** Why a link's conclusion follows, in whole sentences. */
export function reasonSentences(look: Look, board: readonly Row[], link: Link): string[] {
  const [row = 0, other = 0] = link.rows.map((index) => index + 1);
  const terms: Terms = {
    ...link,
    look,
    t: look.t,
    board,
    row,
    other,
    size: board[0]?.guess.length ?? 0,
    all: (claims) => claimsText(look, claims),
    any: (claims) => claimsText(look, claims, 'or'),
  };
  const word = WORDING[link.reason.kind] as (terms: Terms, reason: Reason) => Sentences;
  return word(terms, link.reason).filter((sentence) => sentence !== false);
}
