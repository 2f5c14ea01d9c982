import { UTC } from './calendar.js';
import type { Level } from './rules.js';

export const THEMES = ['classic', 'symbols', 'high-contrast', 'text'] as const;
export type Theme = (typeof THEMES)[number];

/** A board is written in emoji, or drawn as a small or large picture. */
export const SIZES = ['emoji', 'small', 'large'] as const;
export type Size = (typeof SIZES)[number];

export interface PlayerSettings {
  /** Null follows the player's Discord language. */
  readonly language: string | null;
  /** Null follows the server's theme. */
  readonly theme: Theme | null;
  readonly size: Size;
  /** Each peg's paint and pattern in pictures, in the form that `views/peg-styles.ts` reads. */
  readonly pegs: string;
}

export const DEFAULT_PLAYER_SETTINGS: PlayerSettings = {
  language: null,
  theme: null,
  size: 'emoji',
  pegs: '',
};

/** What `/server` previews and then applies. */
export interface ServerDefaults {
  readonly level: Level;
  readonly theme: Theme;
  /** Null follows the server's Discord language. */
  readonly language: string | null;
}

export interface ServerSettings extends ServerDefaults {
  readonly zone: string;
  readonly season: number;
}

export const DEFAULT_SERVER_SETTINGS: ServerSettings = {
  level: 'normal',
  theme: 'classic',
  language: null,
  zone: UTC,
  season: 1,
};

/** How a player enters a guess by touch: on the keypad, or in one of the two forms. */
export type Way = 'keypad' | 'pick' | 'type';
