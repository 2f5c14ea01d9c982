import type { Look } from '../kit/look.js';
import { colourWithEmoji } from '../kit/marks.js';
import {
  type Claim,
  claimsText,
  coloursIn,
  firstCopies,
  numbersText,
  ofColour,
  type Settled,
  slotsIn,
} from './facts.js';

/**
 * Says why each of these claims is false under a supposition. A reader cannot tell by themselves
 * which of them follow from it, and which were known before.
 */
export function ruledOutSentences(
  look: Look,
  claims: readonly Claim[],
  { placed, usedUp }: Settled,
): string[] {
  const { t } = look;
  const taken = claims.flatMap((claim) => {
    const holder = placed.find(({ slot }) => 'slot' in claim && claim.slot === slot);
    return holder ? { claim, holder } : [];
  });
  const others = claims.filter((claim) => !taken.some((each) => each.claim === claim));
  const spent = others.filter((claim) => 'slot' in claim && usedUp.includes(claim.peg));
  const elsewhere = coloursIn(spent).filter((peg) => ofColour(placed, peg).length > 0);
  const absent = firstCopies(spent).filter(({ peg }) => !elsewhere.includes(peg));
  const known = [absent, others.filter((claim) => !spent.includes(claim))];
  return [
    ...taken.map(({ claim, holder }) =>
      t('why.slotTaken', {
        slot: holder.slot + 1,
        colour: colourWithEmoji(look, holder.peg),
        wrong: colourWithEmoji(look, claim.peg),
      }),
    ),
    ...elsewhere.map((peg) =>
      t('why.nowhereElse', {
        items: claimsText(look, ofColour(placed, peg)),
        slots: numbersText(look, slotsIn(ofColour(spent, peg)), 'or'),
      }),
    ),
    ...known
      .filter((group) => group.length > 0)
      .map((group, index) =>
        t(index === 0 ? 'why.ruledOutNow' : 'why.ruledOutToo', {
          items: claimsText(look, group, 'or'),
        }),
      ),
  ];
}
