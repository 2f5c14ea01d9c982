import { makeId } from '../../src/views/ids/custom-ids.js';
import { MINUTE } from '../support/table.js';

const WHERE = { channelId: '390000000000000024' };
/** The code 0123, as it is stored. */
const CODE = 'a123';

async function tapDigits(tapper, keypad, digits: string) {
  let last = keypad;
  for (const digit of digits) last = await tapper.tap(last, RegExp(`peg:.*:${+digit || 10}$`));
  return last;
}

async function byTouch({ table, player }) {
  const [toucher, other] = [player(201, WHERE), player(202, WHERE)];
  const board = await toucher.command('start', { level: 'numbers' });
  table.hide(CODE);
  let keypad = await toucher.press(board, 'guess', 'submit');
  keypad = await toucher.press(await tapDigits(toucher, keypad, '009871'), 'submit');
  keypad = await toucher.press(await tapDigits(toucher, keypad, '0987'), 'submit', 'more');
  keypad = await toucher.choose(keypad, 'keypad.pickSlot', '0');
  await toucher.choose(keypad, 'keypad.pickDraft', 'copy a987');
  keypad = await toucher.submit(await toucher.press(keypad, 'notes'), ['cross 10', 'hold 0 10']);
  await toucher.press(keypad, 'notes');
  const repeated = await toucher.submit(await toucher.press(keypad, 'pick'), [...'0012']);
  await toucher.submit(await toucher.press(repeated, 'tryAgain'), [...'1024']);
  const played = await other.submit(await other.press(board, 'type'), '3 0 1 2');
  await other.suggest('guess', '0');
  await other.press(await other.command('hint'), 'takeHint', 'hintWhy', 'hintCertain', 'hintBest');
  await toucher.press(played, 'giveUp', 'cancel');
  const ending = await toucher.guess('0123');
  const review = await toucher.press(ending, 'review');
  await toucher.choose(review, 'review.pick', '0');
  const row = await toucher.choose(review, 'review.pick', '1');
  const position = await toucher.act(row, makeId('retry', board.message.live.subject.id, 1));
  await toucher.submit(await toucher.press(position, 'pick'), [...'0456']);
  await toucher.press(review, 'share');
  const loner = player(209, WHERE);
  const solo = await loner.command('solo', { level: 'numbers' });
  table.hide(CODE);
  await loner.press(await tapDigits(loner, solo, '0123'), 'submit');

  const admin = player(203, { ...WHERE, mayManageServer: true });
  // The settings panel on the way shows a sample in colours, so this goes straight to the games.
  const games = await admin.act({ private: true }, `1:server-games:1:${toucher.user.id}:0`);
  const [game] = games.message.components[0].components[0].options;
  await admin.choose(games, 'moderate.pick', game.value);
}

async function customBoards({ table, player }) {
  const starter = player(201, WHERE);
  const board = await starter.command('start', { pegs: 5, colours: 10, repeats: true });
  table.hide('aa123');
  await starter.guess('00001');
  await starter.press(board, 'pick');
  await starter.act(
    await starter.command('giveup'),
    makeId('explain', board.message.live.subject.id),
  );
  await starter.command('start', { pegs: 3, colours: 9, repeats: false, codemaker: 'devious' });
  for (const typed of ['012', '112', '12', 'xyz', '', '987']) await starter.guess(typed);
  await starter.command('giveup');
}

async function inPictures({ table, player }) {
  const viewer = player(204, WHERE);
  await viewer.command('solo', { level: 'numbers' });
  table.hide(CODE);
  table.db
    .prepare("UPDATE players SET size = 'large', pegs = '8' WHERE id = ?")
    .run(viewer.user.id);
  await tapDigits(viewer, await viewer.command('solo', { code: '1045' }), '0');
  await viewer.press(await viewer.command('solo', { code: '0123' }), 'share');
  await viewer.command('riddle', { level: 'numbers' });
  await viewer.press(await viewer.command('riddle', { code: '0123' }), 'solution');
}

async function together({ table, player }) {
  const [host, guest] = [player(205, WHERE), player(206, WHERE)];
  const form = await host.command('challenge', { level: 'numbers' });
  await host.submit(await host.press(await host.submit(form, '0012'), 'tryAgain'), '0123');
  await guest.guess('0123');

  const card = await host.command('race', { level: 'numbers' });
  table.db.prepare('UPDATE races SET code = ? WHERE id = (SELECT max(id) FROM races)').run(CODE);
  for (const racer of [host, guest]) await racer.press(card, 'play');
  await host.guess('0987');
  table.now += 5 * MINUTE;
  const ending = await host.command('board');
  const [racer] = ending.message.components[0].components[0].options;
  await guest.choose(ending, 'race.pickBoard', racer.value);
}

async function scoreTheBot({ t, player }) {
  const maker = player(207, WHERE);
  const score = async (seen, first, second) =>
    maker.tap(await maker.tap(seen, RegExp(first)), RegExp(second));
  let game = await maker.command('solve', { level: 'numbers' });
  for (const white of [4, 1]) await score(game, `white:${white}`, 'black:3');
  while (!game.buttons.includes(t('button.reveal'))) game = await score(game, 'white:0', 'black:0');
  game = await maker.submit(await maker.press(game, 'reveal'), '0123');
  game = await score(await maker.choose(game, 'solve.goBack', '0'), 'black:1', 'white:1');
  await maker.press(game, 'correct');
}

/** Every screen of a board of digits, and none of a board of colours. */
export async function playDigitBoards(stage) {
  for (const part of [byTouch, customBoards, inPictures, together, scoreTheBot]) await part(stage);
}
