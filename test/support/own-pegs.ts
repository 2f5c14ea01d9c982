import { DRAWN_THEMES, emojiName, MARKS } from '../../src/pictures/types.js';

const LETTERS = { 'black-key': 'b', 'white-key': 'w', 'no-key': '-', 'empty-slot': '_' };
const BY_NAME = new Map(
  DRAWN_THEMES.flatMap((theme) =>
    MARKS.map((mark) => [
      emojiName(theme, mark),
      typeof mark === 'number' ? 'RYGBWKOP'.charAt(mark - 1) : LETTERS[mark],
    ]),
  ),
);

/** The letter that one of the bot's own emoji shows. */
export const letterOf = (name: string): string | undefined => BY_NAME.get(name);

/** The name of the classic emoji that shows this letter. */
export const emojiOf = (letter: string) => [...BY_NAME].find(([, each]) => each === letter)?.[0];

/** Finds a keypad's button by its letter, whether that is its label or is drawn on its peg. */
export function keyOf(label: string): string | RegExp {
  const name = emojiOf(label);
  return name ? new RegExp(`^(${label}|${name})$`) : label;
}

const lettersOf = (run: string) =>
  run.replace(/<:(\w+):\d+>/g, (_, name) => letterOf(name) ?? name);

/** Reads the bot's own pegs and keys as a player does, into the form `RRYY 1b 0w`. */
export function spellOut(text: string): string {
  return text.replace(/((?:<:\w+:\d+>)+)(?: ((?:<:\w+:\d+>)+))?/g, (_, pegs, tray) => {
    if (!tray) return `\`${lettersOf(pegs)}\``;
    const count = (key: string) => `${lettersOf(tray).split(key).length - 1}${key}`;
    return `\`${lettersOf(pegs)} ${count('b')} ${count('w')}\``;
  });
}
