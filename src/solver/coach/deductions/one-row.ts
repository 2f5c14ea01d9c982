import type { Peg } from '../../../engine/code.js';
import { allHeld, noneHeld, ofColour, pegsIn, possible, type Reading, slotsIn } from './claims.js';
import { atLeast, atMost, boundsOf, countOf, inOrder, repeated } from './known.js';
import type { Argument, Conclusion, Known } from './types.js';

export type Reasons = Generator<readonly [Argument, Conclusion]>;

function* noKeys(known: Known, { keys }: Reading): Reasons {
  if (keys.total > 0) return;
  for (const fact of noneHeld(known, keys.open)) yield [{ kind: 'no-keys' }, fact];
}

function* plainCount(known: Known, { keys, colours, pegs }: Reading): Reasons {
  const [peg, another] = colours as [Peg, Peg?];
  if (keys.total === pegs.length) {
    if (known.counts.every(({ min, max }) => min === max)) return;
    yield [{ kind: 'all-keys' }, { kind: 'made-of', pegs: inOrder(pegs) }];
  } else if (!another && keys.total > 0 && keys.open.length > 0) {
    yield [
      { kind: 'one-colour', peg },
      { kind: 'exactly', peg, count: keys.total },
    ];
  }
}

function* noBlacks(_: Known, { blacks }: Reading): Reasons {
  if (blacks.total > 0 || blacks.open.length === 0) return;
  yield [{ kind: 'no-blacks' }, { kind: 'barred', places: blacks.open }];
}

function* countKeys(known: Known, { keys }: Reading): Reasons {
  if (keys.total === 0 || keys.open.length === 0) return;
  if (keys.left === keys.open.length) {
    yield [{ kind: 'keys-needed', pegs: pegsIn(possible(keys)) }, allHeld(keys.open)];
  }
  if (keys.left > 0) return;
  for (const fact of noneHeld(known, keys.open))
    yield [{ kind: 'keys-spent', pegs: pegsIn(keys.sure) }, fact];
}

function* countBlacks(_: Known, { blacks }: Reading): Reasons {
  const { total, sure, open: places, left } = blacks;
  if (total === 0 || places.length === 0) return;
  if (left === places.length) {
    yield [
      { kind: 'blacks-needed', slots: slotsIn(possible(blacks)) },
      { kind: 'placed', places },
    ];
  }
  if (left === 0)
    yield [
      { kind: 'blacks-spent', slots: slotsIn(sure) },
      { kind: 'barred', places },
    ];
}

function* countMissed(known: Known, { missed }: Reading): Reasons {
  const { total, sure, open, left } = missed;
  const [first] = open;
  if (total === 0 || !first) return;
  if (left === 0) {
    for (const fact of noneHeld(known, open))
      yield [{ kind: 'missed-known', pegs: pegsIn(sure) }, fact];
  } else if (left === open.length) {
    yield [{ kind: 'missed-needed', pegs: pegsIn(possible(missed)) }, allHeld(open)];
  }
}

function* keysOfOneColour(known: Known, { keys, colours }: Reading): Reasons {
  for (const peg of colours) {
    const sure = ofColour(keys.sure, peg).length;
    const open = ofColour(keys.open, peg).length;
    const most = possible(keys).length - sure - open;
    const besides = pegsIn(keys.sure).filter((other) => other !== peg);
    if (keys.total - most > sure) {
      yield [{ kind: 'keys-short', peg, others: most }, atLeast(peg, keys.total - most)];
    }
    if (keys.left > 0 && keys.left < open) {
      const limit = keys.total - besides.length;
      yield [
        { kind: 'keys-over', pegs: repeated(peg, limit + 1), besides },
        atMost(known, peg, limit),
      ];
    }
  }
}

function mostBlacks(known: Known, { blacks }: Reading, peg: Peg): number {
  return Math.min(ofColour(possible(blacks), peg).length, boundsOf(known, peg).max);
}

