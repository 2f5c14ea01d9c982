import type { Level } from './rules.js';

/** In the order that statistics list them. */
export const MODE_NAMES = [
  'fair',
  'solo',
  'race',
  'daily',
  'devious',
  'challenge',
  'riddle',
  'solve',
] as const;
export type Mode = (typeof MODE_NAMES)[number];

/** No field is optional, so that a new mode is never given an answer that nobody chose. */
interface ModeTraits {
  /** A public game holds its channel. A private one holds none, and is its owner's alone. */
  readonly visibility: 'public' | 'private';
  /**
   * Whether a game belongs to the server where it began, and so is deleted with that server's data.
   */
  readonly belongsToServer: boolean;
  readonly codebreaker: 'players' | 'bot';
  /** The level that every game has, where players do not choose. */
  readonly fixedLevel: Level | null;
  /**
   * Whether it begins with scored rows and takes one answer. Such a game has no move to review, and
   * statistics count it apart.
   */
  readonly clues: boolean;
  /** Whether its codemaker picks no code, and dodges the guesses instead. */
  readonly devious: boolean;
  readonly hints: boolean;
  /**
   * What a win on a standard level earns. A `capped` win pays no more than good play would, since
   * players could tell each other the code. A `double` win pays twice that, on top of the day's
   * best wins.
   */
  readonly points: 'none' | 'full' | 'capped' | 'double';
  /** Whether its board offers to give it up and start another like it. */
  readonly restart: boolean;
  /** Who may see the code once the game has ended. Until then, nobody may. */
  readonly codeShownTo: 'everyone' | 'owner';
}

export const MODES = {
  fair: {
    visibility: 'public',
    belongsToServer: true,
    codebreaker: 'players',
    fixedLevel: null,
    clues: false,
    devious: false,
    hints: true,
    points: 'full',
    restart: true,
    codeShownTo: 'everyone',
  },
  solo: {
    visibility: 'private',
    belongsToServer: true,
    codebreaker: 'players',
    fixedLevel: null,
    clues: false,
    devious: false,
    hints: true,
    points: 'full',
    restart: false,
    codeShownTo: 'everyone',
  },
  race: {
    visibility: 'private',
    belongsToServer: true,
    codebreaker: 'players',
    fixedLevel: null,
    clues: false,
    devious: false,
    hints: false,
    points: 'capped',
    restart: false,
    codeShownTo: 'everyone',
  },
  daily: {
    visibility: 'private',
    belongsToServer: false,
    codebreaker: 'players',
    fixedLevel: 'normal',
    clues: false,
    devious: false,
    hints: false,
    points: 'double',
    restart: false,
    codeShownTo: 'owner',
  },
  devious: {
    visibility: 'public',
    belongsToServer: true,
    codebreaker: 'players',
    fixedLevel: null,
    clues: false,
    devious: true,
    hints: true,
    points: 'none',
    restart: true,
    codeShownTo: 'everyone',
  },
  challenge: {
    visibility: 'public',
    belongsToServer: true,
    codebreaker: 'players',
    fixedLevel: null,
    clues: false,
    devious: false,
    hints: true,
    points: 'none',
    restart: false,
    codeShownTo: 'everyone',
  },
  riddle: {
    visibility: 'private',
    belongsToServer: true,
    codebreaker: 'players',
    fixedLevel: null,
    clues: true,
    devious: false,
    hints: true,
    points: 'none',
    restart: false,
    codeShownTo: 'owner',
  },
  solve: {
    visibility: 'private',
    belongsToServer: false,
    codebreaker: 'bot',
    fixedLevel: null,
    clues: false,
    devious: false,
    hints: false,
    points: 'none',
    restart: false,
    codeShownTo: 'everyone',
  },
} as const satisfies Record<Mode, ModeTraits>;

export const MODES_WITH_CLUES: readonly Mode[] = MODE_NAMES.filter((mode) => MODES[mode].clues);

export function isPrivate(mode: Mode): boolean {
  return MODES[mode].visibility === 'private';
}
