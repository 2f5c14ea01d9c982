import { type Code, type Peg, pegsOf } from '../../engine/code.js';
import type { Shape } from '../../engine/rules.js';
import { digitRange, letterOf } from '../../engine/symbols.js';
import type { GuessFault } from '../../engine/typing/fault.js';
import { exampleCode } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import { bareColourName, colourWithEmoji } from '../kit/marks.js';
import { plain } from '../kit/text.js';

export function codeFault(look: Look, fault: GuessFault, shape: Shape): string {
  const { t, symbols } = look;
  const withLetter = (peg: Peg): string =>
    `${colourWithEmoji(look, peg)} (${letterOf(symbols, peg)})`;
  const colours = t.list(symbols.pegs.map(withLetter));
  const range = digitRange(symbols);
  const example = exampleCode(look, shape);
  const spelled = (code: Code): string =>
    pegsOf(code)
      .map((peg) => bareColourName(look, peg))
      .join(' ');
  switch (fault.kind) {
    case 'empty':
      return t('typed.empty', { pegs: shape.pegs, example });
    case 'too-long':
      return t('typed.tooLong', { limit: fault.limit, example });
    case 'unknown-word':
      return fault.suggestion === null
        ? t('typed.unknown', { word: plain(fault.word), colours, example, ...range })
        : t('typed.misspelt', {
            word: plain(fault.word),
            colour: bareColourName(look, fault.suggestion),
          });
    case 'letter-or-initial':
    case 'ambiguous': {
      const meanings = fault.pegs.map((peg) => bareColourName(look, peg));
      const key = fault.kind === 'ambiguous' ? 'typed.ambiguous' : 'typed.letterOrInitial';
      return t(key, { word: plain(fault.word), colours: t.list(meanings, 'or') });
    }
    case 'look-alike':
      return t('typed.lookAlike', {
        word: plain(fault.word),
        letter: fault.letter,
        meant: fault.meant,
      });
    case 'word-or-colour':
      return t('typed.wordOrColour', {
        word: plain(fault.word),
        colour: bareColourName(look, fault.peg),
      });
    case 'word-or-letters':
      return t('typed.wordOrLetters', { word: plain(fault.word) });
    case 'list-number':
      return t('typed.listNumber', { word: plain(fault.word), example });
    case 'counts': {
      const counted = spelled(fault.counted);
      return fault.literal === null
        ? t('typed.counts', { counted })
        : t('typed.countsOrColours', { counted, literal: spelled(fault.literal) });
    }
    case 'pasted-row':
      return t('typed.pastedRow', {
        example: fault.pegs.length === shape.pegs ? spelled(fault.pegs) : example,
      });
    case 'not-in-play':
      return t('typed.notInPlay', { colour: colourWithEmoji(look, fault.peg), colours, ...range });
    case 'bad-digit':
      return [
        t('typed.badDigit', { digit: plain(fault.digit), last: shape.colours }),
        t('typed.tryNumbers', { level: t('category.numbers') }),
      ].join('\n');
    case 'wrong-length':
      return t('typed.wrongLength', { count: fault.count, pegs: shape.pegs, example });
    case 'repeated':
      return t('typed.repeated', { colour: colourWithEmoji(look, fault.peg) });
  }
}
