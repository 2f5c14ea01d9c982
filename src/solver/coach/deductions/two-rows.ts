import { allHeld, type Copy, noneHeld, pegsIn, possible, type Reading, slotsIn } from './claims.js';
import { countOf } from './known.js';
import type { Reasons } from './one-row.js';
import type { Known, Place } from './types.js';

function placesOnlyIn(row: Reading, other: Reading): Place[] {
  return row.blacks.open.filter(({ slot, peg }) => other.pegs[slot] !== peg);
}

function has({ pegs }: Reading, { peg, nth }: Copy): boolean {
  return nth <= countOf(pegs, peg);
}

export function* oneChange(_: Known, first: Reading, second: Reading): Reasons {
  const [slot, another] = first.pegs.flatMap((peg, at) => (peg === second.pegs[at] ? [] : at));
  if (slot === undefined || another !== undefined) return;
  const lead = first.score.black - second.score.black;
  const places = [
    ...placesOnlyIn(first, second),
    ...(lead === 0 ? placesOnlyIn(second, first) : []),
  ];
  if (places.length === 0 || lead < 0 || (lead === 0 && first.index > second.index)) return;
  yield [
    { kind: 'one-change', slot, lead },
    { kind: lead > 0 ? 'placed' : 'barred', places },
  ];
}

function* compareBlacks(_: Known, first: Reading, second: Reading): Reasons {
  const places = placesOnlyIn(first, second);
  const lead = first.blacks.left - second.blacks.left;
  if (lead !== places.length) return;
  const net = first.blacks.sure.length !== second.blacks.sure.length;
  const terms = { keys: 'black', lead, net, pegs: pegsIn(places), slots: slotsIn(places) } as const;
  const extra = placesOnlyIn(second, first);
  if (lead > 0)
    yield [
      { kind: 'lead', ...terms },
      { kind: 'placed', places },
    ];
  else if (extra.length > 0)
    yield [
      { kind: 'tie', ...terms },
      { kind: 'barred', places: extra },
    ];
}

function* compareKeys(known: Known, first: Reading, second: Reading): Reasons {
  const copies = first.keys.open.filter((copy) => !has(second, copy));
  const lead = first.keys.left - second.keys.left;
  if (lead !== copies.length) return;
  const net = first.keys.sure.length !== second.keys.sure.length;
  const terms = { keys: 'all', lead, net, pegs: pegsIn(copies), slots: [] } as const;
  if (lead > 0) {
    yield [{ kind: 'lead', ...terms }, allHeld(copies)];
    return;
  }
  const extra = second.keys.open.filter((copy) => !has(first, copy));
  for (const fact of noneHeld(known, extra)) yield [{ kind: 'tie', ...terms }, fact];
}

function* addTotals(known: Known, first: Reading, second: Reading): Reasons {
  if (first.index > second.index) return;
  const shared = pegsIn(possible(first.keys).filter((copy) => has(second, copy)));
  const besides = pegsIn(first.missed.sure.filter((copy) => !has(second, copy)));
  const accounted = first.keys.total + second.keys.total - shared.length + besides.length;
  if (accounted < first.pegs.length) return;
  const inBoth = first.keys.open.filter((copy) => has(second, copy));
  if (inBoth.length > 0) yield [{ kind: 'overlap', shared, besides }, allHeld(inBoth)];
  const inNeither = first.missed.open.filter((copy) => !has(second, copy));
  for (const fact of noneHeld(known, inNeither))
    yield [{ kind: 'whole-code', shared, besides }, fact];
}

/** The easiest first. Each is tried on every pair of rows, both ways round. */
export const TWO_ROWS: readonly ((known: Known, first: Reading, second: Reading) => Reasons)[] = [
  compareBlacks,
  compareKeys,
  addTotals,
];
