import type { Database } from 'better-sqlite3';
import type { Exchange, Member, Message } from '../../src/playground/discord/stand-in.js';
import { keyOf } from './own-pegs.js';

/** The last is the code. From the second on, all but the third peg stay as they are. */
const GUESSES = ['1122', '3622', '3642', '3652', '3632'];
const HELD_FROM = 2;
const HELD_SLOTS = [0, 1, 3];

/** `taps` is how many touches it takes to send, with each typed letter as one. */
type Send = (exchange: Exchange, taps?: number) => Promise<Message>;

interface Turn {
  readonly player: Member;
  readonly send: Send;
  readonly shown: Message;
  readonly guess: string;
  readonly last: string;
  readonly held: readonly number[];
}

/** The slash and the name, a tap to choose it and one for each option, the text, and Send. */
function tapsToType(name: string, code = ''): number {
  return 1 + name.length + 1 + (code ? 1 + code.length : 0) + 1;
}

async function byForm({ player, send, shown }: Turn, filled: Filled, taps: number) {
  const form = player.click(shown, 'Guess');
  await send(form);
  return send(player.submit(form, filled), taps + 1);
}

type Filled = Parameters<Member['submit']>[1];

const INPUTS = {
  '/guess': ({ player, send, guess: code }) =>
    send(player.command('guess', { code }), tapsToType('guess', code)),
  '/solo code:': ({ player, send, guess: code }) =>
    send(player.command('solo', { code }), tapsToType('solo', code)),
  async keypad({ player, send, shown, guess, held }) {
    const isBoard = JSON.stringify(shown.components).includes('"Guess"');
    const keypad = isBoard ? await send(player.click(shown, 'Guess')) : shown;
    for (const peg of [...guess].filter((_, slot) => !held.includes(slot))) {
      await send(player.click(keypad, keyOf(' RYGBWKOP'.charAt(+peg))));
    }
    return send(player.click(latest(player, keypad), 'Submit'));
  },
  // The form opens with the last guess in it, and a menu that must change takes two taps.
  Pick(turn) {
    const slots = [...turn.guess].map((peg, slot) => [`slot-${slot + 1}`, [peg]]);
    const changed = [...turn.guess].filter((peg, slot) => peg !== turn.last[slot]);
    return byForm(turn, Object.fromEntries(slots), 2 * changed.length);
  },
  Type: (turn) => byForm(turn, turn.guess, turn.guess.length),
} satisfies Record<string, (turn: Turn) => Promise<Message>>;

async function holdPegs({ player, send, shown, last }: Turn): Promise<Message> {
  const form = player.click(await send(player.click(shown, 'More')), 'Notes');
  await send(form);
  const held = HELD_SLOTS.map((slot) => `hold ${slot} ${last[slot]}`);
  // The menu is opened and closed, and then the form is sent.
  return send(player.submit(form, { held }), held.length + 3);
}

function latest(player: Member, message: Message): Message {
  return player.messages().find(({ id }) => id === message.id) ?? message;
}

interface Way {
  readonly where: 'channel' | '/solo' | 'DM';
  readonly input: keyof typeof INPUTS;
  /** Whether three pegs are held after the second guess. A command has no use for that. */
  readonly holds: boolean;
}

export const WAYS: readonly Way[] = (['channel', '/solo', 'DM'] as const).flatMap(
  (where): Way[] => [
    { where, input: where === '/solo' ? '/solo code:' : '/guess', holds: false },
    ...(['keypad', 'Pick', 'Type'] as const).flatMap((input) =>
      [false, true].map((holds) => ({ where, input, holds })),
    ),
  ],
);

interface Cost {
  readonly roundTrips: number;
  readonly taps: number;
  readonly public: number;
  readonly private: number;
}

/**
 * Wins a five-guess game this way, and counts the interactions, the taps and the messages left. The
 * bot must know the player already. `db` is its database, in which their way and the code are set.
 */
export async function playBy(
  { where, input, holds }: Way,
  player: Member,
  db: Database,
): Promise<Cost> {
  const way = input.startsWith('/') ? 'keypad' : input.toLowerCase();
  db.prepare('UPDATE players SET way = ? WHERE id = ?').run(way, player.user.id);
  const before = player.messages().length;
  let [roundTrips, taps] = [0, 0];
  let last: Exchange | undefined;
  let shown: Message;
  const send: Send = async (exchange, touches = 1) => {
    roundTrips++;
    taps += touches;
    last = exchange;
    return (await exchange.acknowledged()).kind === 'modal' ? shown : exchange.message();
  };
  const command = where === '/solo' ? 'solo' : 'start';
  shown = await send(player.command(command), tapsToType(command));
  db.prepare('UPDATE games SET code = ? WHERE ending IS NULL AND starter_id = ?').run(
    GUESSES.at(-1),
    player.user.id,
  );
  for (const [row, guess] of GUESSES.entries()) {
    const held = holds && row >= HELD_FROM ? HELD_SLOTS : [];
    const turn = { player, send, shown, guess, last: GUESSES[row - 1] ?? '', held };
    if (holds && row === HELD_FROM) shown = await holdPegs(turn);
    shown = await INPUTS[input]({ ...turn, shown });
  }
  // An ending reached by touch follows the answer to the tap.
  const ending = where === 'channel' && input !== '/guess' ? await last?.followUp() : shown;
  if (!JSON.stringify(ending).includes('Cracked in 5 guesses')) {
    throw new Error(`The game was not won: ${JSON.stringify(ending)}`);
  }
  const left = player.messages().slice(before);
  const hidden = left.filter(({ privateTo }) => privateTo !== null).length;
  return { roundTrips, taps, public: left.length - hidden, private: hidden };
}
