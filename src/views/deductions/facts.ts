import type { Peg } from '../../engine/code.js';
import type { Joint } from '../../i18n/joining.js';
import type { Deduction } from '../../play/outcomes/coach.js';
import type { Look } from '../kit/look.js';
import { colourWithEmoji } from '../kit/marks.js';

export type Link = Deduction['links'][number];
export type Claim = Link['has'][number];
export type Supposition = NonNullable<Deduction['supposition']>;
export type Settled = Supposition['settled'][number];
export type Conclusion = Pick<Link, 'has' | 'lacks'>;

/** More places than this are listed a slot to a line, where some slot has several. */
const MOST_IN_A_SENTENCE = 4;

/** Rows or slots, by index. */
export function numbersText({ t }: Look, indices: readonly number[], joint: Joint = 'and'): string {
  const numbers = indices.toSorted((a, b) => a - b).map((index) => index + 1);
  return t.list(
    numbers.map((number) => t('fact.number', { number })),
    joint,
  );
}

export function coloursIn(claims: readonly Claim[]): Peg[] {
  return [...new Set(claims.map(({ peg }) => peg))];
}

/** The claims' colours alone, with no slot or count. */
export function firstCopies(claims: readonly Claim[]): Claim[] {
  return coloursIn(claims).map((peg) => ({ peg, nth: 1 }));
}

export function ofColour(claims: readonly Claim[], peg: Peg): Claim[] {
  return claims.filter((claim) => claim.peg === peg);
}

export function slotsIn(claims: readonly Claim[]): number[] {
  return claims.flatMap((claim) => ('slot' in claim ? claim.slot : []));
}

function nthsIn(claims: readonly Claim[]): number[] {
  return claims.flatMap((claim) => ('nth' in claim ? claim.nth : []));
}

export function copiesText(look: Look, peg: Peg, count: number): string {
  const colour = colourWithEmoji(look, peg);
  return count > 1 ? look.t('fact.copies', { colour, count }) : colour;
}

function phrasesOf(look: Look, claims: readonly Claim[], peg: Peg, joint: Joint): string[] {
  const { t } = look;
  const colour = colourWithEmoji(look, peg);
  const slots = slotsIn(claims);
  if (slots.length > 0) {
    const where = numbersText(look, slots, joint);
    return slots.length > 1 && joint === 'and'
      ? [t('fact.places', { colour, slots: where })]
      : [t('fact.place', { colours: colour, slots: where })];
  }
  const nths = nthsIn(claims);
  if (nths.includes(1)) return [copiesText(look, peg, joint === 'and' ? nths.length : 1)];
  return nths.map((nth) => t('fact.nth', { colour, nth }));
}

/** As in "red or blue in slot 2". */
function choicesText(look: Look, claims: readonly Claim[], slot: number): string {
  const pegs = coloursIn(claims.filter((claim) => 'slot' in claim && claim.slot === slot));
  const colours = look.t.list(
    pegs.map((peg) => colourWithEmoji(look, peg)),
    'or',
  );
  return look.t('fact.place', { colours, slots: numbersText(look, [slot]) });
}

/** As in "red twice and a second blue", or "red in slot 1 or blue in slot 3". */
export function claimsText(look: Look, claims: readonly Claim[], joint: Joint = 'and'): string {
  const slots = slotsIn(claims);
  const [slot, another] = new Set(slots);
  if (joint === 'or' && slot !== undefined && another === undefined)
    return choicesText(look, claims, slot);
  // A list of slots inside a list of colours would run into it.
  const isMixed = slots.length > 0 && coloursIn(claims).length > 1;
  const groups = isMixed
    ? claims.map((claim) => [claim])
    : coloursIn(claims).map((peg) => ofColour(claims, peg));
  // "Blue and red twice" could be read as two of each, so the most frequent colour comes first.
  // "A second white and red" could be read as a second of each, so such a peg comes last.
  const rank = (group: readonly Claim[]): number =>
    slotsIn(group)[0] ?? (nthsIn(group).includes(1) ? -group.length : 0);
  const phrases = groups
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((group) => phrasesOf(look, group, (group[0] as Claim).peg, joint));
  return look.t.list(phrases, joint);
}

/** That the code has a second red is to say that it has red twice. */
export function withEarlierCopies(claims: readonly Claim[]): Claim[] {
  const copies = coloursIn(claims).flatMap((peg) => {
    const length = Math.max(...nthsIn(ofColour(claims, peg)), 0);
    return Array.from({ length }, (_, index) => ({ peg, nth: index + 1 }));
  });
  return [...copies, ...claims.filter((claim) => 'slot' in claim)];
}

/**
 * `so` opens what is true, and `then` what follows from a supposition. One link either finds pegs
 * or rules them out, and never does both.
 */
export function conclusionText(
  look: Look,
  opening: 'so' | 'then',
  { has, lacks }: Conclusion,
): string {
  const kind = has.length > 0 ? 'has' : 'lacks';
  return look.t(`why.${opening}.${kind}`, {
    has: claimsText(look, withEarlierCopies(has)),
    lacks: claimsText(look, lacks, 'or'),
  });
}

/** What a step shows, in bold. */
export function verdictText(look: Look, conclusion: Conclusion): string {
  const { t } = look;
  const { has, lacks } = conclusion;
  const slots = slotsIn(lacks);
  if (has.length > 0 || slots.length <= Math.max(MOST_IN_A_SENTENCE, new Set(slots).size)) {
    return `**${conclusionText(look, 'so', conclusion)}**`;
  }
  // A Markdown list would swallow the gap before the next step.
  const lines = [...new Set(slots)].sort().map((slot) => `• ${choicesText(look, lacks, slot)}`);
  return [`**${t('why.so.list')}**`, ...lines].join('\n');
}
