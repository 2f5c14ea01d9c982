import type { Row } from '../../engine/score.js';
import { joinSentences } from '../../i18n/joining.js';
import type { Deduction } from '../../play/outcomes/coach.js';
import type { Look } from '../kit/look.js';
import { clashParagraphs } from './clashes.js';
import {
  type Conclusion,
  claimsText,
  conclusionText,
  firstCopies,
  type Link,
  numbersText,
  verdictText,
} from './facts.js';
import { reasonSentences } from './reasons.js';

function supposeText(look: Look, { has, lacks }: Conclusion): string {
  const items = claimsText(look, [...has, ...lacks]);
  return look.t(has.length > 0 ? 'why.supposeHas' : 'why.supposeLacks', { items });
}

/** Each link's reason. One that stays on the row of the link before does not read out its score again. */
function reasonsOf(
  look: Look,
  rows: readonly Row[],
  { links, supposition }: Deduction,
): string[][] {
  const reasons = links.map((link, index) =>
    reasonSentences(look, rows, link, {
      earlier: links.slice(0, index),
      settled: supposition?.settled[index],
    }),
  );
  const onlyRowOf = (link?: Link): number | undefined =>
    link?.rows.length === 1 ? link.rows[0] : undefined;
  return reasons.map((sentences, index) => {
    const row = onlyRowOf(links[index]);
    if (row === undefined || row !== onlyRowOf(links[index - 1])) return sentences;
    const firstNew = sentences.findIndex((sentence, at) => sentence !== reasons[index - 1]?.[at]);
    return sentences.slice(Math.max(firstNew, 0));
  });
}

/** A step in words: the lines of its argument, and last what follows from it. */
export function deductionLines(look: Look, rows: readonly Row[], deduction: Deduction): string[] {
  const { links, supposition } = deduction;
  const reasons = reasonsOf(look, rows, deduction);
  const linkText =
    (opening: 'so' | 'then') =>
    (link: Link, index: number): string =>
      joinSentences([...(reasons[index] as string[]), conclusionText(look, opening, link)]);
  if (supposition) {
    const { supposed, alike } = supposition;
    const cases = alike.flatMap((other) => other.supposition ?? []);
    const others = cases.flatMap((other) => other.supposed.has);
    return [
      supposeText(look, supposed),
      ...links.map(linkText('then')),
      ...clashParagraphs(look, rows, links, supposition).map(joinSentences),
      ...cases.flatMap((other) => [
        look.t('why.supposeInstead', { items: claimsText(look, other.supposed.has) }),
        ...clashParagraphs(look, rows, [], other).map(joinSentences),
      ]),
      verdictText(look, { has: supposed.lacks, lacks: [...supposed.has, ...others] }),
    ];
  }
  const bounds = links.slice(0, -1);
  const items = claimsText(look, firstCopies(bounds.flatMap(({ lacks }) => lacks)));
  return [
    ...(bounds.length > 0 ? [look.t('why.firstCount', { items })] : []),
    ...bounds.map(linkText('so')),
    joinSentences(reasons.at(-1) as string[]),
    verdictText(look, links.at(-1) as Link),
  ];
}

/** Where to look, and for a proof by contradiction what to try, but not what follows. */
export function pointerText(look: Look, { rows, supposition }: Deduction): string {
  const key =
    rows.length === 0 ? 'hint.lookKnown' : rows.length === 1 ? 'hint.lookRow' : 'hint.lookRows';
  const where = look.t(key, { rows: numbersText(look, rows) });
  return supposition ? joinSentences([where, supposeText(look, supposition.supposed)]) : where;
}
