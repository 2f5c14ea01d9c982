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

for (const { language, keys } of gaps) {
  console.log(`${language} lacks ${keys.length}:`);
  for (const key of keys) console.log(`  "${key}": ${JSON.stringify(catalogueOf(ENGLISH)[key])},`);
}
if (gaps.length === 0) console.log('Nothing is lacking.');
else process.exitCode = 1;
