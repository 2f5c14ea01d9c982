import { IntlMessageFormat } from 'intl-messageformat';
import { catalogueOf, type Key } from './catalogues.js';

export type Values = Readonly<Record<string, string | number | Date>>;

export interface Translator {
  (key: Key, values?: Values): string;
  readonly language: string;
  /** Joins items as a sentence would. */
  list(items: readonly string[], joint?: 'and' | 'or'): string;
}

/** For each language. Points and dates vary without end, so the memory is emptied when it is full. */
export const TEXTS_REMEMBERED = 2000;

const translators = new Map<string, Translator>();

/** What a text is remembered by. Only numbers qualify, so that no name or code stays in memory. */
function nameOf(key: Key, values?: Values): string | undefined {
  let name: string = key;
  for (const field in values) {
    const value = values[field];
    if (typeof value !== 'number') return undefined;
    name += ` ${field}=${value}`;
  }
  return name;
}

function createTranslator(language: string): Translator {
  const catalogue = catalogueOf(language);
  const compiled = new Map<Key, IntlMessageFormat>();
  const remembered = new Map<string, string>();

  function format(key: Key, values?: Values): string {
    let message = compiled.get(key);
    if (!message) {
      message = new IntlMessageFormat(catalogue[key], language, undefined, { ignoreTag: true });
      compiled.set(key, message);
    }
    return String(message.format(values));
  }

  function translate(key: Key, values?: Values): string {
    const name = nameOf(key, values);
    if (name === undefined) return format(key, values);
    let text = remembered.get(name);
    if (text === undefined) {
      if (remembered.size >= TEXTS_REMEMBERED) remembered.clear();
      text = format(key, values);
      remembered.set(name, text);
    }
    return text;
  }

  function list(items: readonly string[], joint: 'and' | 'or' = 'and'): string {
    const type = joint === 'and' ? 'conjunction' : 'disjunction';
    // British English, as the catalogue is: it has no comma before "and".
    return new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type }).format(items);
  }

  return Object.assign(translate, { language, list });
}

/** `language` is one of `LANGUAGES`. */
export function translatorFor(language: string): Translator {
  let translator = translators.get(language);
  if (!translator) {
    translator = createTranslator(language);
    translators.set(language, translator);
  }
  return translator;
}
