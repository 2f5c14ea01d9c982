import { isInRow, linkOf, possible, type Reading, type Rule, sure } from './claims.js';
import type { Claim } from './types.js';

function onlyIn(row: Reading, other: Reading, of: 'blacks' | 'keys'): Claim[] {
  return row[of].claims.filter((claim) => !isInRow(other.pegs, claim));
}

/** Two rows differ in one slot, and have as many black keys. */
function swap(first: Reading, second: Reading): Rule[] {
  const lacks = [...onlyIn(first, second, 'blacks'), ...onlyIn(second, first, 'blacks')];
  if (lacks.length !== 2 || first.blacks.total !== second.blacks.total) return [];
  return [(known) => linkOf(known, [first, second], { kind: 'swap' }, { lacks })];
}

/** What two rows share earns both the same, so the rest must make the difference. */
function compare(first: Reading, second: Reading, of: 'blacks' | 'keys'): Rule[] {
  const [has, lacks] = [onlyIn(first, second, of), onlyIn(second, first, of)];
  if (has.length === first[of].claims.length || first[of].total === 0) return [];
  const rule: Rule = (known) => {
    const [gains, besides] = [possible(known, has), sure(known, lacks)];
    if (gains.length !== first[of].total - second[of].total + besides.length) return undefined;
    const kind = gains.length > 0 ? 'lead' : 'within';
    const claims = kind === 'lead' ? gains : possible<Claim>(known, first[of].claims);
    // Where the first row alone shows which of its pegs score, no comparison is needed.
    if (kind === 'within' && claims.length <= first[of].total) return undefined;
    const ruledOut = has.filter((claim) => !gains.includes(claim));
    const reason = { kind, of, claims, ruledOut, besides } as const;
    const rows = [first, second];
    // What the first row needs and what the second then lacks take an argument each.
    const needs = linkOf(known, rows, reason, { has });
    if (needs || gains.length === first[of].total) return needs;
    return linkOf(known, rows, reason, { lacks });
  };
  return [rule];
}

/** Two rows' keys count a peg of the code twice if both have it, and not at all if neither does. */
function addUp(first: Reading, second: Reading): Rule {
  const both = first.keys.claims.filter((copy) => isInRow(second.pegs, copy));
  const neither = first.missing.claims.filter((copy) => !isInRow(second.pegs, copy));
  const unscored = first.pegs.length - first.keys.total - second.keys.total;
  return (known) => {
    const besides = sure(known, neither);
    // A peg that scores in both rows would count twice, which readers cannot follow.
    if (besides.length !== unscored || possible(known, both).length > 0) return undefined;
    return linkOf(known, [first, second], { kind: 'add-up', besides }, { lacks: neither });
  };
}

/** The easiest first, and within a kind the rows that are most alike. */
export function twoRowRules(rows: readonly Reading[]): Rule[] {
  const pairs = rows
    .flatMap((first) => rows.slice(first.index + 1).map((second) => [first, second] as const))
    .sort((a, b) => onlyIn(...a, 'blacks').length - onlyIn(...b, 'blacks').length);
  const bothWays = (of: 'blacks' | 'keys'): Rule[] =>
    pairs.flatMap(([first, second]) => [
      ...compare(first, second, of),
      ...compare(second, first, of),
    ]);
  return [
    ...pairs.flatMap((pair) => swap(...pair)),
    ...bothWays('blacks'),
    ...bothWays('keys'),
    ...pairs.map((pair) => addUp(...pair)),
  ];
}
