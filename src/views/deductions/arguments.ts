import type { Row } from '../../engine/score.js';
import type { Deduction } from '../../play/outcomes/coach.js';
import type { Look } from '../kit/look.js';
import { codeInSentence } from '../kit/marks.js';
import { contradictionText } from './contradiction.js';
import {
  type Claim,
  type Conclusion,
  claimsText,
  conclusionText,
  type Link,
  numbersText,
  slotsIn,
  verdictText,
} from './facts.js';
import { reasonSentences } from './reasons.js';
import { scored } from './terms.js';

type Clash = NonNullable<Deduction['supposition']>['clash'];

/** Chinese and Japanese leave no space after their full stop. */
function paragraphOf(sentences: readonly string[]): string {
  return sentences.join(' ').replaceAll('。 ', '。');
}

function supposeText(look: Look, { has, lacks }: Conclusion): string {
  const items = claimsText(look, [...has, ...lacks]);
  return look.t(has.length > 0 ? 'why.supposeHas' : 'why.supposeLacks', { items });
}

function clashLines(look: Look, rows: readonly Row[], clash: Clash): string[] {
  const { t } = look;
  if (clash.kind === 'codes') {
    const failures = clash.codes.flatMap(({ code, row }) => [
      codeInSentence(look, code),
      contradictionText(look, code, rows[row] as Row, row),
    ]);
    return [t('why.codesLeft', { count: clash.codes.length }), ...failures];
  }
  const { kind, of, claims } = clash;
  const row = rows[clash.row] as Row;
  const would = t(of === 'whites' ? 'why.many.whites' : `why.${kind}.${of}`, {
    row: clash.row + 1,
    items: claimsText(look, claims),
    count: of === 'missing' ? row.guess.length - claims.length : claims.length,
    missing: claims.length,
  });
  return [paragraphOf([would, t('why.but', { count: scored(row, of) })])];
}

/** A sentence for each slot, as one list of them all is hard to read. */
function likewiseLines(look: Look, others: readonly Claim[]): string[] {
  const slotOf = (claim: Claim): number | undefined => slotsIn([claim])[0];
  const groups = [...new Set(others.map(slotOf))].map((slot) =>
    others.filter((claim) => slotOf(claim) === slot),
  );
  const sentences = groups.map((claims, index) =>
    look.t(index === 0 ? 'why.likewise' : 'why.likewiseToo', {
      items: claimsText(look, claims, 'or'),
    }),
  );
  return sentences.length > 0 ? [paragraphOf(sentences)] : [];
}

/** A step in words: the lines of its argument, and last what follows from it. */
export function deductionLines(look: Look, rows: readonly Row[], deduction: Deduction): string[] {
  const { links, supposition } = deduction;
  const linkText = (link: Link, opening: 'so' | 'then'): string =>
    paragraphOf([...reasonSentences(look, rows, link), conclusionText(look, opening, link)]);
  if (supposition) {
    const { supposed, clash, alike } = supposition;
    const others = alike.flatMap((other) => other.supposition?.supposed.has ?? []);
    return [
      supposeText(look, supposed),
      ...links.map((link) => linkText(link, 'then')),
      ...clashLines(look, rows, clash),
      ...likewiseLines(look, others),
      verdictText(look, { has: supposed.lacks, lacks: [...supposed.has, ...others] }),
    ];
  }
  const last = links.at(-1) as Link;
  return [
    ...links.slice(0, -1).map((link) => linkText(link, 'so')),
    paragraphOf(reasonSentences(look, rows, last)),
    verdictText(look, last),
  ];
}

/** Where to look, and for a proof by contradiction what to try, but not what follows. */
export function pointerText(look: Look, { rows, supposition }: Deduction): string {
  const key =
    rows.length === 0 ? 'hint.lookKnown' : rows.length === 1 ? 'hint.lookRow' : 'hint.lookRows';
  const where = look.t(key, { rows: numbersText(look, rows) });
  return supposition ? paragraphOf([where, supposeText(look, supposition.supposed)]) : where;
}