function* countWhites(known: Known, row: Reading): Reasons {
  const { keys, blacks, colours, score } = row;
  const whites = inOrder(colours).flatMap((peg) =>
    repeated(peg, Math.max(0, ofColour(keys.sure, peg).length - mostBlacks(known, row, peg))),
  );
  if (whites.length < score.white) return;
  for (const peg of colours) {
    const right = ofColour(possible(blacks), peg).length;
    const terms = { peg, right, whites };
    const places = ofColour(blacks.open, peg);
    const held = ofColour(keys.sure, peg).length;
    if (places.length > 0 && held >= right) {
      yield [
        { kind: 'must-be-black', count: held, ...terms },
        { kind: 'placed', places },
      ];
    }
    const strays = known.slots.flatMap((open, slot) =>
      open.includes(peg) && row.pegs[slot] !== peg && !known.placed[slot] ? { slot, peg } : [],
    );
    const { max } = boundsOf(known, peg);
    if (max <= countOf(row.pegs, peg) && strays.length > 0 && !whites.includes(peg)) {
      yield [
        { kind: 'white-elsewhere', count: max, ...terms },
        { kind: 'barred', places: strays },
      ];
    }
    const most = right + countOf(whites, peg);
    if (ofColour(possible(keys), peg).length > most) {
      yield [{ kind: 'would-be-white', count: most + 1, ...terms }, atMost(known, peg, most)];
    }
  }
}

/** A colour with no peg to spare cannot move to another of the slots, since that would make two wrong. */
function* oneWrong(known: Known, { blacks, colours }: Reading): Reasons {
  if (blacks.open.length !== blacks.left + 1) return;
  const places = colours
    .filter(
      (peg) =>
        ofColour(blacks.open, peg).length > 0 &&
        boundsOf(known, peg).max <= ofColour(possible(blacks), peg).length,
    )
    .flatMap((peg) =>
      blacks.open
        .filter((place) => place.peg !== peg && known.slots[place.slot]?.includes(peg))
        .map(({ slot }) => ({ slot, peg })),
    );
  if (places.length === 0) return;
  const pegs = [...new Set(pegsIn(places))];
  yield [
    { kind: 'one-wrong', slots: slotsIn(possible(blacks)), pegs },
    { kind: 'barred', places },
  ];
}

function* blacksOver(known: Known, { blacks, colours, pegs }: Reading): Reasons {
  for (const peg of colours) {
    const others = known.slots.filter(
      (open, slot) => open.includes(peg) && pegs[slot] !== peg,
    ).length;
    const most = blacks.total + others;
    if (most >= boundsOf(known, peg).max) continue;
    yield [
      { kind: 'blacks-over', pegs: repeated(peg, most + 1), besides: [] },
      atMost(known, peg, most),
    ];
  }
}

function* roomLeft(known: Known, { keys, missed, pegs }: Reading): Reasons {
  const limits = known.counts.flatMap(({ peg, max }) => {
    const others = keys.total - countOf(pegs, peg);
    const besides = pegsIn(missed.sure).filter((other) => other !== peg);
    const count = pegs.length - others - besides.length;
    return others > 0 && count < max ? { peg, others, besides, count } : [];
  });
  // Colours that neither the row nor any fact has touched share one argument, and so one step.
  const untouched = pegsIn(limits).filter(
    (peg) => !pegs.includes(peg) && boundsOf(known, peg).min === 0,
  );
  for (const { peg, others, besides, count } of limits) {
    const alike = untouched.includes(peg) ? untouched : [peg];
    const fact: Conclusion =
      alike.length > 1 && count > 0
        ? { kind: 'each-at-most', pegs: alike, count }
        : atMost(known, peg, count);
    yield [{ kind: 'room', pegs: 'pegs' in fact ? fact.pegs : [peg], others, besides }, fact];
  }
}

function* roomLeftByBlacks(known: Known, { blacks }: Reading): Reasons {
  for (const { peg, max } of known.counts) {
    const slots = known.slots.flatMap((open, slot) => (open.includes(peg) ? slot : []));
    const harmless = possible(blacks).filter(
      (place) => place.peg === peg || !slots.includes(place.slot),
    );
    const others = blacks.total - harmless.length;
    if (slots.length - others >= max) continue;
    yield [{ kind: 'blacks-room', peg, slots, others }, atMost(known, peg, slots.length - others)];
  }
}

type OneRow = (known: Known, row: Reading) => Reasons;

/** The easiest first. */
export const ONE_ROW: readonly OneRow[] = [
  noKeys,
  plainCount,
  noBlacks,
  countKeys,
  countBlacks,
  keysOfOneColour,
  countMissed,
];

/** These take one row too, but are harder to see than a single change between two. */
export const ONE_ROW_SUBTLE: readonly OneRow[] = [
  countWhites,
  oneWrong,
  blacksOver,
  roomLeft,
  roomLeftByBlacks,
];
