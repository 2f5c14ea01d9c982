import { setTimeout as sleep } from 'node:timers/promises';
import { MessageFlags, InteractionResponseType as Type } from 'discord-api-types/v10';
import type { Incoming } from '../bot/incoming.js';
import type { Becomes } from '../bot/reply.js';
import type { Choice, Message, Modal } from '../views/kit/message.js';
import { acknowledge, type RetryPolicy } from './acknowledge.js';
import { isRefused } from './faults.js';
import { withOwnId } from './modal-id.js';
import type { Observer, Step } from './observer.js';
import type { Callback, Requests, Sent } from './requests.js';

/** Just after an acknowledgement whose answer was lost, Discord may not know its token yet. */
const TOKEN_DELAY_MS = 500;

const DEFERRALS: Readonly<Record<Becomes, Callback>> = {
  public: { type: Type.DeferredChannelMessageWithSource },
  private: { type: Type.DeferredChannelMessageWithSource, body: { flags: MessageFlags.Ephemeral } },
  update: { type: Type.DeferredMessageUpdate },
};

interface Responding extends RetryPolicy {
  readonly requests: Requests;
  readonly observer: Observer;
}

/** The requests that answer one interaction, in the order that Discord needs. Failures are logged. */
export class Response {
  readonly #parts: Responding;
  readonly #incoming: Incoming;
  readonly #cameAt: number;
  /** Set once the interaction's one acknowledgement is on its way, or has been used. */
  #acknowledged: Promise<Sent> | undefined;
  #wasRefused = false;
  /**
   * Whether the first answer is still a loading message. A follow-up would replace that, and be
   * seen by whoever sees it, even if it was meant to be private.
   */
  #isLoading = false;

  /** `cameAt` is when the interaction arrived, by `performance.now()`. */
  constructor(parts: Responding, incoming: Incoming, cameAt: number) {
    this.#parts = parts;
    this.#incoming = incoming;
    this.#cameAt = cameAt;
  }

  async showModal(modal: Modal): Promise<void> {
    await this.#acknowledge({ type: Type.Modal, body: withOwnId(modal, this.#incoming.id) });
  }

  async suggest(choices: readonly Choice[]): Promise<void> {
    await this.#acknowledge({ type: Type.ApplicationCommandAutocompleteResult, body: { choices } });
  }

  /** Tells Discord that the answer comes later, unless it has been told something already. */
  defer(becomes: Becomes): Promise<Sent> {
    if (!this.#acknowledged) {
      this.#isLoading = becomes !== 'update';
      this.#acknowledged = this.#acknowledge(DEFERRALS[becomes]).then(([sent]) => sent);
    }
    return this.#acknowledged;
  }

  /** Sends the first message. After a refusal it can be called again, with a plainer one. */
  async show(becomes: Becomes, message: Message): Promise<Sent> {
    if (this.#acknowledged) return this.#edit(await this.#acknowledged, message);
    const isUpdate = becomes === 'update';
    const payload = this.#parts.requests.payloadOf(message, isUpdate ? 'edit' : becomes);
    const type = isUpdate ? Type.UpdateMessage : Type.ChannelMessageWithSource;
    const whole = { type, ...payload };
    // A slow upload would be slow again, so the retry is a deferral, and the files follow in an
    // edit.
    const again = payload.files?.length ? DEFERRALS[becomes] : whole;
    const [sent, callback] = await this.#acknowledge(whole, again);
    const isTaken = isRefused(sent, 'acknowledged');
    if (!mayBeAcknowledged(sent) && !isRefused(sent, 'dead-token')) {
      this.#wasRefused = true;
      return sent;
    }
    this.#acknowledged = Promise.resolve(sent);
    // "Already acknowledged" means that another copy of the bot has answered, unless an earlier try
    // of ours was refused and used up the acknowledgement.
    if (isTaken ? !this.#wasRefused : sent.kind === 'sent' && callback === whole) return sent;
    this.#isLoading = !isUpdate;
    return this.#edit(sent, message, isTaken && becomes === 'private');
  }

  /** Whether follow-ups can be sent, now that the first message has been tried. */
  async takesFollowUps(becomes: Becomes): Promise<boolean> {
    // A tap whose update was refused can still be acknowledged without one.
    const sent = await (becomes === 'update' ? this.defer(becomes) : this.#acknowledged);
    return sent !== undefined && mayBeAcknowledged(sent) && !this.#isLoading;
  }

  async followUp(message: Message, isPrivate: boolean): Promise<Sent> {
    const { requests } = this.#parts;
    return this.#logged(
      'follow-up',
      await requests.followUp(this.#incoming.webhook, message, isPrivate),
    );
  }

  async #acknowledge(first: Callback, again?: Callback): Promise<[Sent, Callback]> {
    const { requests, observer } = this.#parts;
    const send = (callback: Callback): Promise<Sent> => requests.callBack(this.#incoming, callback);
    const [sent, callback] = await acknowledge(send, this.#parts, first, again);
    if (!this.#wasRefused) {
      observer.answered(this.#incoming.input.kind, (performance.now() - this.#cameAt) / 1000);
    }
    return [this.#logged('reply', sent), callback];
  }

  /** `mayBePublic` is set where the message is private, and Discord may not have made it so. */
  async #edit(acknowledged: Sent, message: Message, mayBePublic = false): Promise<Sent> {
    if (!mayBeAcknowledged(acknowledged)) return acknowledged;
    const { requests } = this.#parts;
    const { webhook } = this.#incoming;
    if (mayBePublic) {
      const original = await requests.fetchOriginal(webhook);
      if (original.kind !== 'sent' || !original.isPrivate) return acknowledged;
    }
    let sent = await requests.editByToken(webhook, message);
    if (acknowledged.kind === 'unknown' && isRefused(sent, 'dead-token')) {
      await sleep(TOKEN_DELAY_MS);
      sent = await requests.editByToken(webhook, message);
    }
    if (sent.kind === 'sent') this.#isLoading = false;
    return this.#logged('edit', sent);
  }

  #logged(step: Step, sent: Sent): Sent {
    if (sent.kind !== 'sent') this.#parts.observer.failed(step, sent.cause);
    return sent;
  }
}

function mayBeAcknowledged(sent: Sent): boolean {
  return sent.kind === 'sent' || sent.kind === 'unknown' || isRefused(sent, 'acknowledged');
}
