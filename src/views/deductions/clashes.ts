import { pegsOf } from '../../engine/code.js';
import type { Row } from '../../engine/score.js';
import type { Deduction } from '../../play/outcomes/coach.js';
import type { Look } from '../kit/look.js';
import { codeInSentence, colourText } from '../kit/marks.js';
import { contradictionText } from './contradiction.js';
import { type Claim, claimsText, type Link, ofColour, slotsIn } from './facts.js';
import { cappedBy, noExtraText, type Sentences, scored } from './terms.js';

type Supposition = NonNullable<Deduction['supposition']>;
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

/** Names each wrong peg, but for those that the line above has just ruled out. */
function wrongSentences(
  look: Look,
  row: Row,
  clash: RowClash,
  supposed: readonly Claim[],
  last: Link | undefined,
): Sentences {
  const said = last?.lacks ?? [];
  const wrong = wrongPlaces(row, clash).filter(
    ({ peg, slot }) => !slotsIn(ofColour(said, peg)).includes(slot),
  );
  const taken = wrong.find(({ slot }) => slotsIn(supposed).includes(slot));
  const rest = wrong.filter((place) => place !== taken);
  return [
    taken !== undefined &&
      look.t('why.slotTaken', {
        row: clash.row + 1,
        slot: taken.slot + 1,
        wrong: colourText(look, taken.peg),
        colour: colourText(look, (supposed[0] as Claim).peg),
      }),
    rest.length > 0 && look.t('why.ruledOutNow', { items: claimsText(look, rest, 'or') }),
  ];
}

/** How a supposition fails, as paragraphs of sentences. */
export function clashParagraphs(
  look: Look,
  rows: readonly Row[],
  links: readonly Link[],
  { supposed, clash }: Supposition,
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
    row: clash.row + 1,
    items: claimsText(look, claims),
    count: of === 'missing' ? row.guess.length - claims.length : claims.length,
    missing: claims.length,
  });
  return [
    [
      ...wrongSentences(look, row, clash, supposed.has, links.at(-1)),
      noExtraText(look, clash.row + 1, capped),
      would,
      t('why.but', { count: scored(row, of) }),
    ],
  ];
}
