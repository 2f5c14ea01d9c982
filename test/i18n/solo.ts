import { MAX_DRAFTS } from '../../src/engine/drafts.js';

/** A private game by each form, with every way of mending a guess. */
export async function playSolo({ table, player }) {
  const soloist = player(72);
  let keypad = await soloist.command('solo', { level: 'easy' });
  table.hide('1234');
  await soloist.suggest('solo', 'r');
  await soloist.command('giveup');
  const repeated = await soloist.submit(await soloist.press(keypad, 'pick'), [...'1123']);
  keypad = await soloist.submit(await soloist.press(repeated, 'tryAgain'), [...'2134']);
  const typo = await soloist.command('solo', { code: 'red yelow green blue' });
  const form = await soloist.press(typo, 'tryAgain');
  const drafts = await soloist.press(keypad, 'more');
  for (let draft = 0; draft < MAX_DRAFTS; draft++) {
    await soloist.choose(drafts, 'keypad.pickDraft', 'copy 2134');
  }
  await soloist.command('solo', { code: '2143' });
  await soloist.submit(form, '1243');
  const replaced = await soloist.press(await soloist.command('solo', { level: 'hard' }), 'newGame');
  await soloist.press(replaced, 'share');
  await soloist.press(keypad, 'submit');
  await soloist.press(replaced.followUps[0], 'giveUp', 'giveUp');
}
