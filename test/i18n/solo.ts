import { MAX_DRAFTS } from '../../src/engine/drafts.js';

/** A private game by each form, with every way of correcting a guess. */
export async function playSolo({ table, player }) {
  const soloist = player(72);
  let keypad = await soloist.command('solo', { level: 'easy' });
  table.hide('1234');
  await soloist.suggest('solo', 'r');
  await soloist.command('giveup');
  const repeated = await soloist.submit(await soloist.press(keypad, 'pick'), [...'1123']);
  keypad = await soloist.submit(await soloist.press(repeated, 'tryAgain'), [...'2134']);
  keypad = await soloist.submit(await soloist.press(keypad, 'notes'), ['cross 5', 'hold 3 4']);
  await soloist.press(keypad, 'guess');
  await soloist.press(keypad, 'keypad');
  const typo = await soloist.command('solo', { code: 'red yelow green blue' });
  const form = await soloist.press(typo, 'tryAgain');
  const drafts = await soloist.press(keypad, 'more');
  for (let draft = 0; draft < MAX_DRAFTS; draft++) {
    await soloist.choose(drafts, 'keypad.pickDraft', 'copy 2134');
  }
  await soloist.command('solo', { code: '2143' });
  await soloist.submit(form, '1243');
  const asked = await soloist.command('solo', { level: 'hard', code: '1' });
  const replaced = await soloist.press(asked, 'newGame');
  await soloist.press(replaced, 'share');
  await soloist.press(keypad, 'guess');
  await soloist.press(replaced.followUps[0], 'giveUp', 'giveUp');

  const tapper = player(75);
  const keys = await tapper.command('solo', { level: 'easy' });
  table.hide('1234');
  for (const peg of '1234') await tapper.tap(keys, RegExp(`peg:.*${peg}$`));
  await tapper.press(keys, 'submit');
}
