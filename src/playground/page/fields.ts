import {
  type APIComponentInLabel,
  type APIModalInteractionResponseCallbackComponent,
  type APIStringSelectComponent,
  type APITextInputComponent,
  ComponentType,
  TextInputStyle,
} from 'discord-api-types/v10';
import { html, nothing, type TemplateResult } from 'lit';
import { withEmoji } from './emoji.js';
import { markdown } from './markdown.js';
import type { Menu } from './select-menu.js';
import { update } from './state.js';

/** What a player has done to an open form, beyond the text that its inputs hold themselves. */
export interface Filling {
  /** By custom id, for the selects that were touched. */
  readonly picks: Record<string, string[]>;
  /** Whether Submit was pressed, after which an empty select says that it is required. */
  tried: boolean;
}

function select(field: APIStringSelectComponent, label: string, filling: Filling): TemplateResult {
  const { custom_id, required = true } = field;
  const picked = filling.picks[custom_id];
  const options = field.options.map((o) => ({
    ...o,
    default: picked?.includes(o.value) ?? o.default,
  }));
  const missing = required && !options.some((option) => option.default);
  const menu: Menu = {
    label,
    placeholder: field.placeholder ?? 'Make a selection',
    options,
    least: required ? (field.min_values ?? 1) : 0,
    most: field.max_values ?? 1,
    disabled: false,
    onPick: (values) => {
      filling.picks[custom_id] = values;
      update();
    },
  };
  return html`<select-menu .menu=${menu} ?data-missing=${missing}></select-menu>
    ${missing && filling.tried ? html`<small role="alert">This field is required.</small>` : nothing}`;
}

function textInput(field: APITextInputComponent): TemplateResult {
  const { custom_id, value = '', placeholder = '', required = true } = field;
  const [least, most] = [field.min_length ?? 0, field.max_length ?? 4000];
  return field.style === TextInputStyle.Paragraph
    ? html`<textarea name=${custom_id} rows="4" placeholder=${placeholder} ?required=${required}
        minlength=${least} maxlength=${most} .defaultValue=${value}></textarea>`
    : html`<input name=${custom_id} autocomplete="off" placeholder=${placeholder}
        ?required=${required} minlength=${least} maxlength=${most} value=${value} />`;
}

function labelled(
  { label = '', description }: { label?: string; description?: string },
  field: APIComponentInLabel,
  filling: Filling,
): TemplateResult {
  const optional = 'required' in field && field.required === false;
  const caption = html`<b>${withEmoji(label)}${optional ? nothing : html` <span class="needed" aria-hidden="true">*</span>`}</b>
    ${description ? html`<small>${withEmoji(description)}</small>` : nothing}`;
  if (field.type === ComponentType.TextInput) {
    return html`<label class="field">${caption}${textInput(field)}</label>`;
  }
  const control =
    field.type === ComponentType.StringSelect
      ? select(field, label, filling)
      : 'The playground cannot show this field.';
  return html`<div class="field">${caption}${control}</div>`;
}

export function formPart(
  shown: APIModalInteractionResponseCallbackComponent,
  filling: Filling,
): unknown {
  if (shown.type === ComponentType.Label) return labelled(shown, shown.component, filling);
  if (shown.type === ComponentType.TextDisplay) {
    return html`<div class="text">${markdown(shown.content)}</div>`;
  }
  return shown.components.map((field) => labelled(field, field, filling));
}
