import type { DrawnTheme, Paint } from './types.js';

/**
 * A dark face has a pale rim and a pale face a dark one, so one of the two stands out from any
 * background. The letter's ink follows the same rule.
 */
interface PegColours {
  readonly face: string;
  readonly rim: string;
  readonly ink: string;
  readonly isPale: boolean;
}

const dark = (face: string, rim: string): PegColours => ({
  face,
  rim,
  ink: '#ffffff',
  isPale: false,
});
const pale = (face: string, rim = '#000000'): PegColours => ({
  face,
  rim,
  ink: '#000000',
  isPale: true,
});

const GLOSSY: Readonly<Record<Paint, PegColours>> = {
  red: dark('#d01422', '#ffb0aa'),
  yellow: pale('#ffdd2e', '#261c00'),
  green: pale('#45d05c', '#03200a'),
  blue: pale('#66b8ff', '#03162e'),
  white: pale('#f7f7f4', '#1b1b1f'),
  black: dark('#141418', '#c4c7ce'),
  orange: pale('#ff9826', '#2b1200'),
  purple: dark('#8226c4', '#dab0fb'),
  pink: pale('#ff9ecd', '#30081b'),
  cyan: pale('#4df0e6', '#022024'),
  brown: dark('#7d4720', '#e6c09a'),
  grey: pale('#b4b8c0', '#17181b'),
};

/** Each letter has a contrast of 7:1 or more, the enhanced level of WCAG 2. */
const HIGH_CONTRAST: Readonly<Record<Paint, PegColours>> = {
  red: dark('#b30010', '#ffb8b3'),
  yellow: pale('#ffee00'),
  green: dark('#005c1c', '#8fe0a3'),
  blue: pale('#5cb8ff'),
  white: pale('#ffffff'),
  black: dark('#000000', '#d0d0d0'),
  orange: pale('#ff9416'),
  purple: pale('#cd92ff'),
  pink: pale('#ffb0d4'),
  cyan: pale('#2ef0ff'),
  brown: dark('#693712', '#e8c5a0'),
  grey: pale('#b8b8b8'),
};

export function coloursOf(theme: DrawnTheme, paint: Paint): PegColours {
  return (theme === 'high-contrast' ? HIGH_CONTRAST : GLOSSY)[paint];
}
