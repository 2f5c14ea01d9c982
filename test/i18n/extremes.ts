import { expect } from 'vitest';
import { COLOURS, pegsInPlay } from '../../src/engine/code.js';
import { MAX_DRAFTS } from '../../src/engine/drafts.js';
import { LEVELS, LIMITS } from '../../src/engine/rules.js';
import { MOST_COLOURS } from '../../src/engine/symbols.js';
import { MOST_OPTIONS } from '../../src/views/kit/controls.js';
import { MOST_ROWS } from '../../src/views/kit/rows.js';
import { type Answer, controlsOf } from '../support/table.js';

const LARGEST = {
  pegs: LIMITS.pegs.max,
  colours: MOST_COLOURS,
  guesses: LIMITS.guesses.max,
  repeats: true,
};

function orderings(code: string): string[] {
  if (code.length < 2) return [code];
  return [...new Set(code)].flatMap((peg) =>
    orderings(code.replace(peg, '')).map((rest) => peg + rest),
  );
}

/** Orderings of one code, so every peg earns a key, in the colours with the longest names. */
function longestCodes(t, { pegs, colours, guesses, repeats }): string[] {
  const length = (peg) => t(`colour.${COLOURS[peg].name}`).length;
  const [a, b, c, d] = pegsInPlay(colours).toSorted((x, y) => length(y) - length(x));
  const code = repeats ? `${b}${c}`.padStart(pegs, a) : `${a}${b}${c}${d}`;
  return orderings(code).slice(0, guesses);
}

/** A review in which every move has every remark, and the number of codes never falls. */
const harshest =
  (better) =>
  async (_player, { shape, rows }) => ({
    kind: 'review',
    exact: false,
    rows: rows.map((_, index) => ({
      before: shape.colours ** shape.pegs,
      after: shape.colours ** shape.pegs,
      mostLeft: shape.colours ** shape.pegs - 1,
      won: false,
      lastRow: false,
      lost: index % 2 ? 0.05 : 1.25,
      luck: index % 2 ? 1.25 : -1.25,
      accuracy: 100,
      better: {
        guess: better,
        probe: true,
        mostLeft: shape.colours ** shape.pegs - 1,
        toldApart: [better, better],
      },
      ruledOutBy: index > 0 ? index - 1 : null,
    })),
  });

/** Each row is another player's, and the last one wins. */
async function fill({ t, player, pretending }, codes: string[]) {
  let board: Answer;
  for (const [index, code] of codes.slice(0, -1).entries()) {
    board = await player(10 + index).guess(code);
  }
  const last = player(9);
  let keypad = await last.press(board, 'guess', 'more');
  for (const code of codes.slice(0, MAX_DRAFTS + 1)) {
    keypad = await last.choose(keypad, 'keypad.pickDraft', `copy ${code}`);
  }
  expect(keypad.text).toContain(t('keypad.too-many-drafts', { most: MAX_DRAFTS }));
  await last.choose(keypad, 'keypad.pickSlot', '0');
  await last.suggest('guess', t('colour.red'));
  const ending = await last.guess(codes.at(-1));
  expect(ending.text).toContain(t('ending.wonLast'));
  await pretending({ review: harshest(codes[0]) }, async () => {
    const review = await last.press(ending, 'review');
    await last.press(review, 'share');
    const row = await last.choose(review, 'review.pick', String(codes.length - 2));
    await last.submit(await last.press(row, 'tryAgain', 'type'), codes[0]);
  });
}

async function fullBoards(stage) {
  const { table, t, player } = stage;
  const viewer = player(8);
  const pictures = await viewer.choose(await viewer.command('settings'), 'settings.size', 'large');
  await viewer.press(pictures, 'apply');
  // A colour's name is longer than a digit, so boards of digits are never the fullest.
  const levels = Object.entries(LEVELS)
    .filter(([, { colours }]) => colours <= MOST_COLOURS)
    .map(([level, rules]) => [{ level }, rules]);
  for (const [options, rules] of [...levels, [LARGEST, LARGEST]]) {
    const codes = longestCodes(t, rules);
    await viewer.command('start', options);
    table.hide(codes.at(-1));
    await viewer.press(await viewer.command('board'), 'guess');
    await fill(stage, codes);
    const picture = await viewer.command('board');
    expect(picture.message.files?.length ?? 0).toBe(stage.theme === 'text' ? 0 : 1);
  }
  await viewer.command('stats', { player: player(9).user });
}

async function lostChallenge({ t, player }) {
  const { expert } = LEVELS;
  const [secret, ...codes] = longestCodes(t, { ...expert, guesses: expert.guesses + 1 });
  const maker = player(8);
  await maker.submit(await maker.command('challenge', { level: 'expert' }), secret);
  for (const [index, code] of codes.entries()) await player(10 + index).guess(code);
}

/** A weak strategy can take more rows than a message shows. */
async function longestSolve({ t, player, pretending }) {
  const codes = longestCodes(t, { ...LEVELS.expert, guesses: MOST_ROWS + 2 });
  const nextGuess = async (_player, { rows }) => ({
    kind: 'suggestion',
    guess: codes[rows.length],
    remaining: 8 ** 5,
    probe: true,
  });
  await pretending({ nextGuess, review: harshest(codes[0]) }, async () => {
    const maker = player(7);
    let game = await maker.command('solve', { level: 'expert' });
    for (const code of codes.slice(0, -1)) {
      const black = [...code].filter((peg, slot) => peg === codes.at(-1)[slot]).length;
      game = await maker.tap(game, RegExp(`black:${black}$`));
      game = await maker.tap(game, RegExp(`white:${5 - black}$`));
    }
    const ending = await maker.press(game, 'correct');
    await maker.press(ending, 'review', 'share');
  });
}

/** A full menu of past games, under the longest kind of title. */
async function manyGames({ player }) {
  const regular = player(7);
  for (let game = 0; game < MOST_OPTIONS; game++) {
    await regular.press(await regular.command('solve', { level: 'easy' }), 'correct');
  }
  const list = await regular.press(await regular.command('review'), 'pastGames');
  expect(controlsOf(list)[0].options).toHaveLength(MOST_OPTIONS);
}

/** Thirty players tie for a season, and then all are taken off the rankings. */
async function crowdedSeason({ table, player, moderator }) {
  const panel = await moderator.command('server');
  await moderator.press(panel, 'rankings', 'newSeason', 'newSeason');
  const crowd = Array.from({ length: 30 }, (_, index) => player(30 + index));
  for (const each of crowd) {
    await each.command('start');
    await each.guess(table.code());
  }
  await moderator.press(await crowd[0].command('leaderboard'), 'next', 'previous');
  await moderator.press(panel, 'rankings', 'newSeason', 'newSeason');
  await moderator.choose(await crowd[0].command('leaderboard'), 'season.pick', '3');
  let page = await moderator.press(panel, 'rankings');
  for (const { user } of crowd) page = await moderator.choose(page, 'ranked.takeOff', user);
  await moderator.press(page, 'next');
}

/** The longest messages that play can bring about. */
export const EXTREMES = [fullBoards, lostChallenge, longestSolve, manyGames, crowdedSeason];
