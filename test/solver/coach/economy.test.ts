import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../src/engine/rules.js';
import { translatorFor } from '../../../src/i18n/translator.js';
import { readRows } from '../../../src/solver/coach/deductions/claims.js';
import { clashOfCodes, clashWithRow } from '../../../src/solver/coach/deductions/clash.js';
import { deductions } from '../../../src/solver/coach/deductions/deduce.js';
import { isOpen, knownFrom, learn } from '../../../src/solver/coach/deductions/known.js';
import { rulesFor } from '../../../src/solver/coach/deductions/steps.js';
import { deductionLines } from '../../../src/views/deductions/arguments.js';
import { lookFor } from '../../../src/views/kit/look.js';
import { positionsOf } from './positions.js';

const claimsOf = ({ has, lacks }) => [...has, ...lacks];
const isAmong = (some, all) =>
  some.every((one) => all.some((each) => isDeepStrictEqual(one, each)));

/** Whether the step still reaches its end, if one of its links does not conclude `dropped`. */
function holdsWithout({ position, start, step: { links, supposition } }, dropped) {
  const rules = rulesFor(position, 'fiendish');
  const kept = (claims) => claims.filter((claim) => claim !== dropped);
  let known = start;
  for (const { rows, reason, has, lacks } of links) {
    const isArgued = rules
      .flatMap((rule) => rule(known) ?? [])
      .some(
        (link) =>
          String([link.rows, link.reason.kind, link.reason.of]) ===
            String([rows, reason.kind, reason.of]) &&
          isAmong(kept(has), link.has) &&
          isAmong(kept(lacks), link.lacks),
      );
    if (!isArgued) return false;
    known = learn(known, { has: kept(has), lacks: kept(lacks) });
  }
  if (!supposition) return true;
  return supposition.clash.kind === 'codes'
    ? clashOfCodes(position.rows, known) !== undefined
    : clashWithRow(readRows(position), known) !== undefined;
}

function chainsOn(shape, games) {
  return positionsOf(shape, games, 9).flatMap((position) => {
    let before = knownFrom(shape, []);
    return Array.from(deductions(position), ({ step, known }) => {
      const start = step.supposition ? learn(before, step.supposition.supposed) : before;
      before = known;
      return { position, start, step };
    }).filter(({ step }) => step.supposition || step.links.length > 1);
  });
}

describe.each([
  ['easy', 10],
  ['normal', 25],
  ['hard', 6],
  ['expert', 3],
  ['numbers', 6],
])('on %s', (level, games) => {
  const chains = chainsOn(LEVELS[level], games);

  test('a step needs everything that it concludes on the way', () => {
    expect(chains.length).toBeGreaterThan(10);
    for (const chain of chains) {
      const { links, supposition } = chain.step;
      const onTheWay = (supposition ? links : links.slice(0, -1)).flatMap(claimsOf);
      expect(holdsWithout(chain, null), JSON.stringify(chain.step)).toBe(true);
      const spare = onTheWay.filter((claim) => holdsWithout(chain, claim));
      expect(spare, JSON.stringify(chain.step)).toEqual([]);
    }
  });

  test('a step proves nothing twice', () => {
    const look = lookFor({ t: translatorFor('en'), theme: 'text' }, LEVELS[level]);
    for (const { position, start, step } of chains) {
      let known = start;
      for (const link of step.links) {
        expect(claimsOf(link).filter((claim) => !isOpen(known, claim))).toEqual([]);
        known = learn(known, link);
      }
      const text = deductionLines(look, position.rows, step).join(' ');
      const proofs = text.split(/(?<=\.) /).filter((one) => /^(Only|Then|That leaves) /.test(one));
      expect(proofs, text).toEqual([...new Set(proofs)]);
    }
  });
});
