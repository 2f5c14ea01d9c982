import {
  type Channel,
  controlsOf,
  dmOf,
  type Member,
  type Message,
  MODERATOR,
  type Modal,
  type StandIn,
} from '../../src/playground/discord/stand-in.js';
import { winsIn } from './boards.js';
import { puzzleOf } from './daily-rules.js';
import type { Dice } from './dice.js';
import { Hands, isPick, type Options, type Sent } from './hands.js';
import { MINUTE, type Model, ZONES } from './model.js';
import { hasBot, type Places, serverOf } from './places.js';
import { codesIn, isOfTournament, textOf } from './reading.js';
import { riddleOf } from './riddle-rules.js';
import { LEVEL_NAMES, LEVELS, type Level, numberOf, score } from './rules.js';
import { soloOf } from './solo-rules.js';
import { solveMustWait } from './solve-rules.js';

const MESSAGES_REMEMBERED = 8;
const BURSTS_WATCHED = 30;
/**
 * The model has no draft selects, and it reads replies in English. A deletion has a burst of its own.
 */
const AVOIDED = /^1:(erase|pick-slot|pick-draft)|:language$/;
const PRYING = [
  ...['review', 'share-review', 'explain', 'share-daily', 'share-solo'],
  ...['share-riddle', 'solution', 'keypad', 'give-up', 'type'],
];
const ASIDES = ['board', 'leaderboard', 'stats', 'review', 'settings', 'privacy', 'help', 'about'];

const OPENS_RIDDLE = /^1:((try-|new-)?riddle|(try|new)-rows):/;

/** What the bot may do out of turn, so that the model can follow only if it is sent by itself. */
interface Lone {
  readonly player: string;
  readonly isDeletion: boolean;
  readonly send: () => void;
}

