import type { Peg } from '../../engine/code.js';
import type { Row } from '../../engine/score.js';
import type { Look } from '../kit/look.js';
import { colourWithEmoji } from '../kit/marks.js';
import { lead, totals, within } from './comparisons.js';
import {
  type Claim,
  claimsText,
  coloursIn,
  copiesText,
  firstCopies,
  type Link,
  numbersText,
  ofColour,
  slotsIn,
  withEarlierCopies,
} from './facts.js';
import {
  type Context,
  cappedBy,
  countIn,
  noExtraText,
  type Of,
  type Reason,
  ruledOutText,
  type Sentences,
  scoreOf,
  type Terms,
} from './terms.js';

function counted(terms: Terms, reason: Of<'needed' | 'spent'>): Sentences {
  const { look, t, board, row, earlier, lacks, all, any } = terms;
  const values = { items: all(reason.claims), count: reason.claims.length };
  const score = scoreOf(terms, reason.of);
  if (reason.of === 'missing') {
    const capped = reason.kind === 'needed' ? cappedBy(earlier, board[row - 1] as Row) : [];
    return [
      ...score,
      noExtraText(look, row, capped),
      t(`why.missing.${reason.kind}`, { ...values, more: any(lacks) }),
    ];
  }
  if (reason.kind === 'spent') return [...score, t(`why.spent.${reason.of}`, values)];
  const ruledOut = ruledOutText(terms, reason.ruledOut);
  return [...score, ruledOut, ruledOut ? t('why.onlyLeft', values) : t('why.everyPeg')];
}

/** The last of the claims is of the colour that there would be too much of. */
function missingTooMany({ t, all }: Terms, claims: readonly Claim[]): string {
  const own = ofColour(claims, (claims.at(-1) as Claim).peg);
  const besides = claims.filter((claim) => !own.includes(claim));
  return t(besides.length > 0 ? 'why.missing.overWith' : 'why.missing.over', {
    items: all(withEarlierCopies(own)),
    own: own.length,
    besides: all(besides),
    count: claims.length,
  });
}

function over(terms: Terms, { of, excesses }: Of<'over'>): Sentences {
  const { t, lacks, all } = terms;
  const used = excesses.filter((claims) => lacks.some(({ peg }) => peg === claims.at(-1)?.peg));
  return [
    ...scoreOf(terms, of),
    ...used.map((claims) =>
      of === 'missing'
        ? missingTooMany(terms, claims)
        : t('why.over', { items: all(withEarlierCopies(claims)), count: claims.length }),
    ),
  ];
}

function among(terms: Terms, reason: Of<'among'>): Sentences {
  const { look, t, row, has, all } = terms;
  const shares = coloursIn(has).map((peg) => {
    const others = reason.claims.filter((claim) => claim.peg !== peg);
    const colour = colourWithEmoji(look, peg);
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
  const { t, lacks, any } = terms;
  const wrong = coloursIn(lacks).flatMap((peg) => ofColour(ruledOut, peg));
  return [
    whitesOf(terms, whites),
    ruledOutText(terms, wrong),
    t('why.whiteIfIn', { whites: whites.length, items: any(lacks) }),
  ];
}

function whiteIfElsewhere(terms: Terms, { whites }: Of<'white-if-elsewhere'>): Sentences {
  const { t, lacks, any } = terms;
  return [
    whitesOf(terms, whites),
    t('why.whiteIfElsewhere', { whites: whites.length, items: any(firstCopies(lacks)) }),
  ];
}

function noSlot(terms: Terms, { claims, filled }: Of<'no-slot'>): Sentences {
  const { look, t, size, lacks, any } = terms;
  const taken = slotsIn(filled);
  const empty = Array.from({ length: size }, (_, slot) => slot).filter(
    (slot) => !taken.includes(slot),
  );
  const slotsFor = (peg: Peg): number[] => slotsIn(ofColour(claims, peg));
  const homeless = coloursIn(lacks).filter((peg) => slotsFor(peg).length === 0);
  const limited = coloursIn(lacks)
    .filter((peg) => !homeless.includes(peg))
    .map((peg) =>
      t('why.fewSlots', {
        colour: colourWithEmoji(look, peg),
        count: slotsFor(peg).length,
        slots: numbersText(look, slotsFor(peg)),
      }),
    );
  if (homeless.length === 0) return limited;
  const places = homeless.flatMap((peg) => empty.map((slot) => ({ peg, slot })));
  return [
    ...limited,
    taken.length > 0 && t('why.filled', { count: taken.length, slots: numbersText(look, taken) }),
    ruledOutText(terms, places),
    t('why.noSlot', { items: any(homeless.map((peg) => ({ peg, nth: 1 }))) }),
  ];
}

const WORDING: {
  readonly [Kind in Reason['kind']]: (terms: Terms, reason: Of<Kind>) => Sentences;
} = {
  'last-colour': ({ look, t, has, all }, { used }) => [
    used.length > 0 && t('why.noRepeats', { items: all(firstCopies(used)) }),
    ...has.map((claim) =>
      t('why.lastColour', {
        colour: colourWithEmoji(look, claim.peg),
        slot: numbersText(look, slotsIn([claim])),
      }),
    ),
  ],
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
  'white-if-elsewhere': whiteIfElsewhere,
  swap: ({ look, t, rows, lacks }) => [
    t('why.swap', {
      rows: numbersText(look, rows),
      slot: numbersText(look, slotsIn(lacks).slice(0, 1)),
    }),
  ],
  lead,
  within,
  'add-up': totals,
};

/** Why a link's conclusion follows, in whole sentences. */
export function reasonSentences(
  look: Look,
  board: readonly Row[],
  link: Link,
  context: Context,
): string[] {
  const [row = 0, other = 0] = link.rows.map((index) => index + 1);
  const terms: Terms = {
    ...link,
    ...context,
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
