import { COLOUR_PEGS, type Peg } from '../../engine/code.js';
import type { Picked } from '../../engine/picks.js';
import { LEVEL_NAMES } from '../../engine/rules.js';
import {
  DEFAULT_PLAYER_SETTINGS,
  type PlayerSettings,
  type ServerDefaults,
  type ServerSettings,
  SIZES,
  THEMES,
} from '../../engine/settings.js';
import { LANGUAGES } from '../../i18n/catalogues.js';
import { PAINTS, PATTERNS } from '../../pictures/types.js';
import { makePegStyles, parsePegStyles } from '../kit/peg-styles.js';

/** A menu's value for "no choice of my own". */
export const FOLLOW = 'follow';

/** Each setting that a panel has a menu for, with its values. Null is picked as `FOLLOW`. */
type Menus<Settings> = { readonly [Field in keyof Settings]: readonly Settings[Field][] };

const SERVER_MENUS: Menus<ServerDefaults> = {
  level: LEVEL_NAMES,
  theme: THEMES,
  language: [null, ...LANGUAGES],
};

const PLAYER_MENUS: Menus<Omit<PlayerSettings, 'pegs'>> = {
  language: [null, ...LANGUAGES],
  theme: [null, ...THEMES],
  size: SIZES,
};

const PEG_MENUS = { paint: [null, ...PAINTS], pattern: [null, ...PATTERNS] };

/** A value that its menu does not offer changes nothing. */
function withChoice<Settings>(
  menus: Readonly<Record<string, readonly unknown[]>>,
  settings: Settings,
  [field, value]: Picked,
): Settings {
  const offered = Object.hasOwn(menus, field) ? menus[field] : [];
  const choice = offered?.find((each) => String(each ?? FOLLOW) === value);
  return choice === undefined ? settings : { ...settings, [field]: choice };
}

export function withServerPick(settings: ServerSettings, pick: Picked): ServerSettings {
  return withChoice(SERVER_MENUS, settings, pick);
}

/** Each peg's paint and pattern is a field of its own, so that a panel saves no other peg's. */
export function playerPick(peg: Peg | null, field: string, value: string): Picked {
  return [peg ? `${field} ${peg}` : field, value];
}

export function withPlayerPick(settings: PlayerSettings, [name, value]: Picked): PlayerSettings {
  const [field = '', number] = name.split(' ');
  const peg = COLOUR_PEGS.find((each) => String(each) === number);
  if (!peg) return withChoice(PLAYER_MENUS, settings, [field, value]);
  const styles = parsePegStyles(settings.pegs);
  const style = withChoice(PEG_MENUS, styles[peg], [field, value]);
  // Peg styles show only in pictures, so choosing one turns pictures on.
  const size = settings.size === 'emoji' && value !== FOLLOW ? 'small' : settings.size;
  return { ...settings, size, pegs: makePegStyles({ ...styles, [peg]: style }) };
}

/** The picks that take away every peg's own colour and pattern. */
export const PEG_RESET_PICKS: readonly Picked[] = COLOUR_PEGS.flatMap((peg) =>
  Object.keys(PEG_MENUS).map((field) => playerPick(peg, field, FOLLOW)),
);

/** The picks that bring back all of a player's default settings. */
export const RESET_PICKS: readonly Picked[] = [
  ...PEG_RESET_PICKS,
  ['language', DEFAULT_PLAYER_SETTINGS.language ?? FOLLOW],
  ['theme', DEFAULT_PLAYER_SETTINGS.theme ?? FOLLOW],
  ['size', DEFAULT_PLAYER_SETTINGS.size],
];
