import { readFileSync } from 'node:fs';
import { Locale } from 'discord-api-types/v10';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { commandDefinitions } from '../../commands/index.js';
import { vocabularyOf } from '../../src/bot/vocabulary.js';
import { COLOUR_PEGS, COLOURS } from '../../src/engine/code.js';
import { LEVELS } from '../../src/engine/rules.js';
import { fold } from '../../src/engine/typing/fold.js';
import { readGuess } from '../../src/engine/typing/read-guess.js';
import { catalogueOf, LANGUAGES, lackedBy } from '../../src/i18n/catalogues.js';
import { translatorFor } from '../../src/i18n/translator.js';
import { checkCommands } from '../../src/playground/discord/stand-in.js';
import { CHECKED } from './checked.js';

const fileOf = (language) =>
  JSON.parse(readFileSync(new URL(`../../assets/locales/${language}.json`, import.meta.url)));
const english = fileOf('en');

const LITERAL = 0;
const NUMBER = 2;
const PLURAL = 6;

const flatten = (parts) =>
  parts.flatMap((part) => [
    part,
    ...Object.values(part.options ?? {}).flatMap(({ value }) => flatten(value)),
  ]);

/** Every part of a message, those inside plurals too. Throws on invalid ICU. */
function partsOf(key, text, language) {
  try {
    return flatten(new IntlMessageFormat(text, language, undefined, { ignoreTag: true }).getAst());
  } catch (cause) {
    throw new Error(`${key} is not valid ICU: ${cause.message}`);
  }
}

