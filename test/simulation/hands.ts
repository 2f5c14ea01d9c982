import {
  controlsOf,
  type Exchange,
  type Member,
  type Message,
  MODERATOR,
  type Modal,
  type User,
} from '../../src/playground/discord/stand-in.js';
import type { Dice } from './dice.js';
import type { Game } from './game.js';
import type { Intent, Model, Tap } from './model.js';
import { serverOf } from './places.js';
import {
  CIRCLES,
  DIGITS,
  isCode,
  LETTERS,
  LEVELS,
  NAMES,
  possibleCodes,
  type Rules,
  STORED,
  score,
} from './rules.js';

/** In a hundred taps. */
const DOUBLE_TAPS = 10;

/** An interaction that has been sent, and what was meant by it. */
export interface Sent {
  readonly member: Member;
  readonly exchange: Exchange;
  readonly intent: Intent;
}

export type Options = NonNullable<Parameters<Member['command']>[1]>;

export function isPick(form: Modal): boolean {
  return JSON.stringify(form).includes('"slot-1"');
}

/** How a player types and taps. Everything sent is noted in `sent`. */
export class Hands {
  readonly sent: Sent[] = [];
  readonly #dice: Dice;
  readonly #model: Model;

  constructor(dice: Dice, model: Model) {
    this.#dice = dice;
    this.#model = model;
  }

  command(member: Member, name: string, options: Options = {}, code?: string): void {
    const { text, inColours } = code === undefined ? {} : this.#spell(code);
    const typed = text === undefined ? options : { ...options, code: text };
    const meant = { value: code, inColours, options };
    this.#note(member, member.command(name, typed), [`/${name}`], meant);
  }

