import { ButtonStyle } from 'discord-api-types/v10';
import { LEVELS } from '../../src/engine/rules.js';
import { translatorFor } from '../../src/i18n/translator.js';
import { deductions } from '../../src/solver/coach/deductions/deduce.js';
import { deductionLines } from '../../src/views/deductions/arguments.js';
import { makeId } from '../../src/views/ids/custom-ids.js';
import { lookFor } from '../../src/views/kit/look.js';
import { MISSES } from '../play/stories.js';
import { positionsOf } from '../solver/coach/positions.js';
import { controlsOf } from '../support/table.js';

/** For colours and then for digits: deductions from seeded games, each the first to need some string. */
function sampleDeductions() {
  const english = translatorFor('en');
  const said = new Set();
  const t = Object.assign((key) => said.add(key) && key, english);
  const stepsIn = (position) =>
    Array.from(deductions(position), ({ step }) => ({ rows: position.rows, deduction: step }));
  const stepsOn = (level, games, seed = 1) =>
    positionsOf(LEVELS[level], games, seed).flatMap(stepsIn);
  const ofColours = [...stepsOn('normal', 60), ...stepsOn('easy', 20)];
  const stepsFor = {
    normal: ofColours,
    numbers: [...ofColours, ...stepsOn('numbers', 25, 7)],
  };
  return Object.entries(stepsFor).map(([level, steps]) => {
    const look = lookFor({ t, theme: 'text' }, LEVELS[level]);
    const samples = steps.filter(({ rows, deduction }) => {
      const before = said.size;
      deductionLines(look, rows, deduction);
      return said.size > before;
    });
    return { level, samples: samples.map(({ deduction }) => deduction) };
  });
}

const BOARDS = sampleDeductions();

export async function followDeductions(stage) {
  for (const board of BOARDS) await followDeductionsOn(stage, board);
  await followSuppositions(stage);
}

/** A clash is worded from its own row, so the samples above cannot show all of its strings. */
async function followSuppositions({ table, player }) {
  const learner = player(1);
  await learner.command('start', { level: 'easy' });
  table.hide('6245');
  for (const guess of ['2136', '6543']) await learner.guess(guess);
  await learner.press(await learner.command('hint'), 'takeHint');
  for (let steps = 0; steps < 6; steps++) await learner.command('hint');
  await learner.command('giveup');
}

async function followDeductionsOn({ table, player, pretending }, { level, samples }) {
  const learner = player(1);
  await learner.command('start', { level });
  table.hide('1234');
  for (const guess of MISSES.slice(0, 2)) await learner.guess(guess);
  let hint = await learner.press(
    await learner.command('hint'),
    'takeHint',
    'hintCertain',
    'hintSteps',
  );
  hint = await learner.press(hint, 'hintWhy', 'hintNext');
  const gameId = table.db.prepare('SELECT max(id) FROM games').pluck().get();
  const rows = MISSES.slice(0, 7);
  for (const guess of rows.slice(2)) await learner.guess(guess);
  const none = { kind: 'deduced', deduction: null, more: false, stopsShort: false, codes: [] };
  const answers = [
    ...samples.map((deduction) => ({ deduction })),
    {},
    { stopsShort: true },
    { codes: ['1234', '1243'] },
    { codes: ['1234'], remaining: 1 },
  ];
  for (const answer of answers) {
    const deduce = async () => ({ ...none, remaining: 2, ...answer });
    table.db.exec("UPDATE hints SET steps = '[]', rows_hinted = NULL");
    await pretending({ deduce }, async () => {
      for (let taps = 0; taps < 2; taps++) {
        await learner.act(hint, makeId('hint-step', gameId, rows.length, 0));
      }
    });
  }
  const counts = [
    { peg: 1, min: 1, max: 1 },
    { peg: 2, min: 2, max: 3 },
  ];
  const certainties = async () => ({ kind: 'certainties', remaining: 2, slots: [], counts });
  await pretending({ certainties }, () => learner.act(hint, makeId('hint', gameId, 2)));
  await learner.command('giveup');
}

const better = (probe, mostLeft, toldApart = ['1234', '4321']) => ({
  guess: '1123',
  probe,
  mostLeft,
  toldApart,
});

/** Each grade, each reason, each kind of luck and each kind of lesson. */
const GRADES = [
  { before: 1, after: 1, won: true },
  { won: true },
  { lastRow: true },
  { mostLeft: 1 },
  { lost: 0.05, luck: 0.5, ruledOutBy: 0 },
  { lost: 0.2, luck: 2, mostLeft: 2, better: better(true, 2) },
  { lost: 0.5, luck: -0.5, better: better(false, 9) },
  { lost: 0.5, won: true, better: better(false, 9) },
  { lost: 1, mostLeft: 1296, better: better(true, 9) },
  { lost: 1, luck: -2, ruledOutBy: 0, better: better(false, 1, null) },
];

export async function studyReview({ table, player, pretending }) {
  const student = player(1);
  await student.command('start', { colours: 10 });
  table.hide('1234');
  await student.guess('1103');
  await student.guess('4321');
  await student.command('giveup');
  for (const turn of ['0', '1']) {
    await student.choose(await student.command('review'), 'review.pick', turn);
  }

  await student.command('start');
  table.hide('1234');
  for (const guess of ['1123', '1111']) await student.guess(guess);
  await student.command('giveup');
  const position = await student.press(await student.command('review'), 'tryAgain');
  const graded = await student.submit(await student.press(position, 'pick'), [...'1245']);
  await student.submit(await student.press(graded, 'type'), 'red');
  const list = await student.press(graded, 'back', 'pastGames');
  await student.choose(list, 'review.past.pick', controlsOf(list)[0].options[1].value);
  for (const [index, grade] of GRADES.entries()) {
    const move = {
      before: 1296,
      after: 256,
      mostLeft: 256,
      won: false,
      lastRow: false,
      accuracy: 50,
      lost: 0,
      luck: 0,
      better: null,
      ruledOutBy: null,
    };
    const review = async () => ({
      kind: 'review',
      exact: index % 2 === 0,
      rows: [move, { ...move, ...grade }],
    });
    await pretending({ review }, async () =>
      student.choose(await student.command('review'), 'review.pick', '1'),
    );
  }
}

const isNext = ({ style, disabled }) => style === ButtonStyle.Primary && !disabled;

export async function answerRiddles({ table, player }) {
  const [solver, friend] = [player(73), player(74)];
  await solver.command('riddle', { code: '1234' });
  const keypad = await solver.command('riddle', { level: 'expert' });
  await solver.suggest('riddle', 'r');
  await solver.command('giveup');
  await solver.press(keypad, 'more');
  await solver.press(keypad, 'hint', 'takeHint', 'hintWhy', 'hintNext');
  const helped = await solver.command('riddle', { code: table.code() });
  await solver.press(keypad, 'submit');
  let page = await solver.press(helped, 'solution');
  while (controlsOf(page).some(isNext)) page = await solver.press(page, 'next');

  const shared = await solver.press(helped, 'share');
  await friend.command('riddle');
  const { followUps } = await friend.press(shared, 'tryRiddle', 'giveUp');
  const wrong = await friend.submit(await friend.press(followUps[0], 'pick'), [...'11111']);
  await friend.press(wrong, 'share');
  await friend.command('review');
  await friend.command('riddle', { grade: 'tricky' });
  await friend.press(await friend.command('riddle', { code: table.code() }), 'share');
  for (const each of [solver, friend]) await each.command('stats');
}
