import { expect, test } from 'vitest';
import { controlsOf, DAY, MINUTE, openTable } from '../support/table.js';
import { begin, OTHER_CHANNEL } from './stories.js';
import { draftOf, refusal, rowsOf, tap } from './touch.js';

async function atKeypad(options = {}, code = '3632') {
  const table = openTable();
  const [player, mate] = [table.player(1), table.player(2)];
  const board = await begin(table, player, code, options);
  return { table, player, mate, board, keypad: await player.click(board, 'Guess') };
}

test('Guess opens a private keypad with a peg for each colour in play', async () => {
  const { keypad } = await atKeypad();
  expect(keypad).toMatchObject({ private: true, updated: false });
  expect(keypad.buttons).toEqual([...'RYGBWK', 'Erase', 'Submit', 'More']);
  expect(controlsOf(keypad).flatMap(({ emoji }) => emoji?.name ?? [])).toEqual([...'🔴🟡🟢🔵⚪⚫']);
  expect(draftOf(keypad)).toBe('____');
});

test.each([
  [{ level: 'expert' }, 'RYGBWKOP', '12345'],
  [{ pegs: 3, colours: 2 }, 'RY', '121'],
])('the keypad of %o has the colours %s', async (options, letters, code) => {
  const { keypad } = await atKeypad(options, code);
  expect(keypad.buttons.filter((label) => label.length === 1)).toEqual([...letters]);
  expect(draftOf(keypad)).toHaveLength(code.length);
});

test('a tap a peg and Submit play a row, in the keypad and on the board', async () => {
  const { player, keypad } = await atKeypad();
  const sent = await tap(player, keypad, [...'RRYY', 'Submit']);
  expect(sent).toMatchObject({ updated: true, buttons: keypad.buttons });
  expect(sent.followUps).toMatchObject([
    { private: false, text: expect.stringContaining('1 black, 0 white') },
  ]);
  expect([rowsOf(sent), draftOf(sent)]).toEqual([['RRYY 1b 0w'], '____']);

  const won = await tap(player, sent, [...'GKGY', 'Submit']);
  expect(won.followUps).toMatchObject([
    { private: false, text: expect.stringMatching(/code was/) },
  ]);
});

test("a newcomer's welcome does not come between them and the keypad", async () => {
  const { mate, board } = await atKeypad();
  const sent = await tap(mate, board, ['Guess', ...'RRYY', 'Submit']);
  expect(sent.followUps.map((post) => post.private)).toEqual([false]);
  expect(sent.text).toContain('New to Mastermind?');
  expect(sent.buttons).toContain('Submit');
});

test('Erase takes back a peg, Clear takes back all, and a fifth peg has no room', async () => {
  const { player, keypad } = await atKeypad();
  const full = await tap(player, keypad, 'RYGBW');
  expect([draftOf(full), full.text]).toEqual(['RYGB', expect.stringContaining('full')]);
  expect(draftOf(await player.click(full, 'Erase'))).toBe('RYG_');
  expect(draftOf(await tap(player, full, ['Clear', 'Erase']))).toBe('____');
});

test('an incomplete row, or one already played, stays on the keypad and costs no turn', async () => {
  const { player, keypad } = await atKeypad();
  const short = await tap(player, keypad, [...'RRY', 'Submit']);
  expect(short).toMatchObject({ updated: true, followUps: [] });
  expect(short.text).toMatch(/every slot/);
  const next = await tap(player, short, ['Y', 'Submit']);
  const again = await tap(player, next, [...'RRYY', 'Submit']);
  expect(again.text).toMatch(/already played.*row 1/);
  expect([draftOf(again), rowsOf(again)]).toEqual(['RRYY', ['RRYY 1b 0w']]);
});

test('on easy, a second red is turned away with the reason', async () => {
  const { player, keypad } = await atKeypad({ level: 'easy' }, '1234');
  const shown = await tap(player, keypad, 'RR');
  expect([draftOf(shown), shown.text]).toEqual([
    'R___',
    expect.stringMatching(/red more than once/),
  ]);
});

test('fast taps on a screen that has not caught up lose no peg', async () => {
  const { player, keypad } = await atKeypad();
  const answers = await Promise.all([...'GWYK', 'Submit'].map((key) => player.click(keypad, key)));
  expect(rowsOf(answers.at(-1).followUps[0])).toEqual(['GWYK 1b 2w']);
});

