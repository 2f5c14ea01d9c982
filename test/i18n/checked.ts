import { LANGUAGES } from '../../src/i18n/catalogues.js';

/** Set by `npm run check:language`. */
export const { ONLY_LANGUAGE } = process.env;

export const CHECKED = ONLY_LANGUAGE ? [ONLY_LANGUAGE] : LANGUAGES;
