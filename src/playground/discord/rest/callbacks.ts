import { InteractionResponseType as Callback, InteractionType } from 'discord-api-types/v10';
import { checkChoices } from '../checks/choices.js';
import type { MessageBody } from '../checks/message.js';
import { checkModalAcceptance } from '../checks/modal.js';
import type { Acknowledgement, Exchange, Origin } from '../exchange.js';
import { type Choice, EPHEMERAL, LOADING, type Modal } from '../shapes.js';
import type { World } from '../world.js';
import { type Answer, Rejection, rejectAny } from './errors.js';
import { blankPost, postAt, privacyOf, unreadable, write } from './posts.js';
import type { Call, LoggedRequest, Route } from './route.js';

function suitedCallbacks({ type, sourceId }: Origin): Callback[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) {
    return [Callback.ApplicationCommandAutocompleteResult];
  }
  return [
    Callback.ChannelMessageWithSource,
    Callback.DeferredChannelMessageWithSource,
    ...(sourceId ? [Callback.DeferredMessageUpdate, Callback.UpdateMessage] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Callback.Modal]),
  ];
}

/** A phone shows a form as it first had it under that id, whatever has been sent since. */
function cachedModal({ modals }: World, { user }: Origin, modal: Modal): Modal {
  const key = `${user.id} ${modal.custom_id}`;
  if (!modals.has(key)) modals.set(key, modal);
  return modals.get(key) ?? modal;
}

function acknowledge(world: World, exchange: Exchange, call: Call): Acknowledgement {
  const { type, data } = (call.json ?? {}) as { type: Callback; data?: unknown };
  const { origin } = exchange;
  const { checks } = world.settings;
  if (!suitedCallbacks(origin).includes(type)) {
    rejectAny([`type: callback ${type} does not suit an interaction of type ${origin.type}`]);
  }
  switch (type) {
    case Callback.ChannelMessageWithSource: {
      const blank = blankPost(world, exchange, privacyOf(data));
      return { kind: 'message', message: write(world, blank, data, call) };
    }
    case Callback.DeferredChannelMessageWithSource: {
      const flags = (data as MessageBody | undefined)?.flags ?? 0;
      if (flags & ~EPHEMERAL) rejectAny(['flags: a deferral takes no flag but ephemeral']);
      const blank = blankPost(world, exchange, flags | LOADING);
      world.posts.set(blank.message.id, blank);
      return { kind: 'deferred', message: blank.message };
    }
    case Callback.UpdateMessage: {
      const source = postAt(world, origin.sourceId);
      return { kind: 'update', message: write(world, source, data ?? {}, call) };
    }
    case Callback.DeferredMessageUpdate:
      return { kind: 'deferredUpdate' };
    case Callback.Modal:
      if (checks) {
        rejectAny(checkModalAcceptance(data, world.emojis));
        call.complain(unreadable(world, data as MessageBody));
      }
      return { kind: 'modal', modal: cachedModal(world, origin, data as Modal) };
    default:
      if (checks) rejectAny(checkChoices(data, origin.suggests));
      return { kind: 'choices', choices: (data as { choices?: Choice[] }).choices ?? [] };
  }
}

/** The body that `with_response=true` asks for. */
function responseJson(world: World, exchange: Exchange, type: Callback): object {
  const { id, origin, originalId } = exchange;
  const message = world.posts.get(originalId ?? '')?.message;
  // The documentation promises the message for these two types alone.
  const whole = type === Callback.ChannelMessageWithSource || type === Callback.UpdateMessage;
  const about = message && {
    response_message_id: message.id,
    response_message_loading: Boolean(message.flags & LOADING),
    response_message_ephemeral: Boolean(message.flags & EPHEMERAL),
  };
  return {
    interaction: { id, type: origin.type, ...about },
    resource: { type, message: whole ? message : undefined },
  };
}

function answer(world: World, call: Call): Answer {
  const exchange = world.exchanges.get(call.params.token ?? '');
  if (!exchange || exchange.id !== call.params.id) throw new Rejection(10062);
  if (exchange.acknowledgement) throw new Rejection(40060);
  if (exchange.missed || exchange.isBeingAnswered) throw new Rejection(10062);
  const acknowledgement = exchange.noting(() => acknowledge(world, exchange, call));
  exchange.accept(acknowledgement);
  if (call.query.get('with_response') !== 'true') return { status: 204 };
  const { type } = call.json as { type: Callback };
  return { status: 200, body: responseJson(world, exchange, type) };
}

function exchangeOf(world: World, { path }: LoggedRequest): Exchange | undefined {
  return world.exchanges.get(path.split('/')[3] ?? '');
}

export function useUpAnswer(world: World, request: LoggedRequest): void {
  const exchange = exchangeOf(world, request);
  const { type, data } = request.body as { type: Callback; data?: unknown };
  const json =
    type === Callback.UpdateMessage
      ? { type: Callback.DeferredMessageUpdate }
      : { type: Callback.DeferredChannelMessageWithSource, data: { flags: privacyOf(data) } };
  exchange?.accept(acknowledge(world, exchange, { json } as Call));
}

export async function refuseRetriesDuring(
  world: World,
  request: LoggedRequest,
  stall: Promise<void> | undefined,
): Promise<void> {
  const exchange = exchangeOf(world, request);
  if (exchange) exchange.isBeingAnswered = true;
  await stall;
  if (exchange) exchange.isBeingAnswered = false;
}

export function callbackRoute(world: World): Route[] {
  const pattern = /^POST \/interactions\/(?<id>\d+)\/(?<token>[^/]+)\/callback$/;
  return [{ name: 'callback', pattern, open: true, answer: (call) => answer(world, call) }];
}
