import type { Row } from '../../engine/score.js';
import type { Look } from '../kit/look.js';
import { colourText } from '../kit/marks.js';
import { lead, totals, within } from './comparisons.js';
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
import {
  countIn,
  type Of,
  type Reason,
  ruledOutText,
  type Sentences,
  scoreOf,
  type Terms,
} from './terms.js';

function counted(terms: Terms, reason: Of<'needed' | 'spent'>): Sentences {
  const { t, all } = terms;
  const values = { items: all(reason.claims), count: reason.claims.length };
  const score = scoreOf(terms, reason.of);
  if (reason.of === 'missing') return [...score, t(`why.missing.${reason.kind}`, values)];
  if (reason.kind === 'spent') return [...score, t('why.spent', values)];
  const ruledOut = ruledOutText(terms, reason.ruledOut);
  return [...score, ruledOut, ruledOut ? t('why.onlyLeft', values) : t('why.everyPeg')];
}

function over(terms: Terms, { of, excesses }: Of<'over'>): Sentences {
  const { t, lacks, all } = terms;
  const used = excesses.filter((claims) => lacks.some(({ peg }) => peg === claims.at(-1)?.peg));
  const key = of === 'missing' ? 'why.missing.over' : 'why.over';
  return [
    ...scoreOf(terms, of),
    ...used.map((claims) =>
      t(key, { items: all(withEarlierCopies(claims)), count: claims.length, missing: all(claims) }),
    ),
  ];
}

function among(terms: Terms, reason: Of<'among'>): Sentences {
  const { look, t, row, has, all } = terms;
  const shares = coloursIn(has).map((peg) => {
    const others = reason.claims.filter((claim) => claim.peg !== peg);
    const colour = colourText(look, peg);
    const count = countIn(terms, row, reason.of) - others.length;
    if (others.length === 0) return t('why.onlyLeft', { items: colour, count });
    return t('why.among', {
      colour,
      items: all(others),
      others: others.length,
      count,
    });
  });
  return [...scoreOf(terms, reason.of), ruledOutText(terms, reason.ruledOut), ...shares];
}

function whitesOf({ t, row, all }: Terms, whites: readonly Claim[]): string {
  const count = whites.length;
  return t(count > 0 ? 'why.whites' : 'why.noWhites', { row, count, items: all(whites) });
}

function whiteIfIn(terms: Terms, { whites, ruledOut }: Of<'white-if-in'>): Sentences {
  const { look, t, lacks, all, any } = terms;
  const firsts = lacks.filter((claim) => 'nth' in claim && claim.nth === 1);
  const later = lacks.flatMap((claim) => ('nth' in claim && claim.nth > 1 ? claim : []));
  const wrong = coloursIn(lacks).flatMap((peg) => ofColour(ruledOut, peg));
  return [
    whitesOf(terms, whites),
    ruledOutText(terms, wrong),
    firsts.length > 0 && t('why.whiteIfIn', { whites: whites.length, items: any(firsts) }),
    ...later.map(({ peg, nth }) =>
      t('why.whiteIfMore', {
        colour: colourText(look, peg),
        count: nth - 1,
        items: all([{ peg, nth }]),
      }),
    ),
  ];
}

function noSlot(terms: Terms, { claims, filled }: Of<'no-slot'>): Sentences {
  const { look, t, size, lacks } = terms;
  const taken = slotsIn(filled);
  const empty = Array.from({ length: size }, (_, slot) => slot).filter(
    (slot) => !taken.includes(slot),
  );
  return coloursIn(lacks).flatMap((peg) => {
    const colour = colourText(look, peg);
    const left = slotsIn(ofColour(claims, peg));
    if (left.length > 0) {
      return [t('why.fewSlots', { colour, count: left.length, slots: numbersText(look, left) })];
    }
    return [
      ruledOutText(
        terms,
        empty.map((slot) => ({ peg, slot })),
      ),
      t('why.noSlot', { colour, count: taken.length, slots: numbersText(look, taken) }),
    ];
  });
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
  'no-slot': noSlot,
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
      whites: whites.length,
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
