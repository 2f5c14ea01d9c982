import type { InteractionType } from 'discord-api-types/v10';
import { append } from './bounded.js';
import type { Channel, User } from './cast.js';
import { Changes } from './changes.js';
import type { Settings } from './options.js';
import { Rejection } from './rest/errors.js';
import type { Choice, Message, Modal } from './shapes.js';

const RECORDS_KEPT = 100;

export interface Origin {
  readonly id: string;
  readonly type: InteractionType;
  readonly user: User;
  readonly channel: Channel;
  /** The id of the user whose install, if any, lets the application be here. */
  readonly installer: string;
  readonly commandName?: string;
  /** The message whose component led here. */
  readonly sourceId?: string;
  /** The kind of value that an autocomplete asks for. */
  readonly suggests?: 'string' | 'number';
}

export type Acknowledgement =
  | { readonly kind: 'message' | 'update' | 'deferred'; readonly message: Message }
  | { readonly kind: 'deferredUpdate'; readonly message?: undefined }
  | { readonly kind: 'modal'; readonly modal: Modal; readonly message?: undefined }
  | { readonly kind: 'choices'; readonly choices: Choice[]; readonly message?: undefined };

/**
 * One interaction, already sent, and all that the bot does about it. The methods wait, and reject
 * with the cause if the deadline passes unacknowledged. Nothing rejects unless it is asked for.
 */
export class Exchange {
  readonly id: string;
  readonly token: string;
  readonly origin: Origin;
  acknowledgement: Acknowledgement | undefined;
  /** Set while a slow callback keeps any other from being taken. */
  isBeingAnswered = false;
  /** Real milliseconds from sending to the acknowledgement. */
  latencyMs: number | undefined;
  /** The first reply after each edit of it. */
  readonly edits: Message[] = [];
  readonly followUps: Message[] = [];
  /** Why the stand-in refused the latest payload that it refused. */
  problems: readonly string[] = [];
  /** Delivers the very same event once more. */
  readonly repeat: () => void;
  readonly #settings: Settings;
  readonly #createdAt: number;
  readonly #sentAt = performance.now();
  readonly #changes = new Changes();

  constructor(origin: Origin, token: string, settings: Settings, deliver: () => void) {
    this.id = origin.id;
    this.token = token;
    this.origin = origin;
    this.repeat = deliver;
    this.#settings = settings;
    this.#createdAt = settings.now();
  }

  /** The bot's first response, of whatever kind. */
  acknowledged(): Promise<Acknowledgement> {
    return this.#until(() => this.acknowledgement, 'an acknowledgement');
  }

  /** What the user gets to read: the reply or update, or after a deferral whatever comes next. */
  async message(): Promise<Message> {
    const first = await this.acknowledged();
    if (first.kind === 'message' || first.kind === 'update') return first.message;
    if (first.kind === 'modal' || first.kind === 'choices') throw unexpected('a message', first);
    return this.#until(() => this.edits[0] ?? this.followUps[0], 'a deferred message');
  }

  async modal(): Promise<Modal> {
    const first = await this.acknowledged();
    if (first.kind !== 'modal') throw unexpected('a modal', first);
    return first.modal;
  }

  async choices(): Promise<Choice[]> {
    const first = await this.acknowledged();
    if (first.kind !== 'choices') throw unexpected('choices', first);
    return first.choices;
  }

  /** The first reply after its edit of this index. */
  edit(index = 0): Promise<Message> {
    return this.#until(() => this.edits[index], `edit ${index}`);
  }

  followUp(index = 0): Promise<Message> {
    return this.#until(() => this.followUps[index], `follow-up ${index}`);
  }

  get age(): number {
    return this.#settings.now() - this.#createdAt;
  }

  get missed(): boolean {
    return !this.acknowledgement && this.age > this.#settings.deadlineMs;
  }

  /** The message that `@original` stands for. */
  get originalId(): string | undefined {
    const first = this.acknowledgement;
    return first?.kind === 'deferredUpdate' ? this.origin.sourceId : first?.message?.id;
  }

  /** Is called by a route when the bot's acknowledgement arrives. */
  accept(acknowledgement: Acknowledgement): void {
    this.acknowledgement = acknowledgement;
    this.latencyMs = performance.now() - this.#sentAt;
    this.#changes.announce();
  }

  /** Is called by a route when the bot edits its reply or follows it up. */
  record(list: 'edits' | 'followUps', message: Message): void {
    append(this[list], message, RECORDS_KEPT);
    this.#changes.announce();
  }

  /**
   * Runs a route's step, and remembers why it refused a payload, so that a failed wait can give the
   * reason.
   */
  noting<T>(step: () => T): T {
    try {
      return step();
    } catch (error) {
      if (error instanceof Rejection) this.problems = error.problems;
      throw error;
    }
  }

  async #until<T>(look: () => T, what: string): Promise<NonNullable<T>> {
    const inTime = (): T => {
      if (this.missed) throw new Error('The application did not respond.');
      return look();
    };
    try {
      return await this.#changes.until(inTime, what, this.#settings.patienceMs);
    } catch (error) {
      if (this.problems.length === 0) throw error;
      throw new Error(`${(error as Error).message} Refused: ${this.problems.join('; ')}`);
    }
  }
}

function unexpected(wanted: string, got: Acknowledgement): Error {
  return new Error(`Expected ${wanted}, but the bot answered ${JSON.stringify(got)}`);
}
