import { COLOUR_PEGS, COLOURS, type Peg } from '../code.js';
import { type GuessFault, quotable } from './fault.js';
import { accentedLetters, fold } from './fold.js';
import type { Lexicon } from './lexicon.js';
import { lookAlikesOf } from './look-alikes.js';
import { likelyMeant } from './misspelling.js';
import { isWrittenWithoutSpaces, type Word } from './words.js';

/** What one word says. Only the rest of the guess can settle the last two kinds. */
export type Sense =
  | { kind: 'beginning' | 'letters' | 'digits' | 'emoji' | 'and'; pegs: readonly Peg[] }
  /** One or more whole names. `parts` has the spelling of each name and each "and" in the word. */
  | { kind: 'names'; pegs: readonly Peg[]; parts: readonly string[] }
  /** "gr" is G and R, or the beginning of green. */
  | { kind: 'letters-or-beginning'; pegs: readonly Peg[]; begins: Peg }
  /** A peg's letter that is also a word for "and", like the Spanish "y". */
  | { kind: 'letter-or-and'; pegs: readonly Peg[] };

/** A word of a guess, with what it says. */
export type ReadWord = Word & Sense;

export const PEG_BY_CHARACTER: ReadonlyMap<string, Peg> = new Map(
  COLOUR_PEGS.flatMap((peg) => [
    [COLOURS[peg].letter.toLowerCase(), peg],
    [String(peg), peg],
  ]),
);
const LETTERS_AND_DIGITS = new RegExp(`^[${[...PEG_BY_CHARACTER.keys()].join('')}09]+$`);

/** Scripts whose initials cannot be taken for the pegs' own letters. */
const INITIALS = /^[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hangul}1-8]+$/u;

/**
 * A word as whole names and "and"s. Longer names are tried first, so that the Hungarian
 * narancssárga is orange, and not narancs (orange) and then sárga (yellow).
 */
function splitRun(run: string, lexicon: Lexicon): string[] | undefined {
  // Without this, "bluey" would pass in Spanish and "rede" in Portuguese.
  const andNeedsNeighbours = !isWrittenWithoutSpaces(run);
  const deadEnds = new Set<number>();
  const from = (start: number): string[] | undefined => {
    if (start === run.length) return [];
    if (deadEnds.has(start)) return undefined;
    for (const part of lexicon.runParts) {
      if (!run.startsWith(part, start)) continue;
      const end = start + part.length;
      const atEdge = start === 0 || end === run.length;
      if (atEdge && andNeedsNeighbours && !lexicon.names.has(part)) continue;
      const rest = from(end);
      if (rest) return [part, ...rest];
    }
    deadEnds.add(start);
    return undefined;
  };
  return run ? from(0) : undefined;
}

function readLetters(spelling: string, lexicon: Lexicon): Sense | GuessFault {
  const digit = spelling.match(/[09]/)?.[0];
  if (digit) return { kind: 'bad-digit', digit };
  const pegs = [...spelling].flatMap((character) => PEG_BY_CHARACTER.get(character) ?? []);
  if (lexicon.and.has(spelling)) return { kind: 'letter-or-and', pegs };
  // One letter means the same in every language, whichever names begin with it.
  const [begins, rival] =
    (spelling.length > 1 && (lexicon.names.get(spelling) ?? lexicon.beginnings.get(spelling))) ||
    [];
  if (begins && !rival) return { kind: 'letters-or-beginning', pegs, begins };
  return { kind: /\D/.test(spelling) ? 'letters' : 'digits', pegs };
}

/** Whether each accent that was typed is one that these spellings have. Any may be left out. */
function accentsFit({ text }: Word, spellings: readonly string[], lexicon: Lexicon): boolean {
  const accents = spellings.map((spelling) => lexicon.accents.get(spelling)).join('');
  return accentedLetters(text).every((letter) => accents.includes(letter));
}

/** Reads a word that is made of whole names and "and"s. */
function readNames(word: Word, parts: string[], lexicon: Lexicon): Sense | GuessFault | undefined {
  // The Spanish "azúl" is a slip for azul, but the Vietnamese "là" is another word than lá.
  if (lexicon.tonal && !accentsFit(word, parts, lexicon)) return undefined;
  const meanings = parts.map((part) => lexicon.names.get(part) ?? []);
  const rivals = meanings.find((pegs) => pegs.length > 1);
  if (rivals) return { kind: 'ambiguous', word: quotable(word.text), pegs: rivals };
  const pegs = meanings.flat();
  return pegs.length > 0 ? { kind: 'names', pegs, parts } : { kind: 'and', pegs };
}

/** Reads a word that is made of the first letter of each name, such as "кжзс". */
function readInitials({ spelling }: Word, lexicon: Lexicon): Sense | GuessFault | undefined {
  if (!INITIALS.test(spelling)) return undefined;
  const meanings = [...spelling].map((initial) => {
    const digit = PEG_BY_CHARACTER.get(initial);
    return digit ? [digit] : (lexicon.names.get(initial) ?? lexicon.beginnings.get(initial) ?? []);
  });
  if (meanings.some((pegs) => pegs.length === 0)) return undefined;
  const unclear = meanings.findIndex((pegs) => pegs.length > 1);
  const rivals = meanings[unclear];
  if (rivals) return { kind: 'ambiguous', word: spelling.charAt(unclear), pegs: rivals };
  return { kind: 'letters', pegs: meanings.flat() };
}

function readKnown(word: Word, lexicon: Lexicon): Sense | GuessFault | undefined {
  const { spelling, peg } = word;
  if (peg) return { kind: 'emoji', pegs: [peg] };
  // The pegs' letters have no accents: the Swedish "rö" is not R and O.
  const isLetters = LETTERS_AND_DIGITS.test(spelling) && accentedLetters(word.text).length === 0;
  if (isLetters) return readLetters(spelling, lexicon);
  if (lexicon.names.has(spelling) || lexicon.and.has(spelling)) {
    return readNames(word, [spelling], lexicon);
  }
  const pegs = lexicon.beginnings.get(spelling);
  // The accents must fit too: the Swedish "blå" is not the beginning of black.
  if (pegs && !accentsFit(word, [spelling], lexicon)) return undefined;
  if (pegs?.length === 1) return { kind: 'beginning', pegs };
  if (pegs) return { kind: 'ambiguous', word: quotable(word.text), pegs };
  const run = splitRun(spelling, lexicon);
  return run ? readNames(word, run, lexicon) : readInitials(word, lexicon);
}

export function readWord(word: Word, lexicon: Lexicon, colours: number): Sense | GuessFault {
  const known = readKnown(word, lexicon);
  if (known) return known;
  const quoted = quotable(word.text);
  for (const { text, letter, meant } of word.spelling ? lookAlikesOf(word.text) : []) {
    const reading = readKnown({ text, spelling: fold(text) }, lexicon);
    const isColour = reading && isSense(reading) && reading.pegs.length > 0;
    if (isColour) return { kind: 'look-alike', word: quoted, letter, meant };
  }
  return {
    kind: 'unknown-word',
    word: quoted,
    suggestion: likelyMeant(word.spelling, lexicon, colours),
  };
}

export function isSense(reading: Sense | GuessFault): reading is Sense {
  return 'pegs' in reading && !('word' in reading) && reading.kind !== 'pasted-row';
}
