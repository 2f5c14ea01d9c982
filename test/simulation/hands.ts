import {
  controlsOf,
  type Exchange,
  type Member,
  type Message,
  MODERATOR,
} from '../../src/playground/discord/stand-in.js';
import type { Dice } from './dice.js';
import type { Game, Intent, Model } from './model.js';
import { CIRCLES, LETTERS, LEVELS, NAMES, possibleCodes, type Rules } from './rules.js';

/** An interaction that has been sent, and what was meant by it. */
export interface Sent {
  readonly member: Member;
  readonly exchange: Exchange;
  readonly intent: Intent;
}

export type Options = NonNullable<Parameters<Member['command']>[1]>;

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
    const typed = code === undefined ? options : { ...options, code: this.#spell(code) };
    this.#note(member, member.command(name, typed), [`/${name}`], code, options);
  }

  suggest(member: Member, code: string): void {
    this.#note(member, member.autocomplete('guess', { code: this.#spell(code) }), ['autocomplete']);
  }

  /** `value` is what the model is told, and `picked` what a select sends. */
  tap(member: Member, message: Message, customId: string, value?: string, picked?: string[]): void {
    this.#note(
      member,
      member.forge(message, customId, picked),
      customId.split(':').slice(1),
      value,
    );
  }

  tapIfThere(member: Member, message: Message, form: RegExp, value?: string): void {
    const id = controlsOf(message).find(({ custom_id = '' }) => form.test(custom_id))?.custom_id;
    if (id) this.tap(member, message, id, value);
  }

  submit(member: Member, opener: Exchange, customId: string, code: string): void {
    this.#note(
      member,
      member.submit(opener, this.#spell(code)),
      customId.split(':').slice(1),
      code,
    );
  }

  anyCode({ pegs, colours, repeats }: Rules): string {
    const digits = [...'12345678'.slice(0, colours)];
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

  gameOf(customId: string): Game | undefined {
    return this.#model.games.get(Number(customId.split(':')[2]));
  }

  #spell(code: string): string {
    const marks = this.#dice.pick([[...'12345678'], [...LETTERS], NAMES, CIRCLES]);
    return Array.from(code, (peg) => marks[Number(peg) - 1]).join(marks === NAMES ? ' ' : '');
  }

  #note(member: Member, exchange: Exchange, id: string[], value?: string, options = {}): void {
    const { user, channel } = member;
    const [action = '', ...fields] = id;
    const who = { player: user.id, moderator: user === MODERATOR && Boolean(channel.guildId) };
    const where = { server: channel.guildId ?? 'dm', channel: channel.id };
    const intent = { ...who, ...where, action, fields, options, value };
    this.sent.push({ member, exchange, intent });
  }
}
