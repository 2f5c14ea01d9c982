import { LRUCache } from 'lru-cache';
import { settleContestHere } from '../play/contests.js';
import { placeOf } from '../play/context.js';
import { recordPresence } from '../play/presence.js';
import { refreshName } from '../play/refresh-name.js';
import { readSettings } from '../play/settings.js';
import { parseId } from '../views/ids/custom-ids.js';
import { MOST_OPTIONS } from '../views/kit/controls.js';
import type { Message } from '../views/kit/message.js';
import { replyPrivately, settlePrivately } from './answers.js';
import type { Command, Handlers } from './command.js';
import { createDoubleTaps } from './double-taps.js';
import type { Incoming, Input } from './incoming.js';
import type { Dispatch, Reply } from './reply.js';
import { DEFAULT_SETTINGS, makeRequest, type Request, type RequestParts } from './request.js';

/**
 * Events are remembered so that one delivered twice is answered once. The store, not this cache,
 * keeps a repeat from counting twice.
 */
const EVENTS_REMEMBERED = 20_000;

export interface Wiring extends RequestParts {
  readonly commands: readonly Command[];
  /** Whether the database's disk or file is at fault, so that nothing was saved. */
  readonly isStorageFault: (error: unknown) => boolean;
  readonly report: (error: unknown, incoming: Incoming) => void;
}

type Handler = (request: Request, ...values: unknown[]) => Reply;

function createRouter(commands: readonly Command[]): (request: Request, input: Input) => Reply {
  const byName = new Map(commands.map((command) => [command.definition.name, command]));
  const handlers: Handlers = Object.assign({}, ...commands.map(({ actions }) => actions));

  return (request, input) => {
    if (input.kind === 'autocomplete') {
      const names = byName.get(input.name)?.suggest?.(request, input.typed) ?? [];
      const choices = names.slice(0, MOST_OPTIONS).map((name) => ({ name, value: name }));
      return { kind: 'suggestions', choices };
    }
    if (input.kind === 'command') {
      return (
        byName.get(input.name)?.run(request) ??
        replyPrivately({ content: request.own.t('refused.old-command') })
      );
    }
    const id = parseId(input.customId);
    const handler = id && (handlers[id.action] as Handler | undefined);
    return (
      handler?.(request, ...(id?.values ?? [])) ??
      replyPrivately({ content: request.own.t('refused.old-button') })
    );
  };
}

/** Acknowledges a tap, and shows nothing. */
const IGNORED: Reply = {
  kind: 'deferral',
  becomes: 'update',
  pending: Promise.resolve({ message: null }),
};

/** Makes the function that answers every interaction. No other code needs to catch a fault. */
export function createDispatch(wiring: Wiring): Dispatch {
  const route = createRouter(wiring.commands);
  const seen = new LRUCache<string, true>({ max: EVENTS_REMEMBERED });
  const doubleTaps = createDoubleTaps();

  function refuse(incoming: Incoming, message: Message): Reply {
    doubleTaps.forget(incoming);
    return incoming.input.kind === 'autocomplete'
      ? { kind: 'suggestions', choices: [] }
      : replyPrivately(message);
  }

  function answer(incoming: Incoming): Reply {
    let settings = DEFAULT_SETTINGS;
    const apologise = (error: unknown): Message => {
      wiring.report(error, incoming);
      doubleTaps.forget(incoming);
      const { t } = makeRequest(wiring, incoming, settings).own;
      return { content: t(wiring.isStorageFault(error) ? 'fault.notSaved' : 'fault.unexpected') };
    };
    try {
      const place = placeOf(incoming);
      settings = readSettings(wiring.services, incoming.user.id, place);
      const request = makeRequest(wiring, incoming, settings);
      if (incoming.isLate) return refuse(incoming, { content: request.own.t('refused.busy') });
      recordPresence(wiring.services, place);
      refreshName(request.context);
      settleContestHere(request.context);
      const reply = route(request, incoming.input);
      if (reply.kind === 'modal') doubleTaps.forget(incoming);
      if (reply.kind !== 'deferral') return reply;
      const pending = reply.pending.catch((error) =>
        settlePrivately(reply.becomes, apologise(error)),
      );
      return { ...reply, pending };
    } catch (error) {
      return refuse(incoming, apologise(error));
    }
  }

  return (incoming) => {
    if (seen.has(incoming.id)) return null;
    seen.set(incoming.id, true);
    return doubleTaps.isSecond(incoming) ? IGNORED : answer(incoming);
  };
}
