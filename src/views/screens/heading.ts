import { type Day, daysBetween } from '../../engine/calendar.js';
import { COLOURS, type Peg, pegsInPlay } from '../../engine/code.js';
import { isPrivate } from '../../engine/game.js';
import { levelOf, type Rules } from '../../engine/rules.js';
import type { Board } from '../../play/outcomes.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { colourName, markText } from '../kit/marks.js';
import { nameText } from '../kit/text.js';

/** The day before puzzle number 1. */
const PUZZLE_ZERO = '2021-12-31';

function puzzleTitle({ t }: Look, day: Day): string {
  return t('title.daily', { number: String(daysBetween(PUZZLE_ZERO, day)) });
}

export function levelName({ t }: Look, rules: Rules): string {
  return t(`category.${levelOf(rules) ?? 'custom'}`);
}

export function boardTitle(look: Look, board: Board): string {
  if (board.mode === 'daily') return puzzleTitle(look, board.day ?? PUZZLE_ZERO);
  return look.t(`title.${board.mode}`, { level: levelName(look, board.rules) });
}

/** More than six pegs overflow a phone's line, so they take two. */
function legendOf(look: Look, pegs: readonly Peg[]): string {
  const entries = pegs.map((peg) => markText(look, peg) + COLOURS[peg].letter);
  const lines = pegs.length > 6 ? [entries.slice(0, 4), entries.slice(4)] : [entries];
  return lines.map((line) => line.join(' ')).join('\n');
}

export function rulesLines(look: Look, { pegs, colours, repeats }: Rules): Line[] {
  const { t } = look;
  const inPlay = pegsInPlay(colours);
  const legend =
    look.theme === 'text'
      ? t('board.colours', {
          colours: t.list(inPlay.map((peg) => `${colourName(look, peg)} (${COLOURS[peg].letter})`)),
        })
      : legendOf(look, inPlay);
  return [legend, t(repeats ? 'board.repeats' : 'board.noRepeats', { pegs })];
}

/** What is in play, and who plays it. */
export function headingLines(look: Look, board: Board): Line[] {
  const { t } = look;
  const { mode, sole, starter } = board;
  const inChannel = !isPrivate(mode);
  return [
    ...rulesLines(look, board.rules),
    mode === 'devious' && t('board.devious'),
    mode === 'challenge' && t('board.maker', { player: nameText(look, starter) }),
    inChannel && sole && !board.ending && t('board.sole', { player: nameText(look, sole.name) }),
  ];
}
