import { describe, expect, test } from 'vitest';
import { pruneExpired } from '../../src/store/retention.js';
import { DAY, openTable } from '../support/table.js';
import { chosen, columnsHolding, configure, tap } from './touch.js';

describe.each([
  ['settings', ['Board', 'large', 'emoji']],
  ['server', ['Default level', 'hard', 'normal']],
])('/%s', (command, [menu, value, usual]) => {
  async function open() {
    const table = openTable();
    const admin = table.moderator();
    const saved = async () => {
      const fresh = await admin.command(command);
      return [chosen(fresh, 'Theme'), chosen(fresh, menu)];
    };
    return { table, admin, saved, stale: await admin.command(command) };
  }

  test('two picks and an Apply, all on the first message, save both picks', async () => {
    const { table, admin, saved, stale } = await open();
    await admin.pick(stale, 'Theme', 'symbols');
    table.restart();
    await admin.pick(stale, menu, value);
    expect((await admin.click(stale, 'Apply')).text).toContain('Saved.');
    expect(await saved()).toEqual(['symbols', value]);
  });

  test('a pick that its Apply overtook is not called saved, and waits for the next', async () => {
    const { admin, saved, stale } = await open();
    expect((await admin.click(stale, 'Apply')).text).toContain('Nothing to save');
    const late = await admin.pick(stale, 'Theme', 'symbols');
    expect(late.text).toContain('This is a preview');
    await admin.click(late, 'Apply');
    expect(await saved()).toEqual(['symbols', usual]);
  });

  test('each of two panels saves only what was picked in it', async () => {
    const { admin, saved, stale } = await open();
    const [second, third] = [await admin.command(command), await admin.command(command)];
    await admin.pick(second, menu, value);
    await admin.click(await admin.pick(stale, 'Theme', 'symbols'), 'Apply');
    await admin.click(third, 'Apply');
    expect(await saved()).toEqual(['symbols', usual]);
    await admin.click(second, 'Apply');
    expect(await saved()).toEqual(['symbols', value]);
  });

  test('a pick is kept for a day, and then leaves no trace and is not called saved', async () => {
    const { table, admin, stale } = await open();
    const preview = await admin.pick(stale, menu, value);
    pruneExpired(table.store, table.now + DAY - 1);
    expect(columnsHolding(table, admin.user.id)).toEqual(['panels.player_id']);
    pruneExpired(table.store, table.now + DAY);
    expect(columnsHolding(table, admin.user.id)).toEqual([]);
    const answer = await admin.click(preview, 'Apply');
    expect([answer.text.includes('Saved.'), chosen(answer, menu)]).toEqual([false, usual]);
  });
});

test.each([
  [['Rankings', 'New season', 'New season', 'Back']],
  [['Rankings', 'New season', 'Cancel', 'Back']],
  [['Morning post', 'Back']],
])('a pick in /server is still a preview after %j', async (taps) => {
  const admin = openTable().moderator();
  const picked = await admin.pick(await admin.command('server'), 'Default level', 'hard');
  const back = await tap(admin, picked, taps);
  expect(back.text).toContain('This is a preview');
  await admin.click(back, 'Apply');
  expect(chosen(await admin.command('server'), 'Default level')).toBe('hard');
});

test('setting the time zone calls only the zone saved, and an open panel keeps its pick', async () => {
  const admin = openTable().moderator();
  const picked = await admin.pick(await admin.command('server'), 'Default level', 'hard');
  const { text } = await admin.command('server', { timezone: 'Mumbai' });
  expect([text.includes('Time zone changed'), /saved/i.test(text)]).toEqual([true, false]);
  const applied = await admin.click(picked, 'Apply');
  expect(applied.text).toMatch(/Saved\..*Asia\/Kolkata/s);
  expect(chosen(applied, 'Default level')).toBe('hard');
});

const pegsPage = async (player) => player.click(await player.command('settings'), 'Pegs');

test('Reset on the Pegs page resets the pegs alone, as a preview', async () => {
  const player = openTable().player();
  await configure(player, 'settings', { Theme: 'symbols', Board: 'large', Language: 'en' });
  await player.click(await player.pick(await pegsPage(player), 'Colour', 'pink'), 'Apply');
  const reset = await player.click(await pegsPage(player), 'Reset');
  expect([reset.text.includes('preview'), chosen(reset, 'Colour')]).toEqual([true, 'follow']);
  expect(chosen(await pegsPage(player), 'Colour')).toBe('pink');
  const saved = await player.click(reset, 'Apply');
  expect(['Theme', 'Board', 'Language'].map((menu) => chosen(saved, menu))).toEqual([
    'symbols',
    'large',
    'en',
  ]);
  expect(chosen(await pegsPage(player), 'Colour')).toBe('follow');
});

test("two panels do not undo each other's peg styles", async () => {
  const player = openTable().player();
  const painted = await player.pick(await pegsPage(player), 'Colour', 'pink');
  const patterned = await player.pick(await pegsPage(player), 'Pattern', 'dots');
  for (const panel of [painted, patterned]) await player.click(panel, 'Apply');
  const page = await pegsPage(player);
  expect([chosen(page, 'Colour'), chosen(page, 'Pattern')]).toEqual(['pink', 'dots']);
});

test("the text theme says why a picture board shows no picture, even when it is the server's", async () => {
  const table = openTable();
  const player = table.player();
  const REASON = 'Text theme shows no pictures';
  const large = await player.pick(await player.command('settings'), 'Board', 'large');
  expect(large.text).not.toContain(REASON);
  expect((await player.pick(large, 'Theme', 'text')).text).toContain(REASON);
  await configure(table.moderator(), 'server', { Theme: 'text' });
  expect((await player.command('settings')).text).not.toContain(REASON);
  expect((await pegsPage(player)).text).toContain(REASON);
});
