import { IntlMessageFormat } from 'intl-messageformat';
import { catalogueOf, ENGLISH, type Key, lackedBy } from './catalogues.js';
import { type Joint, listJoiner } from './joining.js';

export type Values = Readonly<Record<string, string | number | Date>>;

export interface Translator {
  (key: Key, values?: Values): string;
  readonly language: string;
  /** Joins items as a sentence would. */
  list(items: readonly string[], joint?: Joint): string;
  /** Spells out the date that it is in UTC. */
  date(date: Date): string;
  /** The translator that `withVariants` wrapped, which looks for no variant of a key. */
  readonly general?: Translator;
}

const translators = new Map<string, Translator>();

function createTranslator(language: string): Translator {
  const catalogue = catalogueOf(language);
  const lacked = new Set(lackedBy(language));
  const compiled = new Map<Key, IntlMessageFormat>();

  function translate(key: Key, values?: Values): string {
    let message = compiled.get(key);
    if (!message) {
      // English words take English plurals: by Russian's rules, 21 would be "21 guess".
      const locale = lacked.has(key) ? ENGLISH : language;
      message = new IntlMessageFormat(catalogue[key], locale, undefined, { ignoreTag: true });
      compiled.set(key, message);
    }
    return String(message.format(values));
  }

  const joiners = { and: listJoiner(language, 'and'), or: listJoiner(language, 'or') };
  const list: Translator['list'] = (items, joint = 'and') => joiners[joint](items);

  const date = (day: Date): string =>
    day.toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });

  return Object.assign(translate, { language, list, date });
}

/**
 * Prefers the string `<prefix>.<key>` to `<key>`. English decides which strings have a variant, so
 * a language that lacks `digits.score.long` shows it in English, and never speaks of black keys.
 */
export function withVariants(translator: Translator, prefix: string): Translator {
  const general = translator.general ?? translator;
  const english = catalogueOf(ENGLISH);
  function translate(key: Key, values?: Values): string {
    const variant = `${prefix}.${key}`;
    return general(variant in english ? (variant as Key) : key, values);
  }
  return Object.assign(translate, general, { general });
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