/** What a translation must keep. Whether a count needs a plural is each language's own affair. */
function skeletonOf(text, all) {
  const parts = all.filter(({ type, value }) => type !== LITERAL && value);
  return {
    placeholders: [...new Set(parts.map(({ value }) => value))].sort(),
    formats: parts
      .filter(({ type, style }) => type === NUMBER && style)
      .map(({ value, style }) => [value, style.parsedOptions ?? style])
      .sort(),
    // The example of a time zone is the one thing in backticks that a language may change.
    typed: (text.match(/`[^`]*`/g) ?? []).map((span) => span.replace(/\w+\/\w+/, 'zone')).sort(),
    // Discord's clients draw only so many, and the tour counts those of one wording.
    emoji: text.match(/\p{Extended_Pictographic}/gu)?.length ?? 0,
    unclosedBold: text.split('**').length % 2 === 0,
  };
}

const ENGLISH_SKELETONS = new Map(
  Object.entries(english).map(([key, text]) => [key, skeletonOf(text, partsOf(key, text, 'en'))]),
);

test('the released languages are there, English first', () => {
  expect(LANGUAGES).toEqual(
    expect.arrayContaining(['de', 'es-ES', 'es-419', 'fr', 'pt-BR', 'ru', 'ja', 'hu']),
  );
  expect(LANGUAGES[0]).toBe('en');
});

test('each string for digits is the variant of another, and differs from it', () => {
  const variants = Object.keys(english).filter((key) => key.startsWith('digits.'));
  const general = (key) => english[key.slice('digits.'.length)];
  expect(variants).toContain('digits.score.long');
  expect(variants.filter((key) => !general(key) || general(key) === english[key])).toEqual([]);
});

test('in English, "The code was" is always followed by the code, since programs look for it', () => {
  const saying = Object.values(english).filter((text) => /The code was(?! \{code\})/.test(text));
  expect(saying).toEqual([]);
});

test.each(['language.name', 'language.flag', 'server.sample'])('no two share a %s', (key) => {
  expect(new Set(LANGUAGES.map((language) => catalogueOf(language)[key])).size).toBe(
    LANGUAGES.length,
  );
});

test('Discord accepts the commands, and each is described in every language that has the words', () => {
  const definitions = commandDefinitions();
  expect(checkCommands(definitions)).toEqual([]);
  const locales = Object.values(Locale).filter((locale) => LANGUAGES.includes(locale));
  const gaps = new Map(locales.map((locale) => [locale, lackedBy(locale)]));
  /** Discord shows English by itself where a translation is left out. */
  function expectTranslated(text, translations) {
    for (const locale of locales.filter((each) => !translations?.[each])) {
      expect(
        gaps.get(locale).map((key) => english[key]),
        locale,
      ).toContain(text);
    }
  }
  for (const part of definitions.flatMap((command) => [command, ...command.options])) {
    expect(part.name_localizations).toBeUndefined();
    expectTranslated(part.description, part.description_localizations);
    for (const choice of part.choices ?? [])
      expectTranslated(choice.name, choice.name_localizations);
  }
});

describe.each(CHECKED)('%s', (language) => {
  const file = fileOf(language);
  const entries = Object.entries(file);
  const base = file['language.base'];
  const t = translatorFor(language);
  let parsed: Array<[key: string, text: string, parts: ReturnType<typeof flatten>]> | undefined;
  function messages() {
    parsed ??= entries.map(([key, text]) => [key, text, partsOf(key, text, language)]);
    return parsed;
  }

  test('names itself, its base and its colours', () => {
    expect(fileOf(base)['language.base']).toBe('en');
    expect(Object.keys(file)).toEqual(
      expect.arrayContaining(['language.name', 'language.flag', 'server.sample']),
    );
    expect(lackedBy(language).filter((key) => key.startsWith('words.'))).toEqual([]);
    expect(file['language.name'].length).toBeLessThanOrEqual(40);
    expect(file['language.flag']).toMatch(/^(\p{RI}{2}|\p{Emoji_Presentation})$/u);
  });

  test('has only keys of English, and none that is blank or the same as its base', () => {
    const inherited = base === 'en' ? {} : fileOf(base);
    expect(Object.keys(file).filter((key) => !(key in english))).toEqual([]);
    expect(entries.filter(([key, text]) => !text.trim() || text === inherited[key])).toEqual([]);
  });

  test('is valid ICU, with the placeholders, number formats and commands of English', () => {
    const own = messages().filter(([key]) => key !== 'language.flag');
    expect(
      Object.fromEntries(own.map(([key, text, parts]) => [key, skeletonOf(text, parts)])),
    ).toEqual(Object.fromEntries(own.map(([key]) => [key, ENGLISH_SKELETONS.get(key)])));
  });

  test('has no space after a full-width stop, and none at either end of a string', () => {
    const spaced = entries.filter(([, text]) => /[。！？]\** |^\p{Zs}|\p{Zs}$/u.test(text));
    expect(spaced.filter(([key]) => key !== 'list.comma')).toEqual([]);
  });

  test('has every form of each plural', () => {
    const formsOf = (type) => {
      const rules = new Intl.PluralRules(language, { type });
      // French, Spanish and Portuguese also have a form for round millions, which nothing reaches.
      const reached = Array.from({ length: 1000 }, (_, count) => rules.select(count));
      return { needed: new Set([...reached, 'other']), ...rules.resolvedOptions() };
    };
    const kinds = { cardinal: formsOf('cardinal'), ordinal: formsOf('ordinal') };
    for (const [key, , parts] of messages()) {
      for (const { options, pluralType } of parts.filter(({ type }) => type === PLURAL)) {
        const { needed, pluralCategories } = kinds[pluralType];
        const forms = Object.keys(options).filter((form) => !form.startsWith('='));
        expect(pluralCategories, key).toEqual(expect.arrayContaining(forms));
        // "One, or several" shows no number, so no word has to agree with it.
        if (Object.keys(options).join() === '=1,other') continue;
        expect(forms, key).toEqual(expect.arrayContaining([...needed]));
      }
    }
  });

  test('has no ICU in what goes to Discord as it stands', () => {
    const unformatted = entries.filter(([key]) => /^(command|option|choice|category)\./.test(key));
    expect(unformatted.filter(([, text]) => /[{}]|''/.test(text))).toEqual([]);
  });

  test('lets a player type each colour as it is shown', () => {
    for (const { name } of COLOUR_PEGS.map((peg) => COLOURS[peg])) {
      expect(t(`words.${name}`).split(', ')).toContain(
        t(`colour.${name}`).toLocaleLowerCase(language),
      );
    }
  });

  const read = (typed) => readGuess(typed, LEVELS.hard, vocabularyOf(t)).code;

  test('reads every form of every name as its colour: in capitals, unmarked or run together', () => {
    const { colours } = vocabularyOf(t);
    for (const [digit, forms] of Object.entries(colours)) {
      for (const form of forms) {
        const capitals = `${form.toUpperCase()}, ${form.toLocaleUpperCase(language)}`;
        const spaced = `${form} ${capitals} ${form.normalize('NFD')}`;
        expect(read(spaced), spaced).toBe(digit.repeat(4));
        const run = form.replaceAll(' ', '').repeat(4);
        expect(read(run), run).toBe(digit.repeat(4));
        const unmarked = `${colours[1][0]} ${form.split(' ').map(fold).join(' ')} 34`;
        expect(read(unmarked), unmarked).toBe(`1${digit}34`);
      }
    }
  });

  test('reads any two usual names side by side, and each word for "and"', () => {
    const { colours, and } = vocabularyOf(t);
    const name = (peg) => colours[peg][0];
    for (const [a, b] of COLOUR_PEGS.flatMap((first) =>
      COLOUR_PEGS.map((second) => [first, second]),
    )) {
      const typed = [a, b, b, a].map(name).join(' ');
      expect(read(typed), typed).toBe(`${a}${b}${b}${a}`);
    }
    for (const word of and) {
      const typed = `${name(1)}, ${name(2)}, ${name(3)} ${word} ${name(4)}`;
      expect(read(typed), typed).toBe('1234');
    }
  });

  test('gives an example in the description of /guess that plays', () => {
    const [, example] = t('option.code').match(/[:：]([^:：]+?)[,、，] ?RYGB/) ?? [];
    expect(read(example ?? ''), t('option.code')).toBe('1234');
  });

  test('has a short mark for each key, and explains it', () => {
    const score = t('score.short', { black: 1, white: 2 });
    const fullWidth = score.match(/[\u3000-\u9fff\uac00-\ud7a3\uff01-\uff60]/g) ?? [];
    expect(score.length).toBeLessThanOrEqual(fullWidth.length > 0 ? 4 : 5);
    const legend = t('board.keys').split('\n');
    const marks = ['black', 'white'].map((key, index) => {
      const short = t(`solve.${key}sShort`, { count: index + 1 });
      const mark = short.replace(/\d/, '');
      expect(score).toContain(short);
      expect(mark).toHaveLength(1);
      expect(legend[index][0]).toBe(mark);
      expect(t(`help.${key}Key`)).toMatch(new RegExp(`[(（]${mark}`));
      return mark;
    });
    expect(marks[0]).not.toBe(marks[1]);
  });

  test('has a short notation for bulls and cows, and explains it', () => {
    const score = t('digits.score.short', { black: 1, white: 2 });
    expect(score).toMatch(/^1\p{L} ?2\p{L}$/u);
    const marks = score.match(/\p{L}/gu);
    expect(marks[0]).not.toBe(marks[1]);
    const legend = t('digits.board.keys').split('\n');
    expect(legend.map((line) => line[0])).toEqual(marks);
  });
});

test.each([
  ['ru', 1, '1 очко, 1 победа'],
  ['ru', 3, '3 очка, 3 победы'],
  ['ru', 11, '11 очков, 11 побед'],
  ['ru', 21, '21 очко, 21 победа'],
  ['fr', 0, '0 point, 0 victoire'],
  ['pt-BR', 0, '0 pontos, 0 vitórias'],
  ['hu', 5, '5 pont, 5 győzelem'],
])('in %s, %i of a thing reads "%s"', (language, count, text) => {
  expect(translatorFor(language)('leaderboard.points', { points: count, wins: count })).toBe(text);
});
