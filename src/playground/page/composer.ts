import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Choice, Definition } from '../discord/shapes.js';
import { describe, parseLine, runnable, valuesOf } from './command-line.js';
import { act, ask } from './connection.js';
import { withEmoji } from './emoji.js';
import { icon } from './icons.js';
import { state, update } from './state.js';
import { type Suggestion, suggest } from './suggestions.js';

const AUTOCOMPLETE_PAUSE_MS = 120;

/** `active` is -1 until an arrow key picks a suggestion, so that Enter sends what was typed. */
const box = { text: '', open: false, active: -1, offered: [] as readonly Choice[] };
let pause: number | undefined;

function commands(): Definition[] {
  return runnable(state.view?.commands ?? []).sort((a, b) => a.name.localeCompare(b.name));
}

function suggestions(): Suggestion[] {
  return box.open ? suggest(box.text, commands(), state.switches.language, box.offered) : [];
}

async function autocomplete(): Promise<void> {
  const { text } = box;
  const line = parseLine(text, commands());
  const entry = line?.entries.at(-1);
  if (!line || !entry?.option.autocomplete || text.length < entry.start) return;
  const focused = entry.option.name;
  const values = {
    ...valuesOf(line.entries, state.switches.language),
    [focused]: entry.text.trimStart(),
  };
  const { choices = [] } = await ask({
    kind: 'autocomplete',
    name: line.command.name,
    values,
    focused,
  });
  if (box.text !== text) return;
  Object.assign(box, { offered: choices, active: -1 });
  update();
}

/** Puts text in the command box and the cursor after it. */
export function compose(text: string): void {
  Object.assign(box, { text, open: true, active: -1, offered: [] });
  clearTimeout(pause);
  pause = setTimeout(autocomplete, AUTOCOMPLETE_PAUSE_MS);
  update({ error: undefined });
  document.getElementById('command')?.focus();
}

async function send(): Promise<void> {
  const text = box.text.trim();
  const line = parseLine(text, commands());
  const [completion] = suggestions();
  if (!line && completion) return compose(completion.line);
  if (!line || line.stray) {
    const error = line
      ? `/${line.command.name} has no option for "${line.stray}".`
      : 'That is no command here. Type / to see the commands.';
    return update({ error: text ? error : undefined });
  }
  compose('');
  document.querySelector('.scroller')?.scrollTo({ top: 0 });
  const values = valuesOf(line.entries, state.switches.language);
  const answered = await act({ kind: 'command', name: line.command.name, values });
  if (answered || box.text) return;
  Object.assign(box, { text, open: false });
  update();
}

function onKeyDown(event: KeyboardEvent): void {
  const shown = suggestions();
  if (event.isComposing || shown.length === 0) return;
  const tabbed = event.key === 'Tab' && !event.shiftKey;
  const taken = shown[tabbed ? Math.max(0, box.active) : box.active];
  if (event.key === 'ArrowDown') box.active = (box.active + 1) % shown.length;
  else if (event.key === 'ArrowUp') box.active = (box.active > 0 ? box.active : shown.length) - 1;
  else if (event.key === 'Escape') box.open = false;
  else if (taken && taken.line !== box.text && (tabbed || event.key === 'Enter'))
    compose(taken.line);
  else return;
  event.preventDefault();
  update();
  document.getElementById(`suggestion-${box.active}`)?.scrollIntoView({ block: 'nearest' });
}

function hint(): unknown {
  const line = box.open ? parseLine(box.text, commands()) : undefined;
  if (!line) return nothing;
  const entry = line.entries.at(-1);
  const option = entry && (entry.named || entry.text.trim()) ? entry.option : undefined;
  return html`<div class="hint"><b>${option?.name ?? `/${line.command.name}`}</b>
    ${describe(option ?? line.command, state.switches.language)}</div>`;
}

function listbox(shown: readonly Suggestion[]): TemplateResult {
  return html`<div id="suggestions" role="listbox" aria-label="Suggestions" ?hidden=${!shown.length}
    @mousedown=${(event: Event) => event.preventDefault()}>
    ${shown.map(
      ({ label, detail, line }, index) => html`<div role="option" id="suggestion-${index}"
        aria-selected=${index === box.active} @click=${() => compose(line)}>
        <span>${withEmoji(label)}</span> <small>${detail}</small>
      </div>`,
    )}
  </div>`;
}

export function composer(place: string): TemplateResult {
  const shown = suggestions();
  const submit = (event: Event): void => {
    event.preventDefault();
    void send();
  };
  const leave = (): void => {
    box.open = false;
    // A blur can come in the middle of a render, when the box is taken off the page.
    queueMicrotask(update);
  };
  return html`<form class="composer" @submit=${submit}>
    <div class="popout">${listbox(shown)}${hint()}</div>
    <button type="button" aria-label="Show the commands" @click=${() => compose('/')}>${icon('apps')}</button>
    <input id="command" role="combobox" aria-label="Command" aria-controls="suggestions"
      aria-autocomplete="list" aria-expanded=${shown.length > 0}
      aria-activedescendant=${shown[box.active] ? `suggestion-${box.active}` : nothing}
      autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="send" maxlength="6000"
      placeholder="Type / in ${place}" .value=${live(box.text)}
      @input=${({ target }: Event) => compose((target as HTMLInputElement).value)}
      @keydown=${onKeyDown} @blur=${leave} />
    <button aria-label="Send">${icon('send')}</button>
  </form>`;
}
