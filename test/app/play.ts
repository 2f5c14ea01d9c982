import type { Member, Message } from '../../src/playground/discord/stand-in.js';

export function textOf({ content, embeds }: Message): string {
  return `${content}\n${JSON.stringify(embeds)}`;
}

/** Written apart from the engine, as a player would count. */
function scoreOf(code: string, guess: string): string {
  const count = (pegs: string, peg: string): number => pegs.split(peg).length - 1;
  const black = [...code].filter((peg, slot) => peg === guess[slot]).length;
  const shared = [...'123456'].reduce(
    (sum, peg) => sum + Math.min(count(code, peg), count(guess, peg)),
    0,
  );
  return `${black} black, ${shared - black} white`;
}

const CODES = Array.from({ length: 6 ** 4 }, (_, index) =>
  [...index.toString(6).padStart(4, '0')].map((digit) => Number(digit) + 1).join(''),
);

/** Wins the open game of `normal`, by always playing the first code that fits: nine guesses at most. */
export async function win(member: Member): Promise<Message> {
  let codes = CODES;
  for (;;) {
    const [guess] = codes;
    if (!guess) throw new Error('No code fits the scores that the bot gave.');
    const board = await member.command('guess', { code: guess }).message();
    const score = /\d black, \d white/.exec(textOf(board))?.[0];
    if (!score) throw new Error(`The guess ${guess} got no score: ${textOf(board)}`);
    if (score === '4 black, 0 white') return board;
    codes = codes.filter((code) => scoreOf(code, guess) === score);
  }
}
