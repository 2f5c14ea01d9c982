import { html, nothing, render, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { DM, GROUP_DM, playerOf } from '../protocol.js';
import { composer } from './composer.js';
import { followAddress, watch } from './connection.js';
import { keepFocus, rememberFocus } from './focus.js';
import { example, home, instructions } from './guide.js';
import { icon } from './icons.js';
import { message } from './message.js';
import { modal } from './modal.js';
import { currentPlace, header, sidebar } from './sidebar.js';
import { inChannel, state, update, updates } from './state.js';
import { noticeUnread, unreadCue } from './unread.js';

const RELATIVE_TIME_REFRESH_MS = 20_000;

function status(): string {
  if (!state.connected) return 'The playground has stopped. Waiting for it to come back…';
  return state.view && !state.view.ready ? 'Waiting for the bot to connect…' : '';
}

function advice(): unknown {
  const player = playerOf(state.switches.player);
  return state.switches.place === GROUP_DM && player.installed === false
    ? `${player.name} has not installed the bot, and plays here by the buttons of others’ games.`
    : html`Try ${example('/start')} or ${example('/help')}.`;
}

function channel(): TemplateResult {
  const place = currentPlace();
  const name = place.key === GROUP_DM ? place.name : `${place.key === DM ? '@' : '#'}${place.name}`;
  const { view, pending, error } = state;
  return html`<div class="scroller" role="log" aria-label="Messages" tabindex="0"
      aria-busy=${!view?.ready || pending > 0} @scroll=${noticeUnread}>
      <div>
        <div class="welcome">
          ${icon(place.icon)}
          <h2>${place.key === DM ? place.name : `Welcome to ${name}!`}</h2>
          <p>${advice()}</p>
        </div>
        ${repeat(view?.messages ?? [], ({ id }) => id, message)}
      </div>
    </div>
    ${unreadCue()}
    <div class="notice" role="status">${status()}</div>
    <div class="notice error" role="alert">${error}</div>
    ${composer(name)}`;
}

function closeDrawer(): void {
  if (!state.drawerOpen) return;
  update({ drawerOpen: false });
  document.getElementById('drawer')?.focus();
}

function draw(): void {
  const { place, theme } = state.switches;
  document.documentElement.dataset.theme = theme;
  const guide = (): unknown =>
    html`<div class="reader">${place === 'home' ? home() : instructions()}</div>`;
  render(
    html`${sidebar()}
      ${state.drawerOpen ? html`<div class="shade" @click=${closeDrawer}></div>` : nothing}
      <main>${header()}${inChannel() ? channel() : guide()}</main>
      ${modal()}`,
    document.body,
  );
  keepFocus();
  noticeUnread();
}

updates.addEventListener('update', draw);
addEventListener('focusin', rememberFocus);
addEventListener('popstate', followAddress);
addEventListener('keydown', ({ key }) => key === 'Escape' && closeDrawer());
document.addEventListener('visibilitychange', watch);
setInterval(draw, RELATIVE_TIME_REFRESH_MS);
followAddress();
