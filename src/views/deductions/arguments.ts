import type { Peg } from '../../engine/code.js';
import type { Row } from '../../engine/score.js';
import type { Deduction } from '../../play/outcomes/coach.js';
import type { Look } from '../kit/look.js';
import { codeInSentence, colourText } from '../kit/marks.js';
import { factText, numbersText, pegsText, whereText } from './facts.js';

type Argument = Deduction['argument'];

/** What an argument is worded from. `row` and `other` are the numbers of its first two rows. */
interface Terms {
  readonly look: Look;
  readonly t: Look['t'];
  readonly cited: readonly number[];
  readonly row: number;
  readonly other: number;
  /** The pegs in a code. */
  readonly size: number;
  readonly black: number;
  /** The keys of all its rows. */
  readonly keys: number;
}

type Wording = {
  readonly [Kind in Argument['kind']]: (
    terms: Terms,
    argument: Argument & { kind: Kind },
  ) => string[];
};
type Of<Kind extends Argument['kind']> = Argument & { kind: Kind };

const hasKeys = ({ t, row, keys }: Terms): string => t('why.hasKeys', { row, count: keys });
const hasBlacks = ({ t, row, black }: Terms): string => t('why.hasBlacks', { row, count: black });

function hasWhites({ look, t, row }: Terms, whites: readonly Peg[]): string {
  if (whites.length === 0) return t('why.noWhites', { row });
  return t('why.hasWhites', { row, count: whites.length, pegs: pegsText(look, whites) });
}

function missed(terms: Terms, { kind, pegs }: Of<'missed-known' | 'missed-needed'>): string[] {
  const { look, t, row, keys, size } = terms;
  return [
    t('why.missed', { row, count: keys, missed: size - keys }),
    t(`why.${kind}`, { pegs: pegsText(look, pegs) }),
  ];
}

function keysOf(terms: Terms, { kind, pegs }: Of<'keys-spent' | 'keys-needed'>): string[] {
  return [hasKeys(terms), terms.t(`why.${kind}`, { pegs: pegsText(terms.look, pegs) })];
}

function blacksOf(terms: Terms, { kind, slots }: Of<'blacks-spent' | 'blacks-needed'>): string[] {
  return [hasBlacks(terms), terms.t(`why.${kind}`, { where: whereText(terms.look, slots) })];
}

function whitesOf(
  terms: Terms,
  argument: Of<'would-be-white' | 'must-be-black' | 'white-elsewhere'>,
): string[] {
  const { kind, peg, count, right, whites } = argument;
  const pegs = pegsText(terms.look, Array<Peg>(count).fill(peg));
  return [
    hasWhites(terms, whites),
    terms.t(`why.${kind}`, { colour: colourText(terms.look, peg), pegs, right }),
  ];
}

function compared({ look, t, row, other }: Terms, argument: Of<'lead' | 'tie'>): string[] {
  const { kind, keys, lead, net, pegs, slots } = argument;
  const aside = net ? t('why.aside') : '';
  const values = { row, other, count: lead, aside, pegs: pegsText(look, pegs) };
  const where = slots.length > 0 ? whereText(look, slots) : '';
  return [t(`why.${kind}.${keys}`, { ...values, where })];
}

function totals(
  { look, t, cited, keys, size }: Terms,
  argument: Of<'overlap' | 'whole-code'>,
): string[] {
  const { kind, shared, besides } = argument;
  const aside = besides.length > 0 ? t('why.totalsAside', { pegs: pegsText(look, besides) }) : '';
  return [
    t('why.totals', { rows: numbersText(look, cited), count: keys, size, aside }),
    t(shared.length > 0 ? `why.${kind}` : 'why.nothingShared', {
      pegs: pegsText(look, shared),
      count: shared.length,
    }),
  ];
}

function suppose(
  { look, t, cited }: Terms,
  { supposed, cases, codes, clash }: Of<'suppose'>,
): string[] {
  const opening = t('why.suppose', { fact: factText(look, supposed) });
  const last = cited.at(-1);
  if (last === undefined) return [opening, t('why.noCase')];
  const given = cited.slice(0, -1);
  const listed = codes.map((code) => codeInSentence(look, code));
  return [
    opening,
    t(
      given.length === 0 ? 'why.cases' : given.length === 1 ? 'why.casesByRow' : 'why.casesByRows',
      {
        rows: numbersText(look, given),
        codes: listed.length > 0 ? t.list(listed, 'or') : t('why.codes', { count: cases }),
        clash: t(clash ? `why.${clash.too}.${clash.keys}` : 'why.otherScore', { row: last + 1 }),
      },
    ),
  ];
}