  suggest(member: Member, code: string): void {
    this.#note(member, member.autocomplete('guess', { code: this.#spell(code).text }), [
      'autocomplete',
    ]);
  }

  /** `value` is what the model is told, and `picked` what a select sends. */
  tap(member: Member, message: Message, customId: string, value?: string, picked?: string[]): void {
    const id = customId.split(':').slice(1);
    const tap = this.#tapOn(message, customId, picked);
    do this.#note(member, member.forge(message, customId, picked), id, { value, tap });
    while (!picked && this.#dice.percent(DOUBLE_TAPS));
  }

  pickMember(member: Member, message: Message, customId: string, user: User): void {
    const more = { value: user.id, tap: this.#tapOn(message, customId, [user.id]) };
    this.#note(
      member,
      member.select(message, customId, [user]),
      customId.split(':').slice(1),
      more,
    );
  }

  tapIfThere(member: Member, message: Message, form: RegExp, value?: string): void {
    const id = controlsOf(message).find(({ custom_id = '' }) => form.test(custom_id))?.custom_id;
    if (id) this.tap(member, message, id, value);
  }

  /** Types a code in a form, or picks it there. */
  submit(member: Member, opener: Exchange, form: Modal, code: string, source?: Message): void {
    const id = form.custom_id.split(':').slice(1);
    const slots = [...code].map((peg, slot) => [`slot-${slot + 1}`, DIGITS[STORED.indexOf(peg)]]);
    const { text, inColours } = isPick(form) ? {} : this.#spell(code);
    const filled = text ?? Object.fromEntries(slots);
    const tap = { ...this.#tapOn(source, form.custom_id), isForm: true };
    do this.#note(member, member.submit(opener, filled), id, { value: code, inColours, tap });
    while (this.#dice.percent(DOUBLE_TAPS / 2));
  }

  /** Crosses a colour out, and holds a peg if the form offers one. */
  submitNotes(member: Member, opener: Exchange, form: Modal, source?: Message): void {
    const held = this.#dice.pick(JSON.stringify(form).match(/hold \d \d+/g) ?? []);
    const filled = { crossed: ['cross 1'], ...(held && { held: [held] }) };
    const tap = { ...this.#tapOn(source, form.custom_id), isForm: true };
    const id = form.custom_id.split(':').slice(1);
    this.#note(member, member.submit(opener, filled), id, { options: { held }, tap });
  }

  submitRows(member: Member, opener: Exchange, form: Modal, source?: Message): void {
    const tap = { ...this.#tapOn(source, form.custom_id), isForm: true };
    const id = form.custom_id.split(':').slice(1);
    this.#note(member, member.submit(opener, this.ownRows()), id, { tap });
  }

  /** Rows of four digits, as a rule enough to leave one code, and at times with a slip. */
  ownRows(): string {
    const dice = this.#dice;
    const code = this.anyCode(LEVELS.numbers);
    return Array.from({ length: dice.percent(75) ? 12 : 3 }, (_, row) => {
      const pair = [STORED[row % 10] ?? '1', dice.pick([...code])];
      const guess = dice.shuffle(['9', '9', ...pair]).join('');
      const { black, white } = score(dice.percent(1) ? guess : code, guess);
      return `${guess.replaceAll('a', '0')} ${black}b${white}w`;
    }).join('; ');
  }

  anyCode({ pegs, colours, repeats }: Rules): string {
    const digits = [...STORED.slice(0, colours)];
    if (!repeats) return this.#dice.shuffle(digits).slice(0, pegs).join('');
    return Array.from({ length: pegs }, () => this.#dice.pick(digits)).join('');
  }

  /** Players here are lucky, so that games end, and sometimes careless. */
  guessFor(game: Game | undefined): string {
    const rules = game?.rules ?? LEVELS.normal;
    const any = (): string => this.anyCode(rules);
    const likely = (): string =>
      game?.code ?? this.#dice.pick(possibleCodes(rules, game?.moves ?? [])) ?? any();
    return this.#dice.weighted([
      [14, any],
      [game?.mode === 'devious' ? 30 : 5, likely],
      [1, () => game?.moves[0]?.guess ?? any()],
      [1, () => this.#dice.pick([any().slice(1), `${any()}1`, '8888'])],
    ])();
  }

  /** As `guessFor`, of what Pick's menus offer, which may be a colour twice. */
  pickFor(game: Game): string {
    const [guess, offered] = [this.guessFor(game), { ...game.rules, repeats: true }];
    return isCode(offered, guess) && this.#dice.percent(85) ? guess : this.anyCode(offered);
  }

  gameOf(customId: string): Game | undefined {
    return this.#model.games.get(Number(customId.split(':')[2]));
  }

  #tapOn(message: Message | undefined, customId: string, picked: string[] = []): Tap {
    const controls = (message ? controlsOf(message) : []).flatMap(({ custom_id, disabled }) =>
      custom_id && !disabled ? custom_id : [],
    );
    const target = String([message?.id, customId, picked]);
    return { at: this.#model.now, customId, target, controls, isForm: false };
  }

  /** Players do not look which kind of board it is, and may type colours wherever a code has them. */
  #spell(code: string): { text?: string; inColours?: boolean } {
    const ofColours = /^[1-8]*$/.test(code) ? [[...LETTERS], NAMES, CIRCLES] : [];
    const marks = this.#dice.pick([[...DIGITS], [...'１２３４５６７８９０'], ...ofColours]);
    const text = Array.from(code, (peg) => marks[STORED.indexOf(peg)]).join(
      marks === NAMES ? ' ' : '',
    );
    return { text, inColours: ofColours.includes(marks) };
  }

  #note(member: Member, exchange: Exchange, id: string[], more: Partial<Intent> = {}): void {
    const { user, channel } = member;
    const [action = '', ...fields] = id;
    const who = { player: user.id, moderator: user === MODERATOR && Boolean(channel.guildId) };
    const where = { server: serverOf(channel), channel: channel.id };
    const intent = { ...who, ...where, action, fields, options: {}, ...more };
    this.sent.push({ member, exchange, intent });
  }
}
