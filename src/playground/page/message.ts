import {
  type APIButtonComponent,
  type APISelectMenuComponent,
  ButtonStyle,
  ComponentType,
} from 'discord-api-types/v10';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { LOADING, type Message, type Row } from '../discord/shapes.js';
import { PLAYERS } from '../protocol.js';
import { act } from './connection.js';
import { embed, looseFiles } from './embed.js';
import { emoji, isJumbo, withEmoji } from './emoji.js';
import { avatar, icon } from './icons.js';
import { link, markdown } from './markdown.js';
import './select-menu.js';
import type { Menu } from './select-menu.js';
import { state } from './state.js';
import { formatTime } from './time.js';

function button(shown: APIButtonComponent, message: string): unknown {
  if (shown.style === ButtonStyle.Premium) return nothing;
  const face = html`${shown.emoji ? emoji(shown.emoji) : nothing}${
    shown.label ? html`<span>${withEmoji(shown.label)}</span>` : nothing
  }`;
  if (shown.style === ButtonStyle.Link) {
    const whole = html`<span class="button">${face}${icon('out')}</span>`;
    return shown.disabled ? whole : link(shown.url, whole);
  }
  const control = html`<button type="button" class="button ${ButtonStyle[shown.style].toLowerCase()}"
    ?disabled=${shown.disabled}
    @click=${() => act({ kind: 'click', message, control: shown.custom_id })}>${face}</button>`;
  // Lit would reuse the element for whichever button takes its place, and the focus would go with it.
  return keyed(`${shown.emoji?.name} ${shown.label}`, control);
}

function select(shown: APISelectMenuComponent, message: string): TemplateResult {
  const preset = 'default_values' in shown ? shown.default_values?.map(({ id }) => id) : [];
  const members = PLAYERS.map(({ id, name }) => ({
    label: name,
    value: id,
    default: preset?.includes(id),
  }));
  const menu: Menu = {
    placeholder: shown.placeholder ?? 'Make a selection',
    options: shown.type === ComponentType.StringSelect ? shown.options : members,
    least: shown.min_values ?? 1,
    most: shown.max_values ?? 1,
    disabled: Boolean(shown.disabled),
    onPick: (picked) => act({ kind: 'select', message, control: shown.custom_id, picked }),
  };
  return html`<select-menu .menu=${menu}></select-menu>`;
}

function row({ components = [] }: Row, message: string): TemplateResult {
  return html`<div class="row">${components.map((control) =>
    control.type === ComponentType.Button
      ? button(control, message)
      : select(control as APISelectMenuComponent, message),
  )}</div>`;
}

function cause({ interaction_metadata: interaction }: Message): unknown {
  if (!interaction?.name) return nothing;
  const { user, name } = interaction;
  const player = user.global_name ?? user.username;
  return html`<div class="cause">
    ${avatar(user.id, player)} <b>${player}</b> used <span class="mention">/${name}</span>
  </div>`;
}

function body(shown: Message): unknown {
  const { content, flags, author } = shown;
  if (flags & LOADING) {
    return html`<div class="thinking"><span class="dots"></span>${author.global_name} is thinking…</div>`;
  }
  const edited = shown.edited_timestamp ? html` <small class="edited">(edited)</small>` : nothing;
  return [
    content
      ? html`<div class="text ${isJumbo(content) ? 'jumbo' : ''}">${markdown(content.trim())}${edited}</div>`
      : nothing,
    looseFiles(shown),
    shown.embeds.map((one) => embed(one, shown)),
    shown.components.map((one) => row(one, shown.id)),
  ];
}

function privacy({ id, privateTo }: Message): unknown {
  if (!privateTo) return nothing;
  return html`<div class="privacy">${icon('eye')} Only you can see this •
    <button type="button" @click=${() => act({ kind: 'dismiss', message: id })}>Dismiss message</button>
  </div>`;
}

export function message(shown: Message): TemplateResult {
  const { player, language } = state.switches;
  const tint = shown.privateTo ? 'private' : shown.pings.includes(player) ? 'pinged' : '';
  return html`<article class="message ${tint}" data-id=${shown.id} tabindex="-1">
    ${cause(shown)}
    <img class="avatar" src="/logo.svg" alt="" />
    <div class="said">
      <div class="byline">
        <b>${shown.author.global_name}</b> <span class="tag">APP</span>
        <time>${formatTime(new Date(shown.timestamp), 't', language)}</time>
      </div>
      ${body(shown)}${privacy(shown)}
    </div>
  </article>`;
}
