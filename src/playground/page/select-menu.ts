import type { APISelectMenuOption } from 'discord-api-types/v10';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { emoji, withEmoji } from './emoji.js';
import { icon } from './icons.js';

export interface Menu {
  /** In a form, the field's label. In a message the placeholder names the select. */
  readonly label?: string;
  readonly placeholder: string;
  readonly options: readonly APISelectMenuOption[];
  readonly least: number;
  readonly most: number;
  readonly disabled: boolean;
  readonly onPick: (values: string[]) => void;
}

function face(option: APISelectMenuOption): TemplateResult {
  return html`${option.emoji ? emoji(option.emoji) : nothing}<span>${withEmoji(option.label)}</span>`;
}

/** Safari gives a clicked button no focus, so the list would close before the click. */
function keepFocus(event: Event): void {
  event.preventDefault();
}

/** A select. With room for several values, it sends them when it closes. */
class SelectMenu extends LitElement {
  static override properties = { menu: { attribute: false }, picked: { state: true } };
  declare menu: Menu;
  /** The values picked so far. Undefined while the list is closed. */
  declare picked: string[] | undefined;
  #upward = false;

  override createRenderRoot(): HTMLElement {
    return this;
  }

  override render(): TemplateResult {
    const { label, placeholder, options, disabled, most } = this.menu;
    const chosen = options.filter((option) => option.default);
    return html`<div class="select" @keydown=${this.#onKeyDown} @focusout=${this.#leave}>
      <button type="button" aria-haspopup="listbox" aria-expanded=${Boolean(this.picked)}
        ?disabled=${disabled} @click=${() => (this.picked ? this.#close() : this.#open())}>
        ${label || chosen.length > 0 ? html`<span class="unseen">${label ?? placeholder}</span>` : nothing}
        ${chosen.length > 0 ? chosen.map(face) : html`<span class="placeholder">${placeholder}</span>`}${icon('chevron')}
      </button>
      ${
        this.picked
          ? html`<div role="listbox" aria-label=${label ?? placeholder} aria-multiselectable=${most > 1}
              class=${this.#upward ? 'upward' : ''} @mousedown=${keepFocus}>
              ${options.map((option) => this.#option(option))}
            </div>`
          : nothing
      }
    </div>`;
  }

  #option(option: APISelectMenuOption): TemplateResult {
    return html`<button type="button" role="option"
      aria-selected=${Boolean(this.picked?.includes(option.value))}
      @click=${() => this.#pick(option.value)}>
      ${face(option)}${option.description ? html`<small>${option.description}</small>` : nothing}
    </button>`;
  }

  #defaults(): string[] {
    return this.menu.options.filter((option) => option.default).map(({ value }) => value);
  }

  async #open(): Promise<void> {
    this.#upward = this.getBoundingClientRect().bottom > innerHeight / 2;
    this.picked = this.#defaults();
    await this.updateComplete;
    const first = this.querySelector('[aria-selected=true]') ?? this.querySelector('[role=option]');
    (first as HTMLElement).focus();
  }

  #pick(value: string): void {
    const picked = this.picked ?? [];
    if (this.menu.most === 1) {
      this.#shut();
      this.menu.onPick(this.menu.least === 0 && picked.includes(value) ? [] : [value]);
    } else if (picked.includes(value)) this.picked = picked.filter((other) => other !== value);
    else if (picked.length < this.menu.most) this.picked = [...picked, value];
  }

  #close(): void {
    const picked = this.picked ?? [];
    this.picked = undefined;
    const changed = String(picked) !== String(this.#defaults());
    if (changed && picked.length >= this.menu.least) this.menu.onPick(picked);
  }

  #shut(): void {
    this.picked = undefined;
    this.querySelector('button')?.focus();
  }

  readonly #leave = ({ relatedTarget }: FocusEvent): void => {
    if (this.picked && !this.contains(relatedTarget as Node | null)) this.#close();
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && this.picked) {
      // Without this, Escape would also close the form that the select is in.
      event.preventDefault();
      this.#shut();
    }
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const options = [...this.querySelectorAll<HTMLElement>('[role=option]')];
    const next = options.indexOf(event.target as HTMLElement) + (event.key === 'ArrowUp' ? -1 : 1);
    if (this.picked) options.at(next % options.length)?.focus();
    else void this.#open();
  };
}

customElements.define('select-menu', SelectMenu);
