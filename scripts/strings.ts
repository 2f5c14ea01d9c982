import { catalogueOf, ENGLISH, LANGUAGES, lackedBy } from '../src/i18n/catalogues.js';

const named = process.argv.slice(2);
const stray = named.find((language) => !LANGUAGES.includes(language));
if (stray !== undefined) {
  console.error(`There is no assets/locales/${stray}.json.`);
  console.error('Usage: npm run strings -- [LANGUAGE…]');
  process.exit(2);
}

const gaps = (named.length > 0 ? named : LANGUAGES)
  .map((language) => ({ language, keys: lackedBy(language) }))
  .filter(({ keys }) => keys.length > 0);

const lines = gaps.flatMap(({ language, keys }) => [
  `${language} lacks ${keys.length}:`,
  ...keys.map((key) => `  "${key}": ${JSON.stringify(catalogueOf(ENGLISH)[key])},`),
]);
// One write, since a reader such as `head` may be gone before a second.
console.log(lines.join('\n') || 'Nothing is lacking.');
if (gaps.length > 0) process.exitCode = 1;
