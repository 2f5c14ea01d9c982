import type { Exchange, Member, Message } from '../../src/playground/discord/stand-in.js';
import { keyOf } from './own-pegs.js';

/** The game in Knuth's 1977 paper. The last of its five guesses is the code. */
const GUESSES = ['1122', '1344', '3526', '1462', '3632'];

type Send = (exchange: Exchange) => Promise<Message>;
type Input = (player: Member, send: Send, shown: Message, guess: string) => Promise<Message>;

const INPUTS = {
  '/guess': (player, send, _, code) => send(player.command('guess', { code })),
  '/solo code:': (player, send, _, code) => send(player.command('solo', { code })),
  async keypad(player, send, shown, guess) {
    const isBoard = JSON.stringify(shown.components).includes('"Guess"');
    const keypad = isBoard ? await send(player.click(shown, 'Guess')) : shown;
    for (const peg of guess) await send(player.click(keypad, keyOf(' RYGBWKOP'.charAt(+peg))));
    return send(player.click(latest(player, keypad), 'Submit'));
  },
  async Pick(player, send, shown, guess) {
    const form = player.click(shown, 'Pick');
    await send(form);
    const slots = [...guess].map((peg, slot) => [`slot-${slot + 1}`, [peg]]);
    return send(player.submit(form, Object.fromEntries(slots)));
  },
  async Type(player, send, shown, guess) {
    const form = player.click(shown, 'Type');
    await send(form);
    return send(player.submit(form, guess));
  },
} satisfies Record<string, Input>;

function latest(player: Member, message: Message): Message {
  return player.messages().find(({ id }) => id === message.id) ?? message;
}

export interface Way {
  readonly where: 'channel' | '/solo' | 'DM';
  readonly input: keyof typeof INPUTS;
}

export const WAYS: readonly Way[] = (['channel', '/solo', 'DM'] as const).flatMap((where) =>
  ([where === '/solo' ? '/solo code:' : '/guess', 'keypad', 'Pick', 'Type'] as const).map(
    (input) => ({ where, input }),
  ),
);

export interface Cost {
  readonly roundTrips: number;
  readonly public: number;
  readonly private: number;
}

/**
 * Wins a five-guess game this way, and counts the interactions and the messages that they leave.
 * `hide` sets the code of the game that has just begun.
 */
export async function playBy(
  { where, input }: Way,
  player: Member,
  hide: (code: string) => void,
): Promise<Cost> {
  const before = player.messages().length;
  let roundTrips = 0;
  let last: Exchange | undefined;
  let shown: Message;
  const send: Send = async (exchange) => {
    roundTrips++;
    last = exchange;
    return (await exchange.acknowledged()).kind === 'modal' ? shown : exchange.message();
  };
  shown = await send(player.command(where === '/solo' ? 'solo' : 'start'));
  hide(GUESSES.at(-1) as string);
  for (const guess of GUESSES) shown = await INPUTS[input](player, send, shown, guess);
  // An ending reached by touch follows the answer to the tap.
  const ending = where === 'channel' && input !== '/guess' ? await last?.followUp() : shown;
  if (!JSON.stringify(ending).includes('Cracked in 5 guesses')) {
    throw new Error(`The game was not won: ${JSON.stringify(ending)}`);
  }
  const left = player.messages().slice(before);
  const hidden = left.filter(({ privateTo }) => privateTo !== null).length;
  return { roundTrips, public: left.length - hidden, private: hidden };
}
