import { z } from 'zod';
import { BoundedMap } from './discord/bounded.js';
import { GUILD_ID, MEMBER_PERMISSIONS, ROLES } from './discord/cast.js';
import { findControl } from './discord/controls.js';
import type { Exchange } from './discord/exchange.js';
import type { OptionValue, OptionValues } from './discord/invocation.js';
import { LAG } from './discord/lag.js';
import type { Member } from './discord/member.js';
import type { Command, Message } from './discord/shapes.js';
import type { StandIn } from './discord/stand-in.js';
import {
  type Action,
  channelOf,
  MOMENTS,
  type Outcome,
  playerOf,
  SERVER_CHANNELS,
  type Skip,
  type Values,
  type View,
  type Who,
} from './protocol.js';

const MESSAGES_SHOWN = 100;

const text = z.string().max(6000);
const locale = z.string().regex(/^[a-z]{2}(-[A-Z0-9]{2,3})?$/);
const wrapped = [z.object({ user: text }), z.object({ channel: text }), z.object({ role: text })];
const values = z.record(text, z.union([text, z.number(), z.boolean(), ...wrapped]));
const WHO: z.ZodType<Who> = z.object({
  player: text,
  channel: text,
  language: locale,
  serverLanguage: locale,
});
const ACTION: z.ZodType<Action> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('command'), name: text, values }),
  z.object({ kind: z.literal('autocomplete'), name: text, values, focused: text }),
  z.object({ kind: z.literal('click'), message: text, control: text }),
  z.object({ kind: z.literal('select'), message: text, control: text, picked: z.array(text) }),
  z.object({
    kind: z.literal('submit'),
    opener: text,
    fields: z.record(text, z.union([text, z.array(text)])),
  }),
  z.object({ kind: z.literal('dismiss'), message: text }),
  z.object({ kind: z.literal('skip'), to: z.enum(MOMENTS) }),
  z.object({ kind: z.literal('lag'), on: z.boolean() }),
]);

function read<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (!result.success) throw new Error(z.prettifyError(result.error));
  return result.data;
}

function unwrapped(value: Values[string]): OptionValue {
  if (typeof value !== 'object') return value;
  if ('user' in value) return playerOf(value.user);
  const found =
    'role' in value
      ? ROLES.find(({ id }) => id === value.role)
      : SERVER_CHANNELS.find(({ id }) => id === value.channel);
  if (!found) throw new Error('There is no such channel or role.');
  return found;
}

function optionsOf(given: Values): OptionValues {
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [name, unwrapped(value)]));
}

/** Discord's client lists a command only for those who have its permissions. */
function offeredTo({ user }: Member, { default_member_permissions: needed }: Command): boolean {
  if (!needed) return true;
  const held = (user.permissions ?? MEMBER_PERMISSIONS) & BigInt(needed);
  return held !== 0n && held === BigInt(needed);
}

/** Turns what the page asks for into a member's actions and views. */
export class Visits {
  readonly #standIn: StandIn;
  readonly #openers = new BoundedMap<string, Exchange>(100);
  /** A dismissed message is only hidden: the bot can still edit it. */
  readonly #dismissed = new BoundedMap<string, true>(2000);
  #serial = Date.now();

  readonly #skip: Skip | undefined;
  #skipping: Promise<void> | undefined;

  constructor(standIn: StandIn, skip?: Skip) {
    this.#skip = skip;
    this.#standIn = standIn;
  }

  member(input: unknown): Member {
    const who = read(WHO, input);
    const player = playerOf(who.player);
    const channel = { ...channelOf(who.channel, player), guildLocale: who.serverLanguage };
    return this.#standIn.member({ ...player, locale: who.language }, channel);
  }

  view(member: Member): View {
    const messages = member.messages().filter(({ id }) => !this.#dismissed.has(id));
    return {
      serial: ++this.#serial,
      ready: this.#standIn.isReady,
      lag: this.#standIn.lag !== null,
      skippedSeconds: Math.round((this.#standIn.now() - Date.now()) / 1000) || 0,
      commands: member.commands().filter((c) => !member.channel.guildId || offeredTo(member, c)),
      roles: this.#standIn.roles
        .in(GUILD_ID)
        .map(({ id, name, holders }) => ({ id, name, holders: [...holders] })),
      messages: messages.slice(-MESSAGES_SHOWN),
    };
  }

  async act(member: Member, input: unknown): Promise<Outcome> {
    const action = read(ACTION, input);
    if (action.kind === 'dismiss') {
      if (this.#message(action.message).privateTo) this.#dismissed.set(action.message, true);
      return { view: this.view(member) };
    }
    if (action.kind === 'skip') {
      // A second skip would carry the clock past the posts that the first is still sending.
      this.#skipping ??= this.#skip?.(action.to).finally(() => {
        this.#skipping = undefined;
      });
      await this.#skipping;
      return { view: this.view(member) };
    }
    if (action.kind === 'lag') {
      this.#standIn.lag = action.on ? LAG : null;
      return { view: this.view(member) };
    }
    const exchange = this.#send(member, action);
    const answer = await exchange.acknowledged();
    if (answer.kind === 'choices') return { choices: answer.choices };
    if (answer.kind !== 'modal') return { view: this.view(member) };
    this.#openers.set(exchange.id, exchange);
    return { form: { opener: exchange.id, modal: answer.modal } };
  }

  #send(member: Member, action: Exclude<Action, { kind: 'dismiss' | 'lag' | 'skip' }>): Exchange {
    switch (action.kind) {
      case 'command':
        return member.command(action.name, optionsOf(action.values));
      case 'autocomplete':
        return member.autocomplete(action.name, optionsOf(action.values), action.focused);
      case 'click':
        // The button is not looked up in the message, since a fast tap may come from a screen that
        // is one edit behind.
        return member.forge(this.#message(action.message), action.control);
      case 'select': {
        const message = this.#message(action.message);
        const ofUsers = !findControl(message, action.control, false).options;
        return member.select(
          message,
          action.control,
          ofUsers ? action.picked.map(playerOf) : action.picked,
        );
      }
      case 'submit': {
        const opener = this.#openers.get(action.opener);
        if (!opener) throw new Error('That form has expired. Open it again.');
        return member.submit(opener, action.fields);
      }
    }
  }

  #message(id: string): Message {
    const message = this.#standIn.message(id);
    if (!message) throw new Error('That message is gone.');
    return message;
  }
}
