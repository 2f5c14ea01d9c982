import { type GuessFault, quotable } from './fault.js';
import { ENGLISH, type Lexicon } from './lexicon.js';
import { PEG_BY_CHARACTER, type ReadWord } from './read-word.js';
import { isWrittenWithoutSpaces } from './words.js';

type Row = readonly ReadWord[];

/**
 * Matches pegs' letters that may be an ordinary word: those with the vowel O, those in another
 * alphabet, and chat abbreviations.
 */
const WORDLIKE = /o|[^a-z\d]|^(?:gg+|kk+|brb|by|pp|wb|wk(?:wk)+)$/;
/** How Japanese, Thai and Chinese chat ends a line with laughter or applause. */
const LAUGHTER = /^(?:w+|555+|666+|233+)$/;

const SPELLED_OUT: readonly ReadWord['kind'][] = ['names', 'emoji', 'and', 'letter-or-and'];

const isShortened = ({ kind }: ReadWord): boolean =>
  kind === 'beginning' || kind === 'letters-or-beginning';

function wordOrColour({ text }: ReadWord, [peg]: ReadWord['pegs']): GuessFault | undefined {
  return peg && { kind: 'word-or-colour', word: quotable(text), peg };
}

/**
 * Finds a chat word made of pegs' letters, like the "ok" of "ok red blue". In a row of only letters
 * and digits, "ok" is two pegs.
 */
function chatWord(row: Row): GuessFault | undefined {
  const isSpelledOut = ({ kind, spelling }: ReadWord): boolean =>
    kind === 'emoji' || ((kind === 'names' || kind === 'beginning') && spelling.length > 1);
  const word = row.find(
    ({ kind, spelling }) =>
      kind === 'letters' && /^\D{2,}$/.test(spelling) && WORDLIKE.test(spelling),
  );
  if (!word || !row.some(isSpelledOut)) return undefined;
  return { kind: 'word-or-letters', word: quotable(word.text) };
}

/**
 * Finds a word that could be a peg in a row that is otherwise spelled out, like the "or" of "red
 * green or blue" or the "w" of "赤黄青w".
 */
function wordAmongNames(row: Row, lexicon: Lexicon): GuessFault | undefined {
  const [word, another] = row.filter(({ kind }) => !SPELLED_OUT.includes(kind));
  if (!word || another) return undefined;
  const previous = row[row.indexOf(word) - 1];
  // Boards show the letters as capitals, so a capital that stands apart is a peg.
  if (!previous || (/^[A-Z]$/.test(word.text) && !/\p{L}/u.test(word.before ?? '')))
    return undefined;
  if (word !== row.at(-1)) {
    return lexicon.or.includes(word.spelling) ? wordOrColour(word, word.pegs) : undefined;
  }
  if (!isWrittenWithoutSpaces(previous.spelling) || !LAUGHTER.test(word.spelling)) return undefined;
  return new Set(word.pegs).size === 1
    ? wordOrColour(word, word.pegs)
    : { kind: 'word-or-letters', word: quotable(word.text) };
}

/** Among shortened names, the Greek "κι" is as likely the beginning of yellow as it is "and". */
function andOrBeginning(row: Row, { beginnings }: Lexicon): GuessFault | undefined {
  const word = row.find(
    ({ kind, spelling }) => kind === 'and' && beginnings.get(spelling)?.length === 1,
  );
  if (!word || !row.some(isShortened)) return undefined;
  return wordOrColour(word, beginnings.get(word.spelling) ?? []);
}

/** Beside the Polish initial "n", the letter B for blue may well be the initial of biały, white. */
function letterOrInitial(row: Row, { ownBeginnings }: Lexicon): GuessFault | undefined {
  const isLocal = ({ kind, spelling }: ReadWord): boolean =>
    kind === 'beginning' && !ENGLISH.beginnings.has(spelling);
  if (!row.some(isLocal)) return undefined;
  const letters = row.flatMap(({ kind, spelling }) => (kind === 'letters' ? [...spelling] : []));
  for (const letter of letters) {
    const peg = PEG_BY_CHARACTER.get(letter);
    const pegs = peg ? [...new Set(ownBeginnings.get(letter)).add(peg)].sort() : [];
    if (pegs.length > 1) return { kind: 'letter-or-initial', word: letter, pegs };
  }
  return undefined;
}

/** The runs of names in a word, where an "and" ends a run. */
function runsIn(word: ReadWord, { names }: Lexicon): string[][] {
  if (word.kind !== 'names') return word.pegs.length === 1 ? [[word.spelling]] : [];
  const runs: string[][] = [[]];
  for (const part of word.parts) {
    if (names.has(part)) runs.at(-1)?.push(part);
    else runs.push([]);
  }
  return runs;
}

/**
 * Finds two names run together in a row whose other names stand apart. They probably name one
 * colour: 黄緑 is lime.
 */
function compound(row: Row, lexicon: Lexicon): GuessFault | undefined {
  const runs = row.flatMap((word) => runsIn(word, lexicon));
  const colourCount = (run: string[]): number =>
    new Set(run.flatMap((name) => lexicon.names.get(name))).size;
  const pair = runs.find((run) => run.length === 2 && colourCount(run) === 2)?.join('');
  if (!pair || !runs.some(({ length }) => length === 1)) return undefined;
  const text = row.find(({ spelling }) => spelling === pair)?.text ?? pair;
  return { kind: 'unknown-word', word: quotable(text), suggestion: null };
}

/** Why a row is unclear, though each of its words can be read alone. */
export function doubtAbout(row: Row, lexicon: Lexicon): GuessFault | undefined {
  return (
    chatWord(row) ??
    wordAmongNames(row, lexicon) ??
    andOrBeginning(row, lexicon) ??
    letterOrInitial(row, lexicon) ??
    compound(row, lexicon)
  );
}
