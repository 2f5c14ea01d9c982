import { rmSync } from 'node:fs';
import { afterAll, expect, test, vi } from 'vitest';
import { commandDefinitions } from '../../commands/index.js';
import { catalogueOf, LANGUAGES, lackedBy } from '../../src/i18n/catalogues.js';
import { translatorFor, withVariants } from '../../src/i18n/translator.js';
import { packagePath } from '../../src/package.js';
import { checkCommands } from '../../src/playground/discord/stand-in.js';
import { languagePages, offeredLanguages, pickLanguage } from '../support/languages.js';
import { openTable } from '../support/table.js';

// Fifty languages that Discord lacks, and two with hardly a string: one that it has, and Arabic.
vi.mock('../../src/package.js', async (original) => {
  const actual = await original();
  const { copyFileSync, mkdtempSync, writeFileSync } = await import('node:fs');
  const { tmpdir } = await import('node:os');
  const folder = mkdtempSync(`${tmpdir()}/locales-`);
  copyFileSync(actual.packagePath('assets', 'locales', 'en.json'), `${folder}/en.json`);
  const write = (language, name, strings = {}) =>
    writeFileSync(
      `${folder}/${language}.json`,
      JSON.stringify({ 'language.name': name, 'language.flag': '🌎', ...strings }),
    );
  for (let number = 10; number < 60; number++) write(`qaa-0${number}`, `Tongue ${number}`);
  write('ar', 'العربية', {
    'settings.title': 'الإعدادات',
    'command.help': 'مساعدة',
    'score.short': '{black}س {white}ب',
  });
  write('uk', 'Українська', { 'server.sample': 'Українською:', 'command.help': 'Довідка' });
  return {
    ...actual,
    packagePath: (...parts) =>
      parts.join('/') === 'assets/locales' ? folder : actual.packagePath(...parts),
  };
});
afterAll(() => rmSync(packagePath('assets', 'locales'), { recursive: true }));

test.each(['settings', 'server'])('/%s offers each of 53 languages once', async (name) => {
  const moderator = openTable().moderator();
  const panel = await moderator.command(name);
  const offered = await offeredLanguages(moderator, panel);
  expect(LANGUAGES).toHaveLength(53);
  expect(offered.map(({ value }) => value).sort()).toEqual(LANGUAGES.toSorted());

  const pages = await languagePages(moderator, panel);
  expect(pages.map(({ options }) => options[0].value)).toEqual(['follow', 'follow', 'follow']);
  expect(pages[0].turn.description).toMatch(/^Tongue 32, Tongue 33, .*…$/);
  expect(pages[1].menu.placeholder).toBe(pages[0].turn.description);
  // Turning a page picks nothing.
  expect(pages.map(({ seen }) => seen.text)).toEqual(pages.map(() => panel.text));
});

test('a language that Discord lacks is chosen in /settings, which then opens on its page', async () => {
  const player = openTable().player();
  await player.click(await pickLanguage(player, await player.command('settings'), 'ar'), 'Apply');
  const panel = await player.command('settings');
  expect(panel.text).toContain('الإعدادات');
  const [{ options }] = await languagePages(player, panel);
  expect(options.filter((option) => option.default).map(({ value }) => value)).toEqual(['ar']);
});

test("a server's language is chosen from a later page, and other picks outlast the turn", async () => {
  const moderator = openTable().moderator();
  const picked = await moderator.pick(await moderator.command('server'), 'Theme', 'text');
  await moderator.click(await pickLanguage(moderator, picked, 'uk'), 'Apply');
  const { text } = await moderator.command('server');
  expect(text).toContain('Українською:');
  expect(text).toContain('red, yellow, green, blue');
});

test('commands are registered with just the translations that Discord takes', () => {
  const definitions = commandDefinitions();
  expect(checkCommands(definitions)).toEqual([]);
  const translations = (name) =>
    definitions.find((each) => each.name === name).description_localizations;
  expect(translations('help')).toEqual({ uk: 'Довідка' });
  expect(translations('start')).toEqual({});
});

test('a missing string is English, with English plurals, and is listed as lacking', () => {
  // By Ukrainian's rules, 21 takes the singular.
  expect(translatorFor('uk')('leaderboard.points', { points: 21, wins: 21 })).toBe(
    '21 points, 21 wins',
  );
  const lacked = lackedBy('uk');
  const present = Object.keys(catalogueOf('en')).filter((key) => !lacked.includes(key));
  expect(present.sort()).toEqual([
    'command.help',
    'language.flag',
    'language.name',
    'server.sample',
  ]);
});

test('a missing string for digits is English, and not the translation for colours', () => {
  const t = withVariants(translatorFor('ar'), 'digits');
  expect(t('score.short', { black: 1, white: 2 })).toBe('1b 2c');
  expect(t('settings.title')).toBe('الإعدادات');
});
