import type { Vocabulary } from '../../vocabulary.js';
import { countPlaces, labelOf, tokensOf } from './tokens.js';

/** One way to name the two counts of a score. Two letters mean something only as a pair. */
export interface Notation {
  readonly black: ReadonlySet<string>;
  readonly white: ReadonlySet<string>;
  /** Whether it belongs to a number game, which is played without repeats. */
  readonly ofNumbers: boolean;
}

export interface ScoreWords {
  /** The notations that the bot itself uses for this player, and in this channel. */
  readonly own: readonly Notation[];
  /** The player's own, and then those that are read in every language. */
  readonly all: readonly Notation[];
  readonly nothing: ReadonlySet<string>;
  readonly and: ReadonlySet<string>;
}

const labelsOf = (names: readonly string[]): Set<string> =>
  new Set(names.map((name) => labelOf(tokensOf(name))).filter(Boolean));

function notation(black: string, white: string, ofNumbers: boolean): Notation {
  return { black: labelsOf(black.split(',')), white: labelsOf(white.split(',')), ofNumbers };
}

/** The clues of a "crack the lock" picture, such as "one number is correct but wrongly placed". */
function placed(adverbs: readonly string[], adjectives: readonly string[]): string {
  const places = ['place', 'placed', 'places', 'position', 'positions', 'spot', 'spots', 'slot'];
  return [
    ...adverbs.map((adverb) => `${adverb} placed`),
    ...adjectives.flatMap((adjective) => places.map((place) => `${adjective} ${place}`)),
  ]
    .flatMap((where) => [where, `correct ${where}`, `right ${where}`])
    .join();
}

const EVERYWHERE: readonly Notation[] = [
  notation('b,black,blacks', 'w,white,whites', false),
  notation('黒,黑,흑', '白,백', false),
  notation(
    placed(['well', 'correctly', 'rightly'], ['right', 'correct']),
    placed(['wrongly', 'incorrectly', 'badly', 'mis', 'not well'], ['wrong', 'incorrect']),
    false,
  ),
  notation('b,bull,bulls', 'c,cow,cows', true),
  notation('a', 'b', true),
  notation('s,strike,strikes,스트라이크', 'b,ball,balls,볼', true),
  notation('h,hit,hits,ヒット', 'b,blow,blows,ブロー', true),
  notation('б,бык,быка,быки,быков', 'к,корова,коровы,коров', true),
];

const NOTHING = [
  ...['nothing', 'none'].flatMap((word) => [word, `${word} correct`, `${word} right`]),
  ...['all wrong', 'no match', 'no correct', 'out', '낫싱', '아웃'],
];

/**
 * Learns a language's words for black and white from scores as the bot writes them. A word may come
 * before its count or after it.
 */
function learnt(scores: readonly string[], ofNumbers: boolean, colours?: Vocabulary['colours']) {
  const [black, white] = [labelsOf(colours?.[6] ?? []), labelsOf(colours?.[5] ?? [])];
  for (const tokens of scores.map(tokensOf)) {
    const [first, second] = countPlaces(tokens);
    if (first === undefined || second === undefined) continue;
    const between = labelOf(tokens.slice(first + 1, second));
    black.add(first > 0 ? labelOf(tokens.slice(0, first)) : between);
    white.add(first > 0 ? between : labelOf(tokens.slice(second + 1)));
  }
  return { black, white, ofNumbers };
}

const learntFrom = new WeakMap<Vocabulary['colours'], Notation[]>();

function notationsOf({ scores, colours }: Vocabulary): Notation[] {
  if (!scores) return [];
  const notations = learntFrom.get(colours) ?? [
    learnt(scores.colours, false, colours),
    learnt(scores.digits, true),
  ];
  learntFrom.set(colours, notations);
  return notations;
}

export function scoreWordsOf(vocabulary: Vocabulary): ScoreWords {
  const languages = vocabulary.board ? [vocabulary, vocabulary.board] : [vocabulary];
  const own = languages.flatMap(notationsOf);
  return {
    own,
    all: [...own, ...EVERYWHERE],
    nothing: labelsOf([...NOTHING, ...languages.flatMap(({ scores }) => scores?.nothing ?? [])]),
    and: labelsOf(languages.flatMap(({ and }) => and)),
  };
}
