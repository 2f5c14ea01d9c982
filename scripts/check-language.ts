import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { LANGUAGES, lackedBy } from '../src/i18n/catalogues.js';
import { packagePath } from '../src/package.js';

const words = process.argv.slice(2);
const quick = words.includes('--quick');
const [language = '', ...stray] = words.filter((word) => word !== '--quick');
if (!LANGUAGES.includes(language) || stray.length > 0) {
  console.error(`Usage: npm run check:language -- ${LANGUAGES.join('|')} [--quick]`);
  process.exit(2);
}
if (!quick && !existsSync(packagePath('dist'))) {
  console.error('The tour needs the built solver. Run `npm run build` first.');
  process.exit(2);
}

const files = ['test/i18n/catalogues.test.ts', ...(quick ? [] : ['test/i18n/limits.test.ts'])];
const vitest = packagePath('node_modules', 'vitest', 'vitest.mjs');
const { status } = spawnSync(process.execPath, [vitest, 'run', ...files], {
  stdio: 'inherit',
  env: { ...process.env, ONLY_LANGUAGE: language, VITEST_MAX_WORKERS: '1' },
});
const lacked = lackedBy(language).length;
if (lacked > 0) console.log(`${language} lacks ${lacked}: see \`npm run strings -- ${language}\`.`);
process.exitCode = status ?? 1;