/** The players. They follow up what the bot has shown them, and start new things at random. */
export class Crowd {
  readonly #discord: StandIn;
  readonly #places: Places;
  readonly #dice: Dice;
  readonly #model: Model;
  readonly #hands: Hands;
  /** By channel, or for private messages by channel and player, as they first appeared. */
  readonly #screens = new Map<string, Message[]>();
  readonly #thoughtOf = new Map<number, string>();
  readonly #lone: Lone[] = [];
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
    for (let acts = 0; acts < size / 2 || sent.length < size; acts++) this.#act();
    this.#watched = this.#watched.filter((watch) => ++watch.bursts < BURSTS_WATCHED);
    return this.#takeSent();
  }

  /** The player who is about to delete their data, or to ask for a riddle. */
  takeLone(): Lone | undefined {
    return this.#lone.shift();
  }

  loneBurst({ send }: Lone): Sent[] {
    send();
    return this.#takeSent();
  }

  /** Every server asks for a morning post: most at the hour that is about to strike. */
  openingBurst(): Sent[] {
    for (const [index, server] of this.#places.serverIds.entries()) {
      const daily = this.#places.channels.find(({ guildId }) => guildId === server) as Channel;
      const hour = index % 3 === 2 ? 12 : 9;
      this.#hands.command(this.#discord.member(MODERATOR, daily), 'server', { daily, hour });
    }
    return this.#takeSent();
  }

  #takeSent(): Sent[] {
    const sent = this.#hands.sent.splice(0);
    this.#watched.push(...sent.map((each) => ({ sent: each, read: 0, bursts: 0 })));
    return sent;
  }

  #alone({ user }: Member, send: () => void, isDeletion = false): void {
    this.#lone.push({ player: user.id, isDeletion, send });
  }

  /** At times, that is during the export of their data. */
  #erase(member: Member, question: Message): void {
    if (this.#dice.percent(30)) this.#hands.tap(member, question, '1:export');
    this.#hands.tap(member, question, '1:erase');
  }

  #read({ member, exchange, intent }: Sent, read: number): number {
    const first = exchange.acknowledgement;
    if (first?.kind === 'modal' && read === 0) {
      const code = this.#codeFor(first.modal);
      const source = this.#discord.message(exchange.origin.sourceId ?? '');
      if (intent.action.startsWith('rows-'))
        this.#hands.submitRows(member, exchange, first.modal, source);
      else if (intent.action === 'notes')
        this.#hands.submitNotes(member, exchange, first.modal, source);
      else if (code) this.#hands.submit(member, exchange, first.modal, code, source);
      return 1;
    }
    const reply = first?.kind.startsWith('deferred') ? exchange.edits[0] : first?.message;
    const messages = [...(reply ? [reply] : []), ...exchange.followUps];
    for (const message of messages.slice(read).filter((each) => controlsOf(each).length > 0)) {
      const key = `${message.channel_id}${message.privateTo ?? ''}`;
      const older = this.#screens.get(key) ?? [];
      this.#screens.set(key, [message, ...older].slice(0, MESSAGES_REMEMBERED));
      const opponent = intent.action === 'secret' && !message.privateTo && intent.fields[1];
      const invited = this.#places.users.find(({ id }) => id === opponent);
      const isMidRow = ['peg', 'edit'].includes(intent.action);
      if (invited) this.#use(this.#discord.member(invited, member.channel), message);
      else if (intent.action === 'ask-erase') {
        // Nothing shows that a picture is being drawn, so a deletion could not wait for its reply.
        if (!this.#mayResize(member)) this.#alone(member, () => this.#erase(member, message), true);
      } else if ((message.privateTo || intent.server === 'dm') && !isMidRow) {
        this.#carryOn(member, message);
      }
    }
    return Math.max(read, messages.length);
  }

  #codeFor(form: Modal): string | undefined {
    const [hands, [, action, level]] = [this.#hands, form.custom_id.split(':')];
    if (action === 'secret') return hands.anyCode(LEVELS[level as Level]);
    const game = hands.gameOf(form.custom_id);
    return isPick(form) ? game && hands.pickFor(game) : hands.guessFor(game);
  }

  #carryOn(member: Member, message: Message): void {
    const [dice, hands] = [this.#dice, this.#hands];
    const id = controlsOf(message)[0]?.custom_id ?? '';
    const game = hands.gameOf(id);
    if (game && id.startsWith('1:peg:') && dice.percent(60)) {
      if (dice.percent(50)) {
        hands.tapIfThere(member, message, /^1:more:/);
        return;
      }
      if (dice.percent(30)) hands.tapIfThere(member, message, /:erase$/);
      for (const peg of hands.guessFor(game)) {
        hands.tapIfThere(member, message, new RegExp(`^1:peg:.*:${numberOf(peg)}$`));
      }
      if (dice.percent(85)) hands.tapIfThere(member, message, /^1:submit/);
    } else if (game && id.startsWith('1:keypad:') && dice.percent(50)) {
      hands.tap(member, message, id);
    } else if (game && /^1:(pick|type):/.test(id) && dice.percent(75)) {
      hands.tapIfThere(
        member,
        message,
        dice.pick([/^1:pick:/, /^1:pick:/, /^1:type:/, /^1:notes:/]),
      );
    } else if (game && id.startsWith('1:solve-keys') && dice.percent(90)) {
      if (controlsOf(message).some(({ style }) => style === 1)) return;
      const code = this.#thoughtOf.get(game.id) ?? hands.anyCode(game.rules);
      this.#thoughtOf.set(game.id, code);
      const guess = guessShown(message) ?? '';
      const { black, white } = score(dice.percent(95) ? code : hands.anyCode(game.rules), guess);
      hands.tapIfThere(member, message, new RegExp(`:black:${black}$`), guess);
      if (black < guess.length)
        hands.tapIfThere(member, message, new RegExp(`:white:${white}$`), guess);
    } else if (/^1:(try|new)-rows/.test(id) && dice.percent(80)) {
      this.#alone(member, () => hands.tap(member, message, id));
    } else if (id.startsWith('1:server-pick') && dice.percent(50)) {
      hands.tapIfThere(member, message, /^1:server-ranked/);
    } else if (id.endsWith(':member-off') && dice.percent(60)) {
      this.#unrank(member, message, id);
    } else if (id.startsWith('1:server-games') && dice.percent(70)) {
      hands.tapIfThere(member, message, /^1:server-void/);
    } else if (
      dice.percent(
        /^1:(server|give-up|hint|solve-as-hint|rows-as-hint|retype|repick|export)/.test(id)
          ? 85
          : 35,
      )
    ) {
      this.#use(member, message);
    }
  }

  /** A racer if there is one, since that changes how their rivals are rated. */
  #unrank(member: Member, message: Message, customId: string): void {
    const racers = [...this.#model.openRaces.values()].flatMap(({ racers }) => [...racers.keys()]);
    const [{ users }, chosen] = [this.#places, this.#dice.pick(racers)];
    const user = users.find(({ id }) => id === chosen) ?? this.#dice.pick(users);
    this.#hands.pickMember(member, message, customId, user);
  }

  /** Pictures are slow to draw, so only one player asks for them. */
  #mayResize({ user }: Member): boolean {
    return user === this.#places.users[1];
  }

  #use(member: Member, message: Message): void {
    // A chore forgets an old panel's picks, at a moment that the model cannot know.
    const isFresh = this.#model.now - Date.parse(message.timestamp) < 10 * MINUTE;
    const usable = controlsOf(message).filter(
      ({ custom_id: id = '', disabled }) =>
        !disabled &&
        !AVOIDED.test(id) &&
        (this.#mayResize(member) || !id.endsWith(':size')) &&
        (isFresh || !id.startsWith('1:server')),
    );
    if (usable.length === 0) return;
    const { custom_id = '', options } = this.#dice.pick(usable);
    const picked = options && String(this.#dice.pick(options).value);
    // Whether a list's player who has deleted their data has come back, the model does not know.
    if (custom_id.endsWith(':player-off') && this.#model.erased.has(picked ?? '')) return;
    // It does not know a former player by their hash either.
    if (custom_id.endsWith(':back') && !/^\d+$/.test(picked ?? '')) return;
    if (custom_id.startsWith('1:server-member')) {
      const server = serverOf(member.channel);
      const winner = this.#dice.pick(winsIn(this.#model, server))?.player;
      const { users } = this.#places;
      const user = users.find(({ id }) => id === winner) ?? this.#dice.pick(users);
      this.#hands.pickMember(member, message, custom_id, user);
    } else if (custom_id.endsWith(':member-off')) this.#unrank(member, message, custom_id);
    else if (OPENS_RIDDLE.test(custom_id))
      this.#alone(member, () => this.#hands.tap(member, message, custom_id));
    else if (picked === undefined) this.#hands.tap(member, message, custom_id, guessShown(message));
    else this.#hands.tap(member, message, custom_id, picked, [picked]);
  }

  /** A message that the player can see, at times as it was before it was edited. */
  #lookAt({ channel, user }: Member, isPrivate: boolean): Message | undefined {
    const dice = this.#dice;
    const screen = this.#screens.get(channel.id + (isPrivate ? user.id : '')) ?? [];
    const shown = dice.percent(70) ? screen[0] : dice.pick(screen);
    const current = shown && this.#discord.message(shown.id);
    return current && dice.percent(30) ? shown : current;
  }

  #act(): void {
    const [dice, hands, model] = [this.#dice, this.#hands, this.#model];
    const { users, channels } = this.#places;
    // The first player is a regular of the first server, and so reaches the daily cap.
    const isRegular = dice.percent(8);
    const anyone = isRegular ? dice.pick(users.slice(0, 1)) : dice.pick(users);
    const racing =
      dice.percent(12) && dice.pick([...model.openRaces.keys(), ...model.openTournaments.keys()]);
    const place = dice.percent(10)
      ? dmOf(anyone)
      : (channels.find(({ id }) => id === racing) ??
        dice.pick(channels.slice(0, isRegular ? 3 : undefined)));
    const race = model.openRaces.get(place.id);
    const playing = dice.pick(
      [model.open.get(place.id)?.onlyPlayer, ...(race?.racers.keys() ?? [])].filter(Boolean),
    );
    const user = (dice.percent(80) && users.find(({ id }) => id === playing)) || anyone;
    const member = this.#discord.member(user, place);
    const game = model.open.get(place.id) ?? race?.racers.get(user.id);
    const tournament = model.openTournaments.get(place.id);
    const isTaken = Boolean(game ?? race ?? tournament);
    const asker = { player: user.id, server: serverOf(place) };
    const [puzzle, solo] = [puzzleOf(model, asker), soloOf(model, asker)];
    const riddle = riddleOf(model, asker);
    const grade = dice.pick([undefined, 'gentle', 'gentle', 'tricky']);
    const [message, own] = [this.#lookAt(member, dice.percent(20)), this.#lookAt(member, true)];
    const level = dice.pick(LEVEL_NAMES);
    const maybeLevel = dice.percent(40) ? { level } : {};
    const opponent = dice.percent(35) ? dice.pick(users) : undefined;
    const timezone = dice.percent(12) ? dice.pick(Object.keys(ZONES)) : undefined;
    const minutes = dice.percent(85) ? 1 + dice.below(3) : undefined;
    // Even a short run has to meet some tournaments.
    const rounds = dice.percent(model.tournaments.length < 3 ? 70 : 35)
      ? 2 + dice.below(3)
      : undefined;
    const [inServer, inCompany] = [
      place.guildId && hasBot(place) ? 1 : 0,
      asker.server === 'dm' ? 0 : 1,
    ];
    const post = dice.percent(30) && !place.parentId && { daily: place, hour: dice.below(24) };
    // Even a short run has to meet a deletion.
    const leaving = model.erased.size === 0 ? 8 : 1;
    const command = (name: string, options?: Options, code?: string): void =>
      hands.command(member, name, options, code);
    dice.weighted<() => unknown>([
      [game ? 70 : 6, () => command('guess', {}, hands.guessFor(game))],
      [isTaken ? 3 : 70, () => command('start', this.#setup())],
      [(isTaken ? 2 : 16) * inCompany, () => command('challenge', { level, opponent })],
      [(isTaken ? 1 : 10) * inCompany, () => command('race', { ...maybeLevel, minutes, rounds })],
      [race && !game ? 120 : 0, () => this.#join(member)],
      [tournament ? 100 : 0, () => this.#followTournament(member, game !== undefined)],
      [3, () => command('giveup')],
      [2, () => command('hint')],
      [1, () => command('daily')],
      [puzzle?.ending ? 1 : 6, () => command('daily', {}, hands.guessFor(puzzle))],
      [2, () => command('solo', maybeLevel)],
      [solo ? 20 : 2, () => command('solo', {}, hands.guessFor(solo))],
      [solveMustWait(model, user.id) ? 1 : 6, () => command('solve', maybeLevel)],
      [5, () => this.#alone(member, () => command('riddle', { ...maybeLevel, grade }))],
      [4, () => command('riddle', { rows: hands.ownRows() })],
      [riddle ? 60 : 1, () => command('riddle', {}, hands.guessFor(riddle))],
      [2, () => command('board')],
      [6, () => command(dice.pick(ASIDES))],
      [2, () => hands.suggest(member, hands.guessFor(game))],
      [
        2 * inServer,
        () =>
          hands.command(this.#discord.member(MODERATOR, place), 'server', { timezone, ...post }),
      ],
      [3 * inServer, () => this.#voidLatest(this.#discord.member(MODERATOR, place))],
      [34, () => message && this.#use(member, message)],
      [4, () => own && hands.tap(member, own, `1:${dice.pick(PRYING)}:${this.#recentId()}`)],
      [isRegular ? 0 : leaving, () => own && hands.tap(member, own, '1:ask-erase')],
    ])();
  }

  /** Skips the screens on the way, which a short run would seldom get through. */
  #voidLatest(moderator: Member): void {
    const server = serverOf(moderator.channel);
    const puzzles = this.#model.puzzleResults.filter((result) => result.server === server);
    const win = this.#dice.pick([...winsIn(this.#model, server).slice(-4), ...puzzles.slice(-1)]);
    const own = this.#lookAt(moderator, true);
    if (!own || !win?.player) return;
    const voided = Number(this.#dice.percent(70));
    this.#hands.tap(moderator, own, `1:server-void:1:${win.player}:${win.game.id}:${voided}`);
  }

  #join(member: Member): void {
    const card = this.#screens.get(member.channel.id)?.[0];
    if (card) this.#hands.tapIfThere(member, card, /^1:race-join/);
  }

  /** Its later messages answer no interaction, so they are looked for in the channel. */
  #followTournament(member: Member, isRacing: boolean): void {
    const stops = this.#dice.percent(4);
    if (isRacing && !stops) return;
    const starter = this.#model.openTournaments.get(member.channel.id)?.starter;
    const user = this.#dice.pick([MODERATOR, this.#places.users.find(({ id }) => id === starter)]);
    const stopper = stops && user ? this.#discord.member(user, member.channel) : undefined;
    const tapper = stopper ?? member;
    const shown = tapper
      .messages()
      .findLast((each) => isOfTournament(textOf(each)) && controlsOf(each).length > 0);
    const button = stopper ? /^1:race-ask-off/ : /^1:(race-join|round-next)/;
    if (shown) this.#hands.tapIfThere(tapper, shown, button);
  }

  #recentId(): number {
    return Math.max(1, this.#model.gamesStarted + 5 - this.#dice.below(30));
  }

  #setup(): Options {
    const dice = this.#dice;
    const devious = dice.percent(10);
    const custom = dice.percent(12) && {
      pegs: 3 + dice.below(devious ? 2 : 4),
      colours: 2 + dice.below(9),
      guesses: 1 + dice.below(12),
      repeats: dice.percent(70),
    };
    return {
      level: dice.percent(20) ? undefined : dice.pick(LEVEL_NAMES),
      players: dice.percent(30) ? dice.pick(['me', 'turns']) : undefined,
      codemaker: devious ? 'devious' : undefined,
      ...custom,
    };
  }
}

/** The row that a `/solve` message asks the player to score. */
function guessShown({ embeds }: Message): string | undefined {
  return codesIn(/My guess.*/.exec(textOf(embeds))?.[0] ?? '')[0];
}
