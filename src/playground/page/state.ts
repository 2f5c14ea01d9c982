import { Locale } from 'discord-api-types/v10';
import { PLAYER_1 } from '../discord/cast.js';
import { DM, GROUP_DM, type Outcome, PLAYERS, SERVER_CHANNELS, type View } from '../protocol.js';

function ownName(locale: string): string {
  const name = new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;
  return name.charAt(0).toLocaleUpperCase(locale) + name.slice(1);
}

/** Every language that Discord's client has, whether or not the bot has it. The default is first. */
export const LANGUAGES: Readonly<Record<string, string>> = Object.fromEntries(
  [Locale.EnglishUS, ...Object.values(Locale).sort()].map((locale) => [locale, ownName(locale)]),
);

/** What each switch may be set to, its default first. They live in the address. */
const SWITCHES = {
  place: ['home', 'instructions', DM, GROUP_DM, ...SERVER_CHANNELS.map(({ name = '' }) => name)],
  player: [PLAYER_1.id, ...PLAYERS.map(({ id }) => id)],
  language: Object.keys(LANGUAGES),
  server: ['same', ...Object.keys(LANGUAGES)],
  theme: [matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark', 'dark', 'light'],
};

export type Switches = Record<keyof typeof SWITCHES, string>;

interface State {
  switches: Switches;
  /** Undefined until the first view of this place arrives. */
  view: View | undefined;
  connected: boolean;
  /** Actions that await the bot's answer. */
  pending: number;
  error: string | undefined;
  form: Outcome['form'];
  drawerOpen: boolean;
  /** Whether a message has arrived below the part of the channel that is in view. */
  unread: boolean;
}

export function switchesInAddress(): Switches {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(
    Object.entries(SWITCHES).map(([name, allowed]) => [
      name,
      allowed.find((value) => value === query.get(name)) ?? allowed[0],
    ]),
  ) as Switches;
}

export function addressWith(changes: Partial<Switches>): string {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) query.set(name, value);
  return `?${query}`;
}

export const state: State = {
  switches: switchesInAddress(),
  view: undefined,
  connected: true,
  pending: 0,
  error: undefined,
  form: undefined,
  drawerOpen: false,
  unread: false,
};

export const updates = new EventTarget();

export function update(changes: Partial<State> = {}): void {
  Object.assign(state, changes);
  updates.dispatchEvent(new Event('update'));
}

export function inChannel(): boolean {
  return !['home', 'instructions'].includes(state.switches.place);
}
