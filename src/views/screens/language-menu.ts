import { ENGLISH, LANGUAGES, startupStringsOf } from '../../i18n/catalogues.js';
import { MOST_OPTIONS, type Option, selectRow } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import type { ActionRow } from '../kit/message.js';
import { FOLLOW } from './picks.js';

const PAGE_VALUE = /^page (\d{1,3})$/;
const LONGEST_DESCRIPTION = 100;

const nameOf = (language: string): string =>
  startupStringsOf(language)['language.name'] ?? language;

/** English, then the rest by their own names. A page leaves room for "as in Discord" and "more". */
function pagesOfLanguages(): string[][] {
  const { compare } = new Intl.Collator(ENGLISH);
  const others = LANGUAGES.filter((language) => language !== ENGLISH);
  const all = [ENGLISH, ...others.sort((a, b) => compare(nameOf(a), nameOf(b)))];
  const size = all.length < MOST_OPTIONS ? all.length : MOST_OPTIONS - 2;
  return Array.from({ length: Math.ceil(all.length / size) }, (_, page) =>
    all.slice(page * size, (page + 1) * size),
  );
}

/** Lists a page's languages by their own names, for someone who cannot read the menu's language. */
function namesOn(page: readonly string[]): string {
  const names = page.map(nameOf).join(', ');
  if (names.length <= LONGEST_DESCRIPTION) return names;
  return `${names.slice(0, names.lastIndexOf(', ', LONGEST_DESCRIPTION - 3))}, …`;
}

/** The page that a value of the menu turns to. Undefined for a value that picks something. */
export function languagePageOf(value: string | undefined): number | undefined {
  const page = value?.match(PAGE_VALUE)?.[1];
  return page === undefined ? undefined : Number(page);
}

/**
 * The language menu opens on the chosen language's page, unless the player has turned to another.
 */
export function languageSelect(
  { t, theme }: Look,
  id: string,
  chosen: string | null,
  turnedTo?: number,
): ActionRow {
  const pages = pagesOfLanguages();
  const home = pages.findIndex((languages) => languages.includes(chosen ?? ENGLISH));
  const page = (turnedTo ?? Math.max(home, 0)) % pages.length;
  const next = (page + 1) % pages.length;
  const icon = (name?: string): Option['emoji'] =>
    name && theme !== 'text' ? { name } : undefined;
  const options: Option[] = [
    { label: t('settings.followLanguage'), value: FOLLOW, default: chosen === null },
    ...(pages[page] ?? []).map((language) => ({
      label: nameOf(language),
      value: language,
      emoji: icon(startupStringsOf(language)['language.flag']),
      default: language === chosen,
    })),
  ];
  if (next !== page) {
    const description = namesOn(pages[next] ?? []);
    options.push({
      label: t('language.more'),
      description,
      value: `page ${next}`,
      emoji: icon('🌐'),
    });
  }
  // A closed menu shows its default, so a turned page would look as if nothing had happened.
  if (turnedTo === undefined) return selectRow(id, t('settings.language'), options);
  const unchosen = options.map((option) => ({ ...option, default: false }));
  return selectRow(id, namesOn(pages[page] ?? []), unchosen);
}
