import { html, nothing } from 'lit';
import { icon } from './icons.js';
import { state, update } from './state.js';

/** A message counts as seen once this much of it is in view. */
const GLIMPSE_PX = 48;

/** Message ids rise, so the highest that has been in view stands for all before it. */
let seen = 0n;

function newest(): HTMLElement | null {
  return document.querySelector('.message:last-of-type');
}

export function noticeUnread(): void {
  const message = newest();
  const fold = document.querySelector('.scroller')?.getBoundingClientRect().bottom ?? 0;
  const id = BigInt(message?.dataset.id ?? 0);
  if (!message || message.getBoundingClientRect().top + GLIMPSE_PX < fold) seen = id;
  const unread = id > seen;
  if (unread !== state.unread) update({ unread });
}

function jump(): void {
  newest()?.focus({ preventScroll: true });
  document.querySelector('.scroller')?.scrollTo({ top: 0 });
}

export function unreadCue(): unknown {
  const cue = html`<button type="button" class="button primary" @click=${jump}>
    New messages${icon('chevron')}</button>`;
  return html`<div class="unread">${state.unread ? cue : nothing}</div>`;
}
