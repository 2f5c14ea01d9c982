import { randomUUID } from 'node:crypto';
import {
  ApplicationCommandOptionType,
  ComponentType,
  InteractionType,
} from 'discord-api-types/v10';
import type { Channel, User } from './cast.js';
import { type FieldValues, findControl, selectionJson, submissionJson } from './controls.js';
import { interactionJson } from './events.js';
import { Exchange, type Origin } from './exchange.js';
import { USER_INSTALL } from './installs.js';
import { findCommand, invocationJson, type OptionValues } from './invocation.js';
import type { Command, Message } from './shapes.js';
import type { World } from './world.js';

/**
 * One user in one channel. Each action sends its interaction at once, and throws on anything that
 * Discord's client would not let the user do. A control is looked up in the `Message` given, so an
 * old one stands for a screen that has not caught up.
 */
export class Member {
  readonly user: User;
  readonly channel: Channel;
  readonly #world: World;
  readonly #tapGapMs: number;

  constructor(world: World, user: User, channel: Channel, tapGapMs = world.settings.tapGapMs) {
    this.#world = world;
    this.#tapGapMs = tapGapMs;
    this.user = user;
    this.channel = channel;
  }

  /** The same user, tapping with this gap. `after(0).click(…)` is the second half of a double tap. */
  after(gapMs: number): Member {
    return new Member(this.#world, this.user, this.channel, gapMs);
  }

  /**
   * `command('guess', { code: 'RYGB' })`. A user option takes a `User`. The command's default
   * permissions are not enforced, since a server's admins can override them.
   */
  command(name: string, options: OptionValues = {}): Exchange {
    const data = invocationJson(findCommand(this.commands(), name), options, this.channel);
    return this.#send({ type: InteractionType.ApplicationCommand, commandName: name }, data);
  }

  /** `autocomplete('guess', { code: 're' })`. The focus is on the last option unless named. */
  autocomplete(name: string, options: OptionValues, focused?: string): Exchange {
    const focus = focused ?? Object.keys(options).at(-1);
    const path = findCommand(this.commands(), name);
    const option = path.at(-1)?.options?.find((candidate) => candidate.name === focus);
    if (!option) throw new Error(`/${name} has no option "${focus}".`);
    const suggests = option.type === ApplicationCommandOptionType.String ? 'string' : 'number';
    const data = invocationJson(path, options, this.channel, focus);
    return this.#send({ type: InteractionType.ApplicationCommandAutocomplete, suggests }, data);
  }

  /** Clicks the first button with this label, emoji name or custom id. */
  click(message: Message, button: string | RegExp): Exchange {
    return this.forge(message, findControl(message, button, true).custom_id ?? '');
  }

  /** Picks option values, or `User`s, in the select with this placeholder or custom id. */
  select(message: Message, select: string | RegExp, picked: readonly (string | User)[]): Exchange {
    const data = selectionJson(findControl(message, select, false), picked, this.channel);
    return this.#use(message, data);
  }

  /** Sends any custom id as a click (or with `values`, a pick), though the message lacks it. */
  forge(message: Message, customId: string, values?: readonly string[]): Exchange {
    const component_type = values ? ComponentType.StringSelect : ComponentType.Button;
    return this.#use(message, { component_type, custom_id: customId, values });
  }

  /**
   * Submits the modal that `opener` got: values by custom id, or one text for its first field. A
   * field left out keeps its prefilled text or default options, and `''` or `[]` clears it.
   */
  submit(opener: Exchange, values: FieldValues | string = {}): Exchange {
    const { acknowledgement, origin } = opener;
    if (acknowledgement?.kind !== 'modal')
      throw new Error('No modal is open: await modal() first.');
    const data = submissionJson(acknowledgement.modal, values);
    const source = this.#world.posts.get(origin.sourceId ?? '')?.message;
    return this.#send({ type: InteractionType.ModalSubmit, sourceId: source?.id }, data, source);
  }

  /** What this user sees in the channel now, oldest first. */
  messages(): Message[] {
    return this.#world.messagesIn(this.channel, this.user);
  }

  /** The commands that are registered for this channel. */
  commands(): Command[] {
    return this.#world.commandsIn(this.channel, this.user);
  }

  #use(message: Message, data: object): Exchange {
    const hidden = message.privateTo !== null && message.privateTo !== this.user.id;
    if (hidden || message.channel_id !== this.channel.id) {
      throw new Error(`${this.user.name} cannot see that message here.`);
    }
    const type = InteractionType.MessageComponent;
    return this.#send({ type, sourceId: message.id }, data, message);
  }

  #send(
    about: Omit<Origin, 'id' | 'user' | 'channel' | 'installer'>,
    data: object,
    source?: Message,
  ): Exchange {
    const { user, channel } = this;
    const { gateway, exchanges, settings } = this.#world;
    const installer =
      source?.interaction_metadata?.authorizing_integration_owners[USER_INSTALL] ?? user.id;
    const isTap = [InteractionType.MessageComponent, InteractionType.ModalSubmit].includes(
      about.type,
    );
    const id = this.#world.nextInteractionId(user, isTap ? this.#tapGapMs : undefined);
    const origin = { ...about, id, user, channel, installer };
    const token = randomUUID();
    const deliver = (): void =>
      gateway.send(
        'INTERACTION_CREATE',
        interactionJson(origin, token, data, source),
        channel.guildId,
      );
    const exchange = new Exchange(origin, token, settings, deliver);
    exchanges.set(token, exchange);
    deliver();
    return exchange;
  }
}
