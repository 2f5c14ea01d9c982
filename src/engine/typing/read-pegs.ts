import { type Peg, repeatedPeg } from '../code.js';
import type { Shape } from '../rules.js';
import { asCounts, type TypedPeg } from './counts.js';
import type { GuessFault } from './fault.js';
import type { Lexicon } from './lexicon.js';
import { isSense, readWord, type Sense } from './read-word.js';
import { chatWord } from './strays.js';
import type { Word } from './words.js';

type Spelled = Sense & { readonly spelling: string };

function joinPhrases(words: readonly Word[], { phrases }: Lexicon): Word[] {
  const joined: Word[] = [];
  let next = 0;
  for (const [start, word] of words.entries()) {
    if (start < next) continue;
    const phrase = phrases.find((parts) =>
      parts.every((part, offset) => words[start + offset]?.spelling === part),
    );
    next = start + (phrase?.length ?? 1);
    const texts = words.slice(start, next).map(({ text }) => text);
    joined.push(phrase ? { text: texts.join(' '), spelling: phrase.join('') } : word);
  }
  return joined;
}

/** The ways to take a letter that is also the word for "and", likeliest first. */
function settleAnd(senses: readonly Spelled[]): (readonly Spelled[])[] {
  const inDoubt = (sense?: Sense): boolean => sense?.kind === 'letter-or-and';
  const standsBetween = (place: number): boolean =>
    place > 0 && place < senses.length - 1 && !inDoubt(senses[place + 1]);
  // Beside other letters it is one of them: "r g y b w" is five pegs in Spanish too.
  const canBeAnd = senses.every((sense, place) =>
    inDoubt(sense) ? standsBetween(place) : sense.kind !== 'letters',
  );
  if (!canBeAnd || !senses.some(inDoubt)) return [senses];
  const asAnd = senses.filter((sense) => !inDoubt(sense));
  // "rojo, azul y verde" is a list that is a peg short, not a guess with yellow in it.
  return inDoubt(senses.at(-2)) ? [asAnd] : [asAnd, senses];
}

function typedPegs({ kind, pegs, spelling }: Spelled): TypedPeg[] {
  return pegs.map((peg, place): TypedPeg => {
    if (kind === 'names') return { peg, form: 'name' };
    if (kind === 'emoji') return { peg, form: 'emoji' };
    return { peg, form: /\d/.test(spelling.charAt(place)) ? 'digit' : 'letter' };
  });
}

/** The rows that "gr" as letters and "gr" as green would give, likeliest first. */
function settleBeginnings(senses: readonly Spelled[]): TypedPeg[][] {
  const asBeginnings = senses.flatMap((sense): TypedPeg[] =>
    'begins' in sense ? [{ peg: sense.begins, form: 'name' }] : typedPegs(sense),
  );
  // Among names it is a name: "red gr blue" is a peg short, not R G R B.
  if (senses.some((sense) => sense.kind === 'names')) return [asBeginnings];
  return [senses.flatMap(typedPegs), asBeginnings];
}

/** The pegs that the words stand for, however many. The board's width settles a double reading. */
export function readPegs(
  typed: readonly Word[],
  shape: Shape,
  lexicon: Lexicon,
): Peg[] | GuessFault {
  const words = joinPhrases(typed, lexicon);
  const senses: Spelled[] = [];
  for (const word of words) {
    const reading = readWord(word, lexicon, shape.colours);
    if (!isSense(reading)) return reading;
    senses.push({ ...reading, spelling: word.spelling });
  }
  const chat = chatWord(words, senses);
  if (chat) return chat;

  const rows = settleAnd(senses).flatMap(settleBeginnings);
  const row = rows.find(({ length }) => length === shape.pegs) ?? rows[0] ?? [];
  const pegs = row.map(({ peg }) => peg);
  const counted = rows.map((each) => asCounts(each, shape.pegs)).find(Boolean);
  if (!counted) return pegs;
  // The two readings can agree, as in "2 yellow red red".
  if (counted.join('') === pegs.join('')) return pegs;
  const literal = faultOf(pegs, shape) ? null : pegs.join('');
  return { kind: 'counts', counted: counted.join(''), literal };
}

/** Why these pegs are no guess on this board. */
export function faultOf(pegs: readonly Peg[], shape: Shape): GuessFault | undefined {
  if (pegs.length === 0) return { kind: 'empty' };
  const stranger = pegs.find((peg) => peg > shape.colours);
  if (stranger) return { kind: 'not-in-play', peg: stranger };
  if (pegs.length !== shape.pegs) return { kind: 'wrong-length', count: pegs.length };
  const twice = shape.repeats ? undefined : repeatedPeg(pegs.join(''));
  return twice && { kind: 'repeated', peg: twice };
}
