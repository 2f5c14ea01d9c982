import { pegsInPlay } from '../../engine/code.js';
import { levelOf, type Rules } from '../../engine/rules.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { hasOwnPegs, letteredPeg, markText, paletteText } from '../kit/marks.js';
import { crossedLine } from './notes.js';

export function levelName({ t }: Look, rules: Rules): string {
  return t(`category.${levelOf(rules) ?? 'custom'}`);
}

function paletteLines(look: Look, { pegs, colours, repeats }: Rules): Line[] {
  const { t } = look;
  const inPlay = pegsInPlay(colours).filter(
    (peg) => look.theme === 'text' || !look.crossed?.includes(peg),
  );
  const rule = t(repeats ? 'board.repeats' : 'board.noRepeats', { pegs });
  if (look.lettersOnly) return [rule];
  if (hasOwnPegs(look)) {
    const palette = inPlay.map((peg) => markText(look, peg)).join('');
    return [`${palette} ${t(repeats ? 'board.mayRepeat' : 'board.noneRepeat')}`];
  }
  const legend =
    look.theme === 'text'
      ? t('board.colours', {
          colours: t.list(inPlay.map((peg) => letteredPeg(look, peg))),
        })
      : paletteText(look, inPlay);
  return [legend, rule];
}

/** Colours that the player has crossed out move from the palette to a line of their own. */
export function rulesLines(look: Look, rules: Rules): Line[] {
  return [...paletteLines(look, rules), crossedLine(look)];
}