test('a double tap on Submit plays once, and posts one board', async () => {
  const { player, keypad } = await atKeypad();
  const ready = await tap(player, keypad, 'RRYY');
  const [first, second] = await Promise.all([1, 2].map(() => player.click(ready, 'Submit')));
  expect(second).toMatchObject({ text: first.text, followUps: [] });
  expect(rowsOf(await player.command('board'))).toEqual(['RRYY 1b 0w']);
});

test("a team-mate's row is shown before the player's own is sent", async () => {
  const { player, mate, keypad } = await atKeypad();
  const ready = await tap(player, keypad, 'GWYK');
  await mate.guess('1122');
  const held = await player.click(ready, 'Submit');
  expect(held).toMatchObject({ updated: true, followUps: [] });
  expect(held.text).toContain('not sent');
  expect([rowsOf(held), draftOf(held)]).toEqual([['RRYY 1b 0w'], 'GWYK']);
  const sent = await player.click(held, 'Submit');
  expect(rowsOf(sent.followUps[0])).toEqual(['RRYY 1b 0w', 'GWYK 1b 2w']);
});

test('a keypad and its draft outlive a restart, 15 minutes and a month', async () => {
  const { table, player, board, keypad } = await atKeypad();
  const half = await tap(player, keypad, 'RR');
  table.restart();
  table.now += 16 * MINUTE;
  const more = await player.click(half, 'Y');
  table.now += 30 * DAY;
  expect(draftOf(await player.click(board, 'Guess'))).toBe('RRY_');
  expect(rowsOf((await tap(player, more, ['Y', 'Submit'])).followUps[0])).toEqual(['RRYY 1b 0w']);
});

test("every control of a finished game says so, and none touches the next game's", async () => {
  const { table, player, board, keypad } = await atKeypad();
  const ready = await tap(player, keypad, 'RRYY');
  const old = [board, ready, await player.click(ready, 'More')];
  for (const ask of ['Give up', 'Restart', 'Hint']) old.push(await player.click(board, ask));
  const modal = await player.click(board, 'Type');
  await player.guess('3632');
  const next = await begin(table, player, '1122');

  const controls = old.flatMap((seen) => controlsOf(seen).map((control) => ({ seen, control })));
  for (const { seen, control } of controls.filter(
    ({ control }) => !['Cancel', 'Other games'].includes(control.label),
  )) {
    const values = control.options ? [control.options[0].value] : [];
    const answer = await player.act(seen, control.custom_id, values);
    expect(answer.followUps[0] ?? answer, control.custom_id).toMatchObject({
      private: true,
      text: expect.stringContaining('game is over'),
    });
  }
  expect(await player.submit(modal, '1122')).toMatchObject(refusal(/game is over/));
  const fresh = await player.click(next, 'Guess');
  expect([rowsOf(fresh), draftOf(fresh)]).toEqual([[], '____']);
  expect((await player.guess('1122')).text).toContain('200 points');
});

test("a bystander gets no keypad in someone's own game, nor in another channel's", async () => {
  const { table, mate, board } = await atKeypad({ players: 'me' });
  for (const label of ['Guess', 'Type']) {
    expect(await mate.click(board, label)).toMatchObject(refusal(/Only .*Player 1/));
  }
  const elsewhere = table.player(1, { channelId: OTHER_CHANNEL });
  expect(await elsewhere.click(board, 'Guess')).toMatchObject(refusal(/not work here/));
});

test('Type reads a guess as /guess does, from the board or the keypad', async () => {
  const { player, board, keypad } = await atKeypad();
  const bad = await player.submit(await player.click(board, 'Type'), 'red grey blue');
  expect(bad).toMatchObject({ private: true, text: (await player.guess('red grey blue')).text });

  const typed = await player.submit(await player.click(board, 'Type'), 'Red, red 🟡 and Y ');
  expect(typed.followUps).toMatchObject([{ private: false }]);
  expect(rowsOf(typed.followUps[0])).toEqual(['RRYY 1b 0w']);

  const next = await player.submit(await player.click(keypad, 'Type'), '1344');
  expect(rowsOf(next.followUps[0])).toEqual(['RRYY 1b 0w', 'RGBB 0b 1w']);
  expect(next.buttons).toEqual(['Guess', 'More']);
});

test('a guess typed while a team-mate played waits as a draft, under the new row', async () => {
  const { player, mate, board } = await atKeypad();
  const modal = await player.act(board, '1:type:1');
  await mate.guess('1122');
  const held = await player.submit(modal, '3632');
  expect(held).toMatchObject({ private: true, updated: false });
  expect([rowsOf(held), draftOf(held)]).toEqual([['RRYY 1b 0w'], 'GKGY']);
  expect((await player.click(held, 'Submit')).followUps[0].text).toContain('4 black, 0 white');
});

