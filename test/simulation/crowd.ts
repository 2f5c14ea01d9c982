import {
  controlsOf,
  dmOf,
  type Member,
  type Message,
  MODERATOR,
  type StandIn,
} from '../../src/playground/discord/stand-in.js';
import type { Dice } from './dice.js';
import { Hands, type Options, type Sent } from './hands.js';
import { type Model, ZONES } from './model.js';
import type { Places } from './places.js';
import { codesIn } from './replies.js';
import { LEVEL_NAMES, LEVELS, type Level, score } from './rules.js';

const MESSAGES_REMEMBERED = 8;
const BURSTS_WATCHED = 20;
/** The model has no erasure and no draft selects, and it reads replies in English. */
const AVOIDED = /^1:(erase|pick-slot|pick-draft|unrank)\b|:language$/;
const PRYING = ['review', 'share-review', 'explain', 'share-daily', 'keypad', 'give-up'];
const ASIDES = ['board', 'leaderboard', 'stats', 'review', 'settings', 'privacy', 'help', 'about'];

/** The players. They follow up what the bot has shown them, and start new things at random. */
export class Crowd {
  readonly #discord: StandIn;
  readonly #places: Places;
  readonly #dice: Dice;
  readonly #model: Model;
  readonly #hands: Hands;
  /** By channel, or for private messages by channel and player. Most of them are stale. */
  readonly #screens = new Map<string, Message[]>();
  readonly #thoughtOf = new Map<number, string>();
  #watched: { sent: Sent; read: number; bursts: number }[] = [];

  constructor(discord: StandIn, places: Places, dice: Dice, model: Model) {
    this.#discord = discord;
    this.#places = places;
    this.#dice = dice;
    this.#model = model;
    this.#hands = new Hands(dice, model);
  }

  /** Sends at least `size` interactions, all chosen before any of them is answered. */
  burst(size: number): Sent[] {
    const { sent } = this.#hands;
    for (const watch of this.#watched) watch.read = this.#read(watch.sent, watch.read);
    do this.#act();
    while (sent.length < size);
    this.#watched = this.#watched.filter((watch) => ++watch.bursts < BURSTS_WATCHED);
    this.#watched.push(...sent.map((each) => ({ sent: each, read: 0, bursts: 0 })));
    return sent.splice(0);
  }

  #read({ member, exchange, intent }: Sent, read: number): number {
    const first = exchange.acknowledgement;
    if (first?.kind === 'modal' && read === 0) {
      const id = first.modal.custom_id;
      const level = id.startsWith('1:secret') && LEVELS[id.split(':')[2] as Level];
      const code = level
        ? this.#hands.anyCode(level)
        : this.#hands.guessFor(this.#hands.gameOf(id));
      this.#hands.submit(member, exchange, id, code);
      return 1;
    }
    const reply = first?.kind.startsWith('deferred') ? exchange.edits[0] : first?.message;
    const messages = [...(reply ? [reply] : []), ...exchange.followUps];
    for (const message of messages.slice(read).filter((each) => controlsOf(each).length > 0)) {
      const key = `${message.channel_id}${message.privateTo ?? ''}`;
      const older = this.#screens.get(key) ?? [];
      this.#screens.set(key, [message, ...older].slice(0, MESSAGES_REMEMBERED));
      const invited = this.#places.users.find(({ id }) => id === intent.fields[1]);
      const isMidRow = ['peg', 'edit'].includes(intent.action);
      if (invited) this.#use(this.#discord.member(invited, member.channel), message);
      else if (message.privateTo && !isMidRow) this.#carryOn(member, message);
    }
    return Math.max(read, messages.length);
  }

  #carryOn(member: Member, message: Message): void {
    const [dice, hands] = [this.#dice, this.#hands];
    const id = controlsOf(message)[0]?.custom_id ?? '';
    const game = hands.gameOf(id);
    if (game && id.startsWith('1:peg:') && dice.percent(50)) {
      hands.tapIfThere(member, message, /:clear$/);
      for (const peg of hands.guessFor(game)) {
        hands.tapIfThere(member, message, new RegExp(`^1:peg:.*:${peg}$`));
      }
      hands.tapIfThere(member, message, /^1:submit/);
    } else if (game && id.startsWith('1:solve-keys') && dice.percent(90)) {
      if (controlsOf(message).some(({ style }) => style === 1)) return;
      const code = this.#thoughtOf.get(game.id) ?? hands.anyCode(game.rules);
      this.#thoughtOf.set(game.id, code);
      const guess = guessShown(message) ?? '';
      const { black, white } = score(dice.percent(95) ? code : hands.anyCode(game.rules), guess);
      hands.tapIfThere(member, message, new RegExp(`:black:${black}$`), guess);
      if (black < guess.length)
        hands.tapIfThere(member, message, new RegExp(`:white:${white}$`), guess);
    } else if (dice.percent(/^1:(server|give-up|hint)/.test(id) ? 85 : 45)) {
      this.#use(member, message);
    }
  }

