import { GENERAL } from '../discord/cast.js';
import type { Action, Outcome, View, Who } from '../protocol.js';
import {
  addressWith,
  inChannel,
  type Switches,
  state,
  switchesInAddress,
  update,
} from './state.js';

const UNREACHABLE = 'The playground has stopped. Start it again with npm start.';

let stream: EventSource | undefined;

function whoQuery(): string {
  const { place, player, language, server } = state.switches;
  const who: Who = {
    player,
    channel: inChannel() ? place : (GENERAL.name ?? ''),
    language,
    serverLanguage: server === 'same' ? language : server,
  };
  return String(new URLSearchParams({ ...who }));
}

function newer(view: View | undefined): View | undefined {
  return view && view.serial > (state.view?.serial ?? 0) ? view : state.view;
}

/**
 * Subscribes to the stream of views. A hidden tab closes its stream, because a browser allows only
 * six connections to one address.
 */
export function watch(): void {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource(`/view?${whoQuery()}`);
  stream.onmessage = ({ data }) => {
    const error = state.error === UNREACHABLE ? undefined : state.error;
    update({ view: newer(JSON.parse(data)), connected: true, error });
  };
  stream.onerror = () => update({ connected: false });
}

export function followAddress(): void {
  const switches = switchesInAddress();
  const moved = switches.place !== state.switches.place;
  const same = !moved && switches.player === state.switches.player;
  update({
    switches,
    view: same ? state.view : undefined,
    error: undefined,
    form: undefined,
    drawerOpen: state.drawerOpen && !moved,
  });
  watch();
}

export function flip(changes: Partial<Switches>): void {
  history[changes.place ? 'pushState' : 'replaceState'](null, '', addressWith(changes));
  followAddress();
}

export async function ask(action: Action): Promise<Outcome> {
  try {
    const body = JSON.stringify(action);
    return await (await fetch(`/act?${whoQuery()}`, { method: 'POST', body })).json();
  } catch {
    return { error: UNREACHABLE };
  }
}

/** Sends an action and shows what comes of it. Resolves to whether it was answered. */
export async function act(action: Action): Promise<boolean> {
  const asker = whoQuery();
  update({ pending: state.pending + 1, error: undefined });
  const { error, form, view } = await ask(action);
  const shown = asker === whoQuery() ? { error, form: form ?? state.form, view: newer(view) } : {};
  update({ ...shown, pending: state.pending - 1 });
  return !error;
}
