import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/catalogues.js';
import { offeredLanguages, pickLanguage } from '../support/languages.js';
import { openTable } from '../support/table.js';

const GERMAN_IN_FRANCE = { locale: 'de', serverLocale: 'fr' };

test('private replies follow the player, and public ones the server', async () => {
  const player = openTable().player(1, GERMAN_IN_FRANCE);
  const board = await player.command('start');
  expect(board.private).toBe(false);
  expect(board.text).toContain('essai 1 sur 10');
  expect(board.followUps[0].text).toContain('Neu bei Mastermind?');
  expect((await player.click(board, 'Jouer')).text).toContain('Versuch 1 von 10');
  const refusal = await player.guess('rot');
  expect(refusal.private).toBe(true);
  expect(refusal.text).toContain('hast aber 1 eingegeben');
});

test("a DM's board follows the player", async () => {
  const player = openTable().player(1, { serverId: null, locale: 'hu' });
  expect((await player.command('start')).text).toContain('1/10. tipp');
});

test.each([
  ['en-GB', 'How to play'],
  ['tlh', 'How to play'],
  ['pt-PT', 'How to play'],
  ['not a locale', 'How to play'],
  ['es-419', 'Cómo se juega'],
])('a player whose Discord is in %j reads "%s"', async (locale, title) => {
  const player = openTable().player(1, { locale, serverLocale: 'de' });
  expect((await player.command('help')).text).toContain(title);
});

test('a server in an unknown language gets English boards', async () => {
  const player = openTable().player(1, { locale: 'de', serverLocale: 'tlh' });
  expect((await player.command('start')).text).toContain('guess 1 of 10');
});

test('the picker shows each language by its flag and its own name', async () => {
  const player = openTable().player();
  const options = await offeredLanguages(player, await player.command('settings'));
  expect(options.map(({ emoji, label }) => `${emoji.name} ${label}`)).toEqual(
    expect.arrayContaining(['🇬🇧 English', '🇩🇪 Deutsch', '🇯🇵 日本語', '🇷🇺 Русский', '🇭🇺 Magyar']),
  );
  expect(options.map(({ value }) => value).sort()).toEqual(LANGUAGES.toSorted());
});

test('/settings previews a language, and Apply makes it the private one', async () => {
  const table = openTable();
  const player = table.player(1, GERMAN_IN_FRANCE);
  const preview = await pickLanguage(player, await player.command('settings'), 'ru');
  expect(preview.text).toContain('Это предпросмотр.');
  expect((await player.command('help')).text).toContain('So geht’s');

  const applied = await player.click(preview, 'Применить');
  table.restart();
  expect((await player.command('help')).text).toContain('Как играть');
  expect((await table.player(2, GERMAN_IN_FRANCE).command('help')).text).toContain('So geht’s');
  await player.command('start');
  table.hide('1234');
  expect((await player.guess('красный жёлтый зелёный синий')).text).toContain('Le code était');

  await player.click(await player.pick(applied, 'Язык', 'follow'), 'Anwenden');
  expect((await player.command('help')).text).toContain('So geht’s');
});

test('/server previews a language, and Apply makes it the public one', async () => {
  const moderator = openTable().moderator(GERMAN_IN_FRANCE);
  const preview = await pickLanguage(moderator, await moderator.command('server'), 'ja');
  expect(preview.text).toContain('日本語で');
  expect((await moderator.command('leaderboard')).text).toContain('Classement');

  const applied = await moderator.click(preview, 'Anwenden');
  expect((await moderator.command('leaderboard')).text).toContain('ランキング');
  expect((await moderator.command('help')).text).toContain('So geht’s');

  await moderator.click(await moderator.pick(applied, 'Sprache', 'follow'), 'Anwenden');
  expect((await moderator.command('leaderboard')).text).toContain('Classement');
});

test.each([
  ['de', 'Rot gelb gruen blau', 'weiss, Schwarz, orange und lila'],
  ['es-ES', 'rojo amarilla verde y azul', 'blanca negro naranja purpura'],
  ['es-419', 'rojo amarillo verde azul', 'blanco negra anaranjado y morado'],
  ['fr', 'rouge jaune verte et bleu', 'blanche noir orange violet'],
  ['pt-BR', 'vermelha amarelo verde e azul', 'branco preta cor de laranja roxo'],
  ['ru', 'красный желтая зелёный и синий', 'белый черный оранжевый фиолетовая'],
  ['ja', '赤黄緑青', 'しろ、くろ、オレンジと紫'],
  ['hu', 'piros sarga zöld és kék', 'fehér fekete narancssárga lila'],
])('/guess reads %s, in an English server', async (locale, first, second) => {
  const table = openTable();
  const player = table.player(1, { locale });
  await player.command('start', { level: 'hard' });
  table.hide('1256');
  expect((await player.guess(first)).text).toContain('`RYGB 2b 0w`');
  expect((await player.guess(second)).text).toContain('`WKOP 0b 2w`');
  expect((await player.guess('red yellow white black')).text).toContain('You win');
});

test("another language's words are refused", async () => {
  const player = openTable().player(1, { locale: 'fr' });
  await player.command('start');
  const refusal = await player.guess('schwarz schwarz rouge rouge');
  expect(refusal.private).toBe(true);
  expect(refusal.text).toMatch(/La couleur «\sschwarz\s» n’existe pas/);
});