  #use(member: Member, message: Message): void {
    // Pictures are slow to draw, so only one player asks for them.
    const mayResize = member.user === this.#places.users[1];
    const usable = controlsOf(message).filter(
      ({ custom_id: id = '', disabled }) =>
        !disabled && !AVOIDED.test(id) && (mayResize || !id.endsWith(':size')),
    );
    if (usable.length === 0) return;
    const { custom_id = '', options } = this.#dice.pick(usable);
    const picked = options && String(this.#dice.pick(options).value);
    if (picked === undefined) this.#hands.tap(member, message, custom_id, guessShown(message));
    else this.#hands.tap(member, message, custom_id, picked, [picked]);
  }

  #act(): void {
    const [dice, hands, model] = [this.#dice, this.#hands, this.#model];
    const { users, channels } = this.#places;
    // The first player is a regular of the first server, and so reaches the daily cap.
    const isRegular = dice.percent(15);
    const anyone = isRegular ? dice.pick(users.slice(0, 1)) : dice.pick(users);
    const place = dice.percent(10)
      ? dmOf(anyone)
      : dice.pick(channels.slice(0, isRegular ? 3 : undefined));
    const game = model.open.get(place.id);
    const sole = dice.percent(80) && users.find(({ id }) => id === game?.sole);
    const member = this.#discord.member(sole || anyone, place);
    const screen = this.#screens.get(place.id + (dice.percent(25) ? member.user.id : '')) ?? [];
    const shown = dice.percent(60) ? screen[0] : dice.pick(screen);
    const message = shown && this.#discord.message(shown.id) && shown;
    const level = dice.pick(LEVEL_NAMES);
    const puzzle = model.tries.get(
      `${member.user.id} ${model.puzzleDay(member.user.id, place.guildId ?? 'dm')}`,
    );
    const opponent = dice.percent(50) ? dice.pick(users) : undefined;
    const timezone = dice.percent(25) ? dice.pick(Object.keys(ZONES)) : undefined;
    const inServer = place.guildId ? 1 : 0;
    dice.weighted<() => unknown>([
      [game ? 90 : 6, () => hands.command(member, 'guess', {}, hands.guessFor(game))],
      [game ? 3 : 70, () => hands.command(member, 'start', this.#setup())],
      [(game ? 2 : 16) * inServer, () => hands.command(member, 'challenge', { level, opponent })],
      [3, () => hands.command(member, 'giveup')],
      [2, () => hands.command(member, 'hint')],
      [1, () => hands.command(member, 'daily')],
      [puzzle?.ending ? 1 : 12, () => hands.command(member, 'daily', {}, hands.guessFor(puzzle))],
      [2, () => hands.command(member, 'solve', dice.percent(50) ? { level } : {})],
      [6, () => hands.command(member, dice.pick(ASIDES))],
      [2, () => hands.suggest(member, hands.guessFor(game))],
      [
        inServer,
        () => hands.command(this.#discord.member(MODERATOR, place), 'server', { timezone }),
      ],
      [22, () => message && this.#use(member, message)],
      [
        2,
        () => message && hands.tap(member, message, `1:${dice.pick(PRYING)}:${this.#recentId()}`),
      ],
    ])();
  }

  #recentId(): number {
    return Math.max(1, this.#model.games.size + 5 - this.#dice.below(30));
  }

  #setup(): Options {
    const dice = this.#dice;
    const devious = dice.percent(10);
    const custom = dice.percent(12) && {
      pegs: 3 + dice.below(devious ? 2 : 4),
      colours: 2 + dice.below(7),
      guesses: 1 + dice.below(12),
      repeats: dice.percent(70),
    };
    return {
      level: dice.percent(20) ? undefined : dice.pick(LEVEL_NAMES),
      players: dice.percent(15) ? 'me' : undefined,
      codemaker: devious ? 'devious' : undefined,
      ...custom,
    };
  }
}

/** The row that a `/solve` message asks the player to score. */
function guessShown({ embeds }: Message): string | undefined {
  return codesIn(/My guess.*/.exec(embeds[0]?.description ?? '')?.[0] ?? '')[0];
}
