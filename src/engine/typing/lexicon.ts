import { COLOURS, PEGS, type Peg } from '../code.js';
import type { Vocabulary } from '../vocabulary.js';
import { foldCase } from './fold.js';
import { splitWords } from './words.js';

/** Folded spellings, each with every colour that it could mean, in digit order. */
type Meanings = ReadonlyMap<string, readonly Peg[]>;

/** The words of English, and perhaps of one more language, prepared for looking up. */
export interface Lexicon {
  readonly names: Meanings;
  /** The names that have accents, with them: the Swedish "blå". */
  readonly accented: ReadonlySet<string>;
  /** Every beginning of every name, short of the whole. */
  readonly beginnings: Meanings;
  readonly and: ReadonlySet<string>;
  /** The names of several words, such as "cor de laranja". `names` has them run together. */
  readonly phrases: readonly (readonly string[])[];
  /** The names and the words for "and", longest first: what a run of names is made of. */
  readonly runParts: readonly string[];
}

/** Read only when whole: English goes first, and "v" begins other colours in other languages. */
const ENGLISH_SYNONYMS: readonly (readonly [string, Peg])[] = [['violet', 8]];

function spellingsIn(text: string): string[] {
  return splitWords(text, new Map()).map((word) => word.spelling);
}

function addMeaning(meanings: Map<string, Peg[]>, spelling: string, peg: Peg): void {
  const pegs = meanings.get(spelling) ?? [];
  if (spelling && !pegs.includes(peg)) meanings.set(spelling, [...pegs, peg]);
}

function prepare(vocabulary?: Vocabulary): Lexicon {
  const names = new Map<string, Peg[]>();
  const beginnings = new Map<string, Peg[]>();
  const phrases: string[][] = [];
  const accented = new Set<string>();
  for (const peg of PEGS) {
    for (const form of [COLOURS[peg].name, ...(vocabulary?.colours[peg] ?? [])]) {
      const spellings = spellingsIn(form);
      if (spellings.length > 1) phrases.push(spellings);
      const name = spellings.join('');
      addMeaning(names, name, peg);
      if (spellings.length === 1 && foldCase(form) !== name) accented.add(foldCase(form));
      for (let end = 1; end < name.length; end++) addMeaning(beginnings, name.slice(0, end), peg);
    }
  }
  for (const [name, peg] of ENGLISH_SYNONYMS) addMeaning(names, name, peg);
  phrases.sort((a, b) => b.length - a.length);
  const and = new Set(['and', ...(vocabulary?.and ?? [])].flatMap(spellingsIn).filter(Boolean));
  const runParts = [...names.keys(), ...and].sort((a, b) => b.length - a.length);
  return { names, accented, beginnings, and, phrases, runParts };
}

export const ENGLISH: Lexicon = prepare();

/** By a language's names, which are the same object under any board. */
const prepared = new WeakMap<Vocabulary['colours'], Lexicon>();

/** English and the vocabulary's language together. */
export function lexiconOf(vocabulary: Vocabulary): Lexicon {
  const known = prepared.get(vocabulary.colours);
  if (known) return known;
  const lexicon = prepare(vocabulary);
  prepared.set(vocabulary.colours, lexicon);
  return lexicon;
}