test('Give up asks first, Cancel changes nothing, and a bystander is not asked', async () => {
  const { player, mate, board } = await atKeypad();
  expect(await mate.click(board, 'Give up')).toMatchObject({ private: true, buttons: [] });
  const asked = await player.click(board, 'Give up');
  expect(asked).toMatchObject({ private: true, buttons: ['Give up', 'Cancel'] });
  expect(await player.click(asked, 'Cancel')).toMatchObject({ updated: true, buttons: [] });
  expect((await player.command('board')).text).not.toContain('The code was');

  const [ending] = (await player.click(asked, 'Give up')).followUps;
  expect(ending).toMatchObject({ private: false, text: expect.stringMatching(/code was.*GKGY/) });
});

test('a confirmation opened on an idle game fails once somebody has guessed', async () => {
  const { table, player, mate, board } = await atKeypad();
  table.now += 30 * MINUTE;
  const asked = await mate.click(board, 'Give up');
  await player.guess('1122');
  expect(await mate.click(asked, 'Give up')).toMatchObject(refusal(/Manage Messages/));
});

test('Restart asks first, reveals the code and starts one game of the same kind', async () => {
  const { player, board } = await atKeypad({ level: 'hard', players: 'me' });
  const asked = await player.click(board, 'Restart');
  expect(asked).toMatchObject({ private: true, buttons: ['Restart', 'Cancel'] });
  const [ended, started] = (await player.click(asked, 'Restart')).followUps;
  expect(ended.text).toMatch(/The code was.*GKGY/);
  expect(started.text).toMatch(/Hard · guess 1 of 10.*Only .*Player 1/s);
  expect(await player.click(asked, 'Restart')).toMatchObject(refusal(/game is over/));
});

test('Hint is a button, and warns before it costs anything', async () => {
  const { player, board } = await atKeypad();
  expect(await player.click(board, 'Hint')).toMatchObject(refusal(/no points for this game/));
  expect((await player.guess('3632')).text).toContain('200 points');
});

test.each([
  ['Play solo', /Solo · Normal · guess 1 of 10/],
  ['Race', /started a race/],
  ['Devious game', /Devious/],
  ['Daily puzzle', /Daily puzzle #/],
  ['Break my code', /My guess 1/],
])('/help starts a mode with "%s"', async (label, words) => {
  const player = openTable().player();
  expect(
    (await tap(player, await player.command('help'), ['More ways to play', label])).text,
  ).toMatch(words);
});

test('/help starts a challenge with "Set a code"', async () => {
  const player = openTable().player();
  const modal = await tap(player, await player.command('help'), [
    'More ways to play',
    'Set a code',
  ]);
  expect(await player.submit(modal, '1234')).toMatchObject({
    private: false,
    text: expect.stringContaining('Challenge'),
  });
});

test('a daily puzzle is played by taps on one private message, each row once', async () => {
  const table = openTable();
  const player = table.player();
  const keypad = await player.command('daily');
  table.hide('3632');
  const ready = await tap(player, keypad, 'RRYY');
  await player.click(ready, 'Submit');
  const played = await player.click(ready, 'Submit');
  expect(played).toMatchObject({ private: true, updated: true, followUps: [] });
  expect([rowsOf(played), draftOf(played)]).toEqual([['RRYY 1b 0w'], '____']);

  const stale = await tap(player, played, 'GKGY');
  await player.command('daily', { code: '1344' });
  table.restart();
  const held = await player.click(stale, 'Submit');
  expect([rowsOf(held).length, draftOf(held)]).toEqual([2, 'GKGY']);
  const typed = await player.submit(await player.click(held, 'Type'), '3526');
  expect(typed).toMatchObject({ private: true, updated: true, followUps: [] });
  const won = await tap(player, typed, ['Keypad', 'Submit']);
  expect(won).toMatchObject({
    private: true,
    followUps: [],
    buttons: ['Share', 'As text', 'Play solo', 'Riddle', 'Review'],
  });
  expect(rowsOf(won)).toEqual(['RRYY 1b 0w', 'RGBB 0b 1w', 'GWYK 1b 2w', 'GKGY 4b 0w']);
  expect(await player.click(keypad, 'R')).toMatchObject(refusal(/over/));
});
