import { html, type TemplateResult } from 'lit';
import { BOT, GROUP } from '../discord/cast.js';
import {
  DM,
  GROUP_DM,
  MOMENTS,
  type Moment,
  PLAYERS,
  playerOf,
  SERVER_CHANNELS,
  type View,
} from '../protocol.js';
import { act, flip } from './connection.js';
import { avatar, type IconName, icon } from './icons.js';
import { addressWith, LANGUAGES, type Switches, state, update } from './state.js';

interface Place {
  readonly key: string;
  readonly name: string;
  readonly icon: IconName;
}

const PAGES: Place[] = [
  { key: 'home', name: 'Home', icon: 'home' },
  { key: 'instructions', name: 'Instructions', icon: 'book' },
];
const CHANNELS = SERVER_CHANNELS.map(
  ({ name = '', parentId }): Place => ({ key: name, name, icon: parentId ? 'thread' : 'hash' }),
);
const DIRECT: Place = { key: DM, name: BOT.name, icon: 'at' };
const FRIENDS: Place = { key: GROUP_DM, name: GROUP.name ?? '', icon: 'group' };

export function currentPlace(): Place {
  return [...PAGES, ...CHANNELS, FRIENDS].find(({ key }) => key === state.switches.place) ?? DIRECT;
}

export function visit(place: string): void {
  update({ drawerOpen: false });
  flip({ place });
  // On a phone, focus in the box would raise the keyboard over the channel.
  const box = matchMedia('(hover: hover)').matches && document.getElementById('command');
  (box || document.querySelector('h1'))?.focus();
}

export function placeLink(place: string, label: unknown, kind: string): TemplateResult {
  const go = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(place);
  };
  return html`<a class=${kind} href=${addressWith({ place })} @click=${go}
    aria-current=${place === state.switches.place ? 'page' : 'false'}>${label}</a>`;
}

function entry(place: Place): TemplateResult {
  return placeLink(place.key, html`${icon(place.icon)}${place.name}`, `place ${place.icon}`);
}

function choice(name: keyof Switches, label: string, options: Record<string, string>): unknown {
  const change = ({ target }: Event): void => flip({ [name]: (target as HTMLSelectElement).value });
  return html`<label for="switch-${name}">${label}</label>
    <select id="switch-${name}" @change=${change}>
      ${Object.entries(options).map(
        ([value, text]) =>
          html`<option value=${value} .selected=${value === state.switches[name]}>${text}</option>`,
      )}
    </select>`;
}

function skipButton(to: Moment): TemplateResult {
  const skip = ({ detail: clicks }: MouseEvent): void => {
    // The clock cannot be put back, so a double click skips only once.
    if (clicks > 1) return;
    // On a phone, the drawer would hide what the skip brings.
    update({ drawerOpen: false });
    void act({ kind: 'skip', to });
  };
  return html`<button type="button" class="button secondary" @click=${skip}>Next ${to}</button>`;
}

function lagSwitch(): TemplateResult {
  const on = Boolean(state.view?.lag);
  return html`<label for="switch-lag">Lag</label>
    <button type="button" id="switch-lag" role="switch" aria-checked=${on}
      @click=${() => act({ kind: 'lag', on: !on })}>${on ? '150 to 400 ms' : 'Off'}</button>`;
}

function roleList({ name, holders }: View['roles'][number]): TemplateResult {
  const members = holders.map(playerOf);
  return html`<div class="category">Role: ${name}</div>
    ${members.map((each) => html`<div class="holder">${avatar(each.id, each.name)}${each.name}</div>`)}
    ${members.length === 0 ? html`<div class="holder">Nobody</div>` : ''}`;
}

export function sidebar(): TemplateResult {
  const players = Object.fromEntries(PLAYERS.map(({ id, name }) => [id, name]));
  return html`<aside id="sidebar" class=${state.drawerOpen ? 'open' : ''} aria-label="Sidebar">
    <div class="bar"><img class="avatar" src="/logo.svg" alt="" /><b>Playground</b></div>
    <nav aria-label="Channels">
      ${PAGES.map(entry)}
      <div class="category">Text channels</div>
      ${CHANNELS.map(entry)}
      <div class="category">Direct messages</div>
      ${[DIRECT, FRIENDS].map(entry)}
      ${state.view?.roles.map(roleList)}
    </nav>
    <div class="switches">
      ${choice('player', 'Player', players)}
      ${choice('language', 'Language', LANGUAGES)}
      ${choice('server', 'Server language', { same: 'The player’s', ...LANGUAGES })}
      ${choice('theme', 'Theme', { dark: 'Dark', light: 'Light' })}
      ${lagSwitch()}
      <span>Clock</span>
      <div class="skips">${MOMENTS.map(skipButton)}</div>
    </div>
  </aside>`;
}

export function header(): TemplateResult {
  const place = currentPlace();
  const { id, name } = playerOf(state.switches.player);
  const toggle = (): void => {
    update({ drawerOpen: !state.drawerOpen });
    document.querySelector<HTMLElement>('nav [aria-current=page]')?.focus();
  };
  return html`<header class="bar">
    <button type="button" id="drawer" aria-label="Channels and switches" aria-controls="sidebar"
      aria-expanded=${state.drawerOpen} @click=${toggle}>${icon('menu')}</button>
    ${icon(place.icon)}<h1 tabindex="-1">${place.name}</h1>
    <span class="playing">${avatar(id, name)}${name}</span>
  </header>`;
}