const WORDING: Wording = {
  'last-colour': ({ t }, { slot }) => [t('why.last-colour', { slot: slot + 1 })],
  'last-slots': ({ look, t }, { pegs, slots }) => [
    t('why.last-slots', { pegs: pegsText(look, pegs), where: whereText(look, slots) }),
  ],
  'code-full': ({ t }) => [t('why.code-full')],
  'slots-left': ({ look, t, size }, { peg, others }) => [
    t('why.slots-left', { colour: colourText(look, peg), others, size }),
  ],
  'no-keys': ({ t, row }) => [t('why.no-keys', { row })],
  'no-blacks': ({ t, row }) => [t('why.no-blacks', { row })],
  'all-keys': ({ t, row }) => [t('why.all-keys', { row })],
  'one-colour': (terms, { peg }) => [
    hasKeys(terms),
    terms.t('why.one-colour', { colour: colourText(terms.look, peg) }),
  ],
  'keys-spent': keysOf,
  'keys-needed': keysOf,
  'blacks-spent': blacksOf,
  'blacks-needed': blacksOf,
  'missed-known': missed,
  'missed-needed': missed,
  'keys-short': (terms, { peg, others }) => [
    hasKeys(terms),
    terms.t('why.keys-short', { colour: colourText(terms.look, peg), others }),
  ],
  'keys-over': (terms, { pegs, besides }) => [
    hasKeys(terms),
    terms.t(besides.length > 0 ? 'why.keys-overKnown' : 'why.keys-over', {
      pegs: pegsText(terms.look, pegs),
      known: pegsText(terms.look, besides),
    }),
  ],
  'blacks-over': (terms, { pegs }) => [
    hasBlacks(terms),
    terms.t('why.blacks-over', { pegs: pegsText(terms.look, pegs), count: terms.black + 1 }),
  ],
  'blacks-room': (terms, { peg, slots, others }) => [
    hasBlacks(terms),
    terms.t('why.blacks-room', {
      colour: colourText(terms.look, peg),
      where: whereText(terms.look, slots),
      others,
    }),
  ],
  'would-be-white': whitesOf,
  'must-be-black': whitesOf,
  'white-elsewhere': whitesOf,
  'one-wrong': ({ look, t, row, black }, { slots, pegs }) => [
    t('why.one-wrong', {
      row,
      count: black,
      where: whereText(look, slots),
      pegs: pegsText(look, pegs, 'or'),
    }),
  ],
  room: (terms, { pegs, others, besides }) => [
    hasKeys(terms),
    terms.t(besides.length > 0 ? 'why.roomKnown' : 'why.room', {
      pegs: pegsText(terms.look, pegs, 'or'),
      known: pegsText(terms.look, besides),
      others,
      left: terms.size - others - besides.length,
    }),
  ],
  'one-change': ({ look, t, cited, row }, { slot, lead }) => [
    t(lead > 0 ? 'why.one-change' : 'why.no-change', {
      rows: numbersText(look, cited),
      slot: slot + 1,
      row,
    }),
  ],
  lead: compared,
  tie: compared,
  overlap: totals,
  'whole-code': totals,
  suppose,
};

/** A step in words: the lines of its argument, and last what follows from it. */
export function deductionLines(look: Look, rows: readonly Row[], deduction: Deduction): string[] {
  const { t } = look;
  const { rows: cited, argument, fact, known } = deduction;
  const scores = cited.flatMap((index) => rows[index]?.score ?? []);
  const [row = 0, other = 0] = cited.map((index) => index + 1);
  const terms = {
    look,
    t,
    cited,
    row,
    other,
    size: known.slots.length,
    black: scores[0]?.black ?? 0,
    keys: scores.reduce((sum, { black, white }) => sum + black + white, 0),
  };
  const word = WORDING[argument.kind] as (terms: Terms, argument: Argument) => string[];
  return [word(terms, argument).join(' '), t('why.so', { fact: factText(look, fact) })];
}

/** Where to look, and for a proof by contradiction what to try, but not what follows. */
export function pointerText(look: Look, { rows, argument }: Deduction): string {
  const { t } = look;
  const key =
    rows.length === 0 ? 'hint.lookKnown' : rows.length === 1 ? 'hint.lookRow' : 'hint.lookRows';
  const where = t(key, { rows: numbersText(look, rows) });
  if (argument.kind !== 'suppose') return where;
  return `${where} ${t('why.suppose', { fact: factText(look, argument.supposed) })}`;
}
