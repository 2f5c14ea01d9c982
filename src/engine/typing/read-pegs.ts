import { codeOf, type Peg, repeatedPeg } from '../code.js';
import type { Shape } from '../rules.js';
import { asCounts, type TypedPeg } from './counts.js';
import { doubtAbout } from './doubts.js';
import type { GuessFault } from './fault.js';
import { ENGLISH, type Lexicon } from './lexicon.js';
import { isSense, type ReadWord, readWord, type Sense } from './read-word.js';
import type { Word } from './words.js';

function joinPhrases(words: readonly Word[], { phrases }: Lexicon): Word[] {
  const joined: Word[] = [];
  let next = 0;
  for (const [start, word] of words.entries()) {
    if (start < next) continue;
    const phrase = phrases.find((parts) =>
      parts.every((part, offset) => {
        const isListed = offset > 0 && words[start + offset - 1]?.after === ',';
        return words[start + offset]?.spelling === part && !isListed;
      }),
    );
    next = start + (phrase?.length ?? 1);
    const texts = words.slice(start, next).map(({ text }) => text);
    joined.push(phrase ? { text: texts.join(' '), spelling: phrase.join('') } : word);
  }
  return joined;
}

/** The ways to take a letter that is also the word for "and", likeliest first. */
function settleAnd(senses: readonly ReadWord[]): (readonly ReadWord[])[] {
  const inDoubt = (sense?: Sense): boolean => sense?.kind === 'letter-or-and';
  const standsBetween = (place: number): boolean =>
    place > 0 && place < senses.length - 1 && !inDoubt(senses[place + 1]);
  // Next to other letters, "y" is a letter too: "r g y b w" is five pegs even in Spanish.
  const canBeAnd = senses.every((sense, place) =>
    inDoubt(sense) ? standsBetween(place) : sense.kind !== 'letters',
  );
  if (!canBeAnd || !senses.some(inDoubt)) return [senses];
  const asAnd = senses.filter((sense) => !inDoubt(sense));
  // "rojo, azul y verde" is a list that is a peg short, not a guess with yellow in it.
  return inDoubt(senses.at(-2)) ? [asAnd] : [asAnd, senses];
}

function typedPegs({ kind, pegs, spelling }: ReadWord): TypedPeg[] {
  return pegs.map((peg, place): TypedPeg => {
    if (kind === 'names' || kind === 'beginning') return { peg, form: 'name' };
    if (kind === 'emoji') return { peg, form: 'emoji' };
    return { peg, form: /\d/.test(spelling.charAt(place)) ? 'digit' : 'letter' };
  });
}

/** The rows that "gr" as letters and "gr" as green would give, likeliest first. */
function settleBeginnings(senses: readonly ReadWord[]): TypedPeg[][] {
  const asBeginnings = senses.flatMap((sense): TypedPeg[] =>
    'begins' in sense ? [{ peg: sense.begins, form: 'name' }] : typedPegs(sense),
  );
  // Among names, "gr" is a name too: "red gr blue" is a peg short, and is not R G R B.
  if (senses.some(({ kind }) => kind === 'names' || kind === 'beginning')) return [asBeginnings];
  return [senses.flatMap(typedPegs), asBeginnings];
}

/**
 * Whether the words are clearly not English: at least one belongs only to the lexicon's other
 * language, and none only to English.
 */
function isInOwnLanguage(words: readonly Word[], { names, ownBeginnings }: Lexicon): boolean {
  const spellings = words.map(({ spelling }) => spelling).filter(({ length }) => length > 1);
  const isEnglish = (each: string): boolean =>
    ENGLISH.names.has(each) || ENGLISH.beginnings.has(each);
  const isOwn = (each: string): boolean =>
    ownBeginnings.has(each) || (names.has(each) && !ENGLISH.names.has(each));
  return (
    spellings.some((each) => isOwn(each) && !isEnglish(each)) &&
    spellings.every((each) => isOwn(each) || !isEnglish(each))
  );
}

/**
 * The pegs that the words stand for, however many. Of two possible readings, the one that fills a
 * row wins.
 */
export function readPegs(
  typed: readonly Word[],
  shape: Shape,
  lexicon: Lexicon,
): Peg[] | GuessFault {
  const words = joinPhrases(typed, lexicon);
  const senses: ReadWord[] = [];
  for (const word of words) {
    let reading = readWord(word, lexicon, shape.colours);
    // Among Dutch names "bl" is blauw, though it begins the English black too.
    if (reading.kind === 'ambiguous' && isInOwnLanguage(words, lexicon)) {
      reading = readWord(word, { ...lexicon, beginnings: lexicon.ownBeginnings }, shape.colours);
    }
    if (!isSense(reading)) return reading;
    senses.push({ ...word, ...reading });
  }
  const doubt = doubtAbout(senses, lexicon);
  if (doubt) return doubt;

  const rows = settleAnd(senses.filter(({ kind }) => kind !== 'and')).flatMap(settleBeginnings);
  const row = rows.find(({ length }) => length === shape.pegs) ?? rows[0] ?? [];
  const pegs = row.map(({ peg }) => peg);
  const counted = rows.map((each) => asCounts(each, shape.pegs)).find(Boolean);
  if (!counted) return pegs;
  // The two readings can agree, as in "2 yellow red red".
  if (counted.join('') === pegs.join('')) return pegs;
  const literal = faultOf(pegs, shape) ? null : pegs.join('');
  return { kind: 'counts', counted: counted.join(''), literal };
}

/** Why these pegs are not a valid guess on this board, if they are not. */
export function faultOf(pegs: readonly Peg[], shape: Shape): GuessFault | undefined {
  if (pegs.length === 0) return { kind: 'empty' };
  const notInPlay = pegs.find((peg) => peg > shape.colours);
  if (notInPlay) return { kind: 'not-in-play', peg: notInPlay };
  if (pegs.length !== shape.pegs) return { kind: 'wrong-length', count: pegs.length };
  const twice = shape.repeats ? undefined : repeatedPeg(codeOf(pegs));
  return twice && { kind: 'repeated', peg: twice };
}
