import { pegsInPlay } from '../../engine/code.js';
import type { Hint, HintCost } from '../../play/outcomes/coach.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow, confirmation } from '../kit/controls.js';
import { embedsOf, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { codeText, colourText } from '../kit/marks.js';
import type { Message } from '../kit/message.js';

export function hintWarning(look: Look, gameId: number, cost: HintCost): Message {
  return confirmation(
    look,
    look.t(cost === 'round' ? 'hint.warningMatch' : 'hint.warning'),
    look.t('button.takeHint'),
    makeId('hint', gameId, 1),
  );
}

function certainLines(look: Look, { rules, certainties: { slots, counts } }: Hint): string[] {
  const { t } = look;
  const names = (pegs: (typeof slots)[number], joint: 'and' | 'or'): string =>
    t.list(
      pegs.map((peg) => colourText(look, peg)),
      joint,
    );
  const absent = counts.filter(({ max }) => max === 0).map(({ peg }) => peg);
  const present = counts
    .filter(({ min }) => min > 0)
    .map(({ peg, min, max }) =>
      t(min === max ? 'hint.exactly' : 'hint.atLeast', {
        colour: colourText(look, peg),
        count: min,
      }),
    );
  const places = slots.flatMap((pegs, index) => {
    const slot = index + 1;
    const barred = pegsInPlay(rules.colours).filter(
      (peg) => !pegs.includes(peg) && !absent.includes(peg),
    );
    if (pegs.length === 1 || pegs.length <= barred.length) {
      return t('hint.slotIs', { slot, colours: names(pegs, 'or') });
    }
    return barred.length > 0 ? t('hint.slotIsNot', { slot, colours: names(barred, 'or') }) : [];
  });
  const missing = absent.length > 0 ? [t('hint.absent', { colours: names(absent, 'and') })] : [];
  const lines = [...missing, ...present, ...places];
  return lines.length > 0 ? lines : [t('hint.nothingCertain')];
}

export function hintMessage(look: Look, hint: Hint): Message {
  const { t } = look;
  const { gameId, step, best, certainties, rowsPlayed } = hint;
  const bestLines: Line[] = best
    ? [t('hint.best', { guess: codeText(look, best.guess) }), best.probe && t('solve.probe')]
    : [];
  const next =
    step === 1
      ? button(t('button.hintCertain'), makeId('hint', gameId, 2), 'primary')
      : step === 2 && button(t('button.hintBest'), makeId('hint', gameId, 3), 'primary');
  return {
    embeds: embedsOf({
      title: t('hint.title', { step, rows: rowsPlayed }),
      accent: 'aside',
      paragraphs: [
        [t('hint.remaining', { count: certainties.remaining })],
        step > 1 ? certainLines(look, hint) : [],
        bestLines,
      ],
    }),
    components: [buttonRow(next, button(t('button.guess'), makeId('keypad', gameId)))],
  };
}
