import { rowsFor } from '../solver/plain.js';
import { controlsOf } from '../support/table.js';

const LOCK = '682 1b0w; 614 0b1w; 206 0b2w; 738 0b0w; 780 0b1w';
const SLIPS = [
  ';',
  '_'.repeat(951),
  '123 0b0w;'.repeat(13),
  '112345 1b0w',
  'gr gr gr 1b0w',
  '1234',
  '1234 1b',
  '12 1b0w',
  '123 1b0w; 1234 1b0w',
  '1234 3b1w',
];

async function lastStep(member, read) {
  let step = await member.press(read, 'hintSteps');
  while (!controlsOf(step)[0].disabled) step = await member.press(step, 'hintNext');
}

export async function bringOwnRows({ table, player }) {
  const [owner, friend] = [player(171), player(172)];
  const enter = (rows, options = {}) => owner.command('riddle', { rows, ...options });
  for (const rows of SLIPS) await enter(rows);
  // In Czech, b is white and č is black, so this could be bulls and cows too.
  await player(171, { serverLocale: 'cs' }).command('riddle', { rows: 'RYGB 2b 1č' });
  await owner.submit(await owner.press(await enter(LOCK, { code: '042' }), 'editRows'), LOCK);
  await enter('RRRR 0b0w; RRRY 2b0w');
  await enter('1111 0b0w; 1112 2b0w');
  await lastStep(owner, await enter('RRYY 0b0w; GGBB 0b0w; WWWK 3b0w'));
  const open = await enter('RRRR 0b0w');
  await lastStep(owner, open);
  await owner.press(await owner.choose(open, 'rows.otherBoard', '481'), 'hintBest', 'editRows');

  const keypad = await owner.command('riddle');
  const clues = table.db.prepare('SELECT clues FROM riddles ORDER BY game_id DESC').pluck().get();
  const copied = clues.replace(/(\d)(\d)(\.|$)/g, ' $1b$2w;');
  await owner.command('solo');
  await owner.press(await owner.submit(await owner.press(keypad, 'ownRows'), copied), 'takeHint');
  await owner.press(await enter(LOCK), 'tryRiddle', 'giveUp');
  await owner.command('riddle', { grade: 'tricky' });
  const shared = await owner.press(await owner.command('riddle', { code: '042' }), 'share');

  await friend.command('daily');
  await friend.command('daily', { code: table.code() === '1111' ? '2222' : '1111' });
  await friend.press(shared, 'tryRiddle');
}

/** Twelve rows of six pegs make the longest page of steps, and of a solution. */
export async function bringLargestRows({ player }) {
  const owner = player(173);
  const guesses =
    '112233 445566 778811 123456 234567 345678 876543 135724 246813 818181 554433 627384';
  const enter = (played) => {
    const rows = rowsFor('831752', played).map(
      ({ guess, score }) =>
        `${guess.replace(/\d/g, (peg) => 'RYGBWKOP'[peg - 1])} ${score.black}b${score.white}w`,
    );
    return owner.command('riddle', { rows: rows.join(';') });
  };
  const all = guesses.split(' ');
  await lastStep(owner, await enter([...all.slice(0, 6), ...all.slice(0, 6)]));
  await owner.press(await enter(all), 'tryRiddle', 'type');
  const lost = await owner.command('riddle', { code: '831725' });
  await owner.press(lost, 'share');
  let page = await owner.press(lost, 'solution');
  while (controlsOf(page).at(-1)?.disabled === false) page = await owner.press(page, 'next');
}
