import { COLOUR_PEGS, COLOURS, type Colour, type Peg } from '../code.js';
import type { Vocabulary } from '../vocabulary.js';
import { accentedLetters } from './fold.js';
import { splitWords } from './words.js';

/** Folded spellings, each with every colour that it could mean, in digit order. */
type Meanings = ReadonlyMap<string, readonly Peg[]>;

/** The words of English, and perhaps of one more language, prepared for looking up. */
export interface Lexicon {
  readonly names: Meanings;
  /** Every beginning of every name, short of the whole. */
  readonly beginnings: Meanings;
  /** The beginnings of the one language's names, without those of English. */
  readonly ownBeginnings: Meanings;
  /** For each spelling, the accented letters of the words that it is or begins. */
  readonly accents: ReadonlyMap<string, string>;
  readonly tonal: boolean;
  /** The words that stand for no peg. */
  readonly and: ReadonlySet<string>;
  readonly or: readonly string[];
  /** The names of several words, such as "cor de laranja". `names` has them run together. */
  readonly phrases: readonly (readonly string[])[];
  /** The names and the words for "and", longest first: what a run of names is made of. */
  readonly runParts: readonly string[];
}

/**
 * Other English names for colours. They must be typed in full: English is tried first, and "v"
 * begins other colours in other languages.
 */
const ENGLISH_SYNONYMS: readonly Name[] = [{ spelling: 'violet', peg: 8, isUsual: false }];

/**
 * Words that are ignored in every language. The last two are what Japanese and Korean keyboards
 * give for a dash.
 */
const ALWAYS_PASSED_OVER = ['and', 'colour', 'colours', 'color', 'colors', 'ー', 'ㅡ'];

/** From this length on, a usual name outranks other forms: "czer" is czerwony, and not czerń. */
const LONG_BEGINNING = 4;

interface Name {
  readonly spelling: string;
  readonly peg: Peg;
  readonly isUsual: boolean;
}

function spellingsIn(text: string): string[] {
  return splitWords(text, new Map()).map((word) => word.spelling);
}

function beginningsIn(spelling: string): string[] {
  return Array.from({ length: spelling.length }, (_, end) => spelling.slice(0, end));
}

function namesOf(formsOf: (peg: Colour) => readonly string[]): Name[] {
  return COLOUR_PEGS.flatMap((peg) =>
    formsOf(peg).map((form, place) => ({
      spelling: spellingsIn(form).join(''),
      peg,
      isUsual: place === 0,
    })),
  );
}

function meaningsOf(names: readonly Name[], keysOf: (spelling: string) => string[]): Meanings {
  const meanings = new Map<string, Peg[]>();
  for (const { spelling, peg } of names) {
    for (const key of keysOf(spelling).filter(Boolean)) {
      meanings.set(key, [...new Set(meanings.get(key)).add(peg)].sort());
    }
  }
  return meanings;
}

function beginningsOf(names: readonly Name[]): Meanings {
  const usual = names.filter(({ isUsual }) => isUsual);
  const long = (spelling: string): string[] => beginningsIn(spelling).slice(LONG_BEGINNING);
  return new Map([...meaningsOf(names, beginningsIn), ...meaningsOf(usual, long)]);
}

function accentsOf(forms: readonly string[]): Map<string, string> {
  const accents = new Map<string, string>();
  for (const form of forms) {
    const letters = accentedLetters(form).join('');
    const spelling = spellingsIn(form).join('');
    for (const key of letters ? [...beginningsIn(spelling), spelling] : []) {
      accents.set(key, (accents.get(key) ?? '') + letters);
    }
  }
  return accents;
}

function prepare(vocabulary?: Vocabulary): Lexicon {
  const own = namesOf((peg) => vocabulary?.colours[peg] ?? []);
  const all = [...namesOf((peg) => [COLOURS[peg].name]), ...own];
  const names = meaningsOf([...all, ...ENGLISH_SYNONYMS], (spelling) => [spelling]);
  const forms = Object.values(vocabulary?.colours ?? {}).flat();
  const passedOver = [...ALWAYS_PASSED_OVER, ...(vocabulary?.and ?? [])];
  const and = new Set(passedOver.flatMap(spellingsIn).filter(Boolean));
  const longestFirst = (a: ArrayLike<string>, b: ArrayLike<string>): number => b.length - a.length;
  return {
    names,
    beginnings: beginningsOf(all),
    ownBeginnings: beginningsOf(own),
    accents: accentsOf([...forms, ...passedOver]),
    tonal: vocabulary?.tonal ?? false,
    and,
    or: spellingsIn(`or ${vocabulary?.or ?? ''}`),
    phrases: forms
      .map(spellingsIn)
      .filter(({ length }) => length > 1)
      .sort(longestFirst),
    runParts: [...names.keys(), ...and].sort(longestFirst),
  };
}

export const ENGLISH: Lexicon = prepare();

/**
 * Prepared lexicons, keyed by the language's colour names. That object stays the same whichever
 * board language goes with it.
 */
const prepared = new WeakMap<Vocabulary['colours'], Lexicon>();

/** English and the vocabulary's language together. */
export function lexiconOf(vocabulary: Vocabulary): Lexicon {
  const known = prepared.get(vocabulary.colours);
  if (known) return known;
  const lexicon = prepare(vocabulary);
  prepared.set(vocabulary.colours, lexicon);
  return lexicon;
}
