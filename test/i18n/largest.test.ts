import { describe, expect, test } from 'vitest';
import { payloadOf } from '../../src/discord/payload.js';
import { MOST_RACERS } from '../../src/engine/race.js';
import { symbolsOf } from '../../src/engine/symbols.js';
import { translatorFor } from '../../src/i18n/translator.js';
import { checkMessage } from '../../src/playground/discord/stand-in.js';
import { raceMessage } from '../../src/views/modes/race/ending.js';
import { leaderboardMessage } from '../../src/views/screens/leaderboard.js';
import { morningPost } from '../../src/views/screens/morning-post.js';
import { rankedMessage } from '../../src/views/screens/server-rankings.js';
import { UPLOADED } from '../support/table.js';
import { BYTE_BUDGET, bytesSent } from './bytes.js';
import { CHECKED } from './checked.js';

/** Each name is 32 characters, and begins with two that are its player's alone. */
const initials = (number) => String(number).padStart(2, '0');
const many = (count, make) => Array.from({ length: count }, (_, number) => make(number));
/** Four bytes a character in every language, and in Thai also the names that grow when escaped. */
const CASES = [
  ...CHECKED.map((language) => [language, 'text', '𝐚']),
  ...['ก', '𝐚', '@', '𞤀'].map((filling) => ['th', 'symbols', filling]),
];

function ending(name, field) {
  return {
    id: 99_999_999,
    level: 'expert',
    round: null,
    ending: 'settled',
    code: '12345',
    unrated: 'unranked',
    results: many(field, (number) => ({
      gameId: 999_999_000 + number,
      player: name(number),
      place: number + 1,
      guesses: 12,
      solvedInMs: 600_000 - number,
    })),
    table: null,
  };
}

/** Its table has names of its own, and each row needs every tie-break. */
function round(name, field, state) {
  const rows = many(field === MOST_RACERS ? 500 : field, (number) => ({
    player: name(21 + (number % 79)),
    place: number + 1,
    points: 400,
    solved: 10 - Math.floor(number / 8),
    guesses: 110 + Math.floor(number / 2),
    timeMs: 5_000_000 + number,
  }));
  const table = { rows, ending: null, next: null, ...state };
  return { ...ending(name, field), unrated: 'missed', round: { number: 9, of: 10 }, table };
}

const ROUNDS = [
  ['that waits for a tap', { next: { by: 'tap', until: 2e12 } }],
  ['that is the last', { ending: 'lapsed' }],
].flatMap(([which, state]) =>
  [20, MOST_RACERS].map((field) => [
    `a round of ${field} ${which}`,
    20,
    (look, name) => raceMessage(look, round(name, field, state)),
  ]),
);

function card(name) {
  const racers = many(MOST_RACERS, (number) => ({ player: name(number), guesses: 12, done: true }));
  return {
    id: 99_999_999,
    level: 'expert',
    round: { number: 1, of: 10 },
    starter: name(0),
    endsAt: 2e12,
    racers,
  };
}

/** Every result that a daily can have, with 40 names between them and 40 more for the winners and for today. */
function recap(name) {
  const results = [...many(10, (number) => number + 1), 'unsolved', 'playing'];
  const named = many(40, (number) => number);
  return {
    day: '2026-09-28',
    groups: results.map((result, group) => ({
      result,
      names: named.filter((number) => number % results.length === group).map(name),
      count: 10_000,
    })),
    streak: 1000,
    weekWinners: { names: many(10, (number) => name(40 + number)), count: 1000 },
    puzzleWinners: { names: many(10, (number) => name(50 + number)), count: 1000 },
    // A first place that is shared so widely leaves no second or third.
    podium: [{ rank: 1, points: 100_000, names: many(10, (n) => name(60 + n)), count: 1000 }],
    today: { count: 1000, named: many(10, (n) => ({ name: name(70 + n), guesses: null })) },
  };
}

function pastSeason(name) {
  const placing = (number) => ({
    rank: 1000 + number,
    player: name(number),
    points: 100_000,
    wins: 10_000,
    guesses: 45_000,
  });
  return {
    period: 'all',
    ranking: 'daily',
    season: 100,
    currentSeason: 200,
    lastDay: '2026-09-28',
    page: 100,
    pages: 1000,
    placings: many(10, placing),
    winners: { names: many(10, (number) => name(10 + number)), count: 1000 },
    asker: name(20),
    own: placing(20),
  };
}

function members(name) {
  const member = (number) => ({ id: `14000000000000000${initials(number)}`, name: name(number) });
  return {
    unranked: many(25, member),
    ranked: many(25, (number) => member(25 + number)),
    season: 100,
    page: 10,
    pages: 100,
  };
}

/** The messages that list many players: how many each must name, and how it is written. */
const LARGEST = [
  ['the podium of a full race', 50, (look, name) => raceMessage(look, ending(name, MOST_RACERS))],
  ['the largest podium in full detail', 20, (look, name) => raceMessage(look, ending(name, 20))],
  ...ROUNDS,
  ['the card of a full race', 50, (look, name) => raceMessage(look, card(name))],
  [
    'the morning post',
    80,
    (look, name) => morningPost(look, recap(name), '<@&500000000000000070>'),
  ],
  ["a past season's leaderboard", 21, (look, name) => leaderboardMessage(look, pastSeason(name))],
  [
    'the lists of /server',
    25,
    (look, name) => rankedMessage(look, '1500000000000000000', members(name)),
  ],
];

const lookOf = (language, theme) => ({
  t: translatorFor(language),
  symbols: symbolsOf({ colours: 8 }),
  theme,
  size: 'emoji',
  pegs: '',
  emoji: UPLOADED,
});

describe.each(LARGEST)('%s', (_, players, write) => {
  test('fits in every language, and names everybody', () => {
    for (const [language, theme, filling] of CASES) {
      const look = lookOf(language, theme);
      const message = write(look, (number) => initials(number) + filling.repeat(30));
      const where = `${language}, ${filling}`;
      expect(checkMessage(payloadOf(message, 'public').body), where).toEqual([]);
      expect(bytesSent(message), where).toBeLessThanOrEqual(BYTE_BUDGET);
      const text = message.embeds.map(({ description }) => description).join();
      const lost = many(players, initials).filter((each) => !text.includes(each + filling));
      expect(lost, where).toEqual([]);
    }
  });

  test('cuts no name of an ordinary length', () => {
    const message = write(lookOf('th', 'symbols'), (number) => `Alexandra Smith ${number}`);
    expect(JSON.stringify(message)).not.toContain('…');
  });
});

test("every racer's board can be picked from a full podium, under a label of its own", () => {
  const race = ending(() => 'ก'.repeat(32), MOST_RACERS);
  const options = raceMessage(lookOf('th', 'symbols'), race)
    .components.flatMap((row) => row.components)
    .flatMap((control) => control.options ?? []);
  expect(options.map(({ value }) => Number(value))).toEqual(race.results.map((r) => r.gameId));
  expect(new Set(options.map(({ label }) => label)).size).toBe(MOST_RACERS);
});
