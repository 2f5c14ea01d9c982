import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type english from '../../assets/locales/en.json';
import { packagePath } from '../package.js';

export type Key = keyof typeof english;
type Catalogue = Readonly<Record<Key, string>>;

export const ENGLISH = 'en';

const FOLDER = packagePath('assets', 'locales');

const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Z0-9]{2,3})?$/;
/**
 * The keys that are needed in every language at start-up: for the commands and the language menu.
 */
const STARTUP_KEYS = /^(command|option|choice|category|language)\./;

function languageOf(file: string): string {
  const language = file.slice(0, -'.json'.length);
  if (LANGUAGE_TAG.test(language)) return language;
  throw new Error(`Name assets/locales/${file} for its language, such as ja.json or pt-BR.json.`);
}

/** The language tags of the catalogues in assets/locales, with English first. */
export const LANGUAGES: readonly string[] = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.json') && !name.startsWith('.'))
  .map(languageOf)
  .sort((a, b) => Number(b === ENGLISH) - Number(a === ENGLISH) || (a < b ? -1 : 1));

function read(language: string): Partial<Catalogue> {
  try {
    return JSON.parse(readFileSync(join(FOLDER, `${language}.json`), 'utf8'));
  } catch (cause) {
    throw new Error(`Cannot read assets/locales/${language}.json: ${cause}`, { cause });
  }
}

/**
 * Reads a language's own strings, laid over those of its base language. Gaps are not filled with
 * English.
 */
function translatedIn(language: string): Partial<Catalogue> {
  const own = read(language);
  const base = own['language.base'] ?? ENGLISH;
  return base === ENGLISH ? own : { ...read(base), ...own };
}

function memoised<Value>(make: (language: string) => Value): (language: string) => Value {
  const made = new Map<string, Value>();
  return (language) => {
    const value = made.get(language) ?? make(language);
    made.set(language, value);
    return value;
  };
}

/** All of a language's strings, with English in the gaps. A catalogue is cached on first use. */
export const catalogueOf: (language: string) => Catalogue = memoised(
  (language) =>
    ({ ...(language !== ENGLISH && catalogueOf(ENGLISH)), ...translatedIn(language) }) as Catalogue,
);

/** A language's strings that match `STARTUP_KEYS`. Its other strings are not kept in memory. */
export const startupStringsOf: (language: string) => Partial<Catalogue> = memoised((language) =>
  Object.fromEntries(
    Object.entries(translatedIn(language)).filter(([key]) => STARTUP_KEYS.test(key)),
  ),
);

/** The keys that the language shows in English for want of a translation. */
export function lackedBy(language: string): Key[] {
  const translated = translatedIn(language);
  return (Object.keys(catalogueOf(ENGLISH)) as Key[]).filter((key) => !(key in translated));
}

/** The first of these locales that there is a language for, and otherwise English. */
export function chooseLanguage(...locales: readonly (string | null)[]): string {
  for (const locale of locales) {
    const language = LANGUAGES.find((name) => name === locale || locale?.startsWith(`${name}-`));
    if (language) return language;
  }
  return ENGLISH;
}
