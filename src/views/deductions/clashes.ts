import { pegsOf } from '../../engine/code.js';
import type { Row } from '../../engine/score.js';
import type { Look } from '../kit/look.js';
import { codeInSentence } from '../kit/marks.js';
import { contradictionText } from './contradiction.js';
import {
  type Claim,
  claimsText,
  type Link,
  ofColour,
  type Settled,
  type Supposition,
  slotsIn,
} from './facts.js';
import { ruledOutSentences } from './ruled-out.js';
import { cappedBy, noExtraText, type Sentences, scored } from './terms.js';

type RowClash = Exclude<Supposition['clash'], { kind: 'codes' }>;
type Place = Extract<Claim, { slot: number }>;

/** The row's pegs that the clash takes to be in the wrong slot. */
function wrongPlaces({ guess }: Row, { kind, of, claims }: RowClash): Place[] {
  const places = pegsOf(guess).map((peg, slot) => ({ peg, slot }));
  if (of === 'whites') {
    return places.filter(({ peg }) =>
      ofColour(claims, peg).some((copy) => 'nth' in copy && copy.nth === 1),
    );
  }
  const isShortOfBlacks = of === 'blacks' && kind === 'few';
  return isShortOfBlacks ? places.filter(({ slot }) => !slotsIn(claims).includes(slot)) : [];
}

/** How a supposition fails, as paragraphs of sentences. */
export function clashParagraphs(
  look: Look,
  rows: readonly Row[],
  links: readonly Link[],
  { settled, clash }: Supposition,
): Sentences[] {
  const { t } = look;
  if (clash.kind === 'codes') {
    const failures = clash.codes.flatMap(({ code, row }) => [
      [codeInSentence(look, code)],
      [contradictionText(look, code, rows[row] as Row, row)],
    ]);
    return [[t('why.codesLeft', { count: clash.codes.length })], ...failures];
  }
  const { kind, of, claims } = clash;
  const row = rows[clash.row] as Row;
  const capped = kind === 'few' && of === 'missing' ? cappedBy(links, row) : [];
  const would = t(of === 'whites' ? 'why.many.whites' : `why.${kind}.${of}`, {
    items: claimsText(look, claims),
    count: of === 'missing' ? row.guess.length - claims.length : claims.length,
    missing: claims.length,
  });
  return [
    [
      t('why.check', { row: clash.row + 1 }),
      ...ruledOutSentences(look, wrongPlaces(row, clash), settled.at(-1) as Settled),
      noExtraText(look, clash.row + 1, capped),
      would,
      t('why.but', { count: scored(row, of) }),
    ],
  ];
}
