import { html, type LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { BOT } from '../discord/cast.js';
import { act } from './connection.js';
import { type Filling, formPart } from './fields.js';
import { icon } from './icons.js';
import { state, update } from './state.js';

let filling: Filling & { readonly opener?: string } = { picks: {}, tried: false };

function submit(event: SubmitEvent, opener: string): void {
  const form = event.target as HTMLFormElement;
  const missing = form.querySelector<HTMLElement>('[data-missing] button');
  if (missing) {
    event.preventDefault();
    filling.tried = true;
    update();
    missing.focus();
    return;
  }
  const texts = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  void act({ kind: 'submit', opener, fields: { ...Object.fromEntries(texts), ...filling.picks } });
}

/** Lit hands over the element before it is in the document, and its selects are drawn later still. */
function open(element: Element | undefined): void {
  queueMicrotask(async () => {
    const dialog = element as HTMLDialogElement | undefined;
    if (!dialog?.isConnected) return;
    dialog.showModal();
    await dialog.querySelector<LitElement>('select-menu')?.updateComplete;
    dialog
      .querySelector<HTMLElement>('.field :is(input, textarea, button)')
      ?.focus({ preventScroll: true });
  });
}

function cancel({ target }: Event): void {
  (target as Element).closest('dialog')?.close();
}

export function modal(): unknown {
  if (!state.form) return nothing;
  const { opener, modal: shown } = state.form;
  if (filling.opener !== opener) filling = { opener, picks: {}, tried: false };
  const closed = (): void => {
    if (state.form?.opener === opener) update({ form: undefined });
  };
  const dialog: TemplateResult = html`<dialog aria-labelledby="modal-title" ${ref(open)} @close=${closed}>
    <form method="dialog" @submit=${(event: SubmitEvent) => submit(event, opener)}>
      <div class="form-head">
        <img class="avatar" src="/logo.svg" alt="" /><h2 id="modal-title">${shown.title}</h2>
        <button type="button" aria-label="Close" @click=${cancel}>${icon('close')}</button>
      </div>
      <div class="form-body">
        <small class="caution">Your answers go to <b>${BOT.name}</b>. Keep passwords out of them.</small>
        ${shown.components.map((part) => formPart(part, filling))}
      </div>
      <div class="row">
        <button type="button" class="button" @click=${cancel}>Cancel</button>
        <button class="button primary">Submit</button>
      </div>
    </form>
  </dialog>`;
  return keyed(opener, dialog);
}
