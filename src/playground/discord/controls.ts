import { ComponentType } from 'discord-api-types/v10';
import type { Channel, User } from './cast.js';
import { flatten, type Part } from './checks/components.js';
import { resolvedJson } from './events.js';
import type { Message, Modal } from './shapes.js';

export type FieldValues = Readonly<Record<string, string | readonly string[]>>;

/** The buttons and selects of a message, in reading order. */
export function controlsOf(message: Message): Part[] {
  return flatten(message.components as readonly Part[]).filter((part) => part.custom_id);
}

/** The usable control with this custom id, label, emoji name or placeholder. */
export function findControl(message: Message, which: string | RegExp, button: boolean): Part {
  const namesOf = (part: Part & { placeholder?: string }): string[] =>
    [part.label, part.placeholder, part.emoji?.name, part.custom_id].flatMap((name) => name ?? []);
  const fits = (name: string): boolean =>
    typeof which === 'string' ? name === which : which.test(name);
  const controls = controlsOf(message).filter((c) => (c.type === ComponentType.Button) === button);
  const found = controls.find((control) => namesOf(control).some(fits));
  if (!found) {
    const present = controls.map((control) => namesOf(control)[0]).join(', ') || 'none';
    throw new Error(`The message has no ${button ? 'button' : 'select'} ${which}: ${present}.`);
  }
  if (found.disabled) throw new Error(`${which} is disabled.`);
  return found;
}

function pickedIds(select: Part, picked: readonly (string | User)[]): string[] {
  const [least, most] = [select.min_values ?? 1, select.max_values ?? 1];
  if (picked.length < least || picked.length > most) {
    throw new Error(`The select takes ${least} to ${most} values.`);
  }
  return picked.map((pick) => {
    if (typeof pick === 'object' && select.type === ComponentType.UserSelect) return pick.id;
    if (typeof pick === 'string' && select.options?.some((o) => o.value === pick)) return pick;
    throw new Error(`The select does not offer ${typeof pick === 'string' ? pick : pick.name}.`);
  });
}

export function selectionJson(
  select: Part,
  picked: readonly (string | User)[],
  channel: Channel,
): object {
  const users = picked.filter((pick) => typeof pick === 'object');
  return {
    component_type: select.type,
    custom_id: select.custom_id,
    values: pickedIds(select, picked),
    resolved: resolvedJson(users, channel),
  };
}

/** Discord numbers the components that have no id, in reading order. */
function numbered(parts: readonly Part[]): Map<Part, number> {
  const taken = new Set(parts.map(({ id }) => id));
  let last = 0;
  const next = (): number => (taken.has(++last) ? next() : last);
  return new Map(parts.map((part) => [part, part.id || next()]));
}

function fieldJson(field: Part, values: FieldValues, ids: ReadonlyMap<Part, number>): object {
  const { type, custom_id = '', required = true, min_length = 0, max_length = 4000 } = field;
  const id = ids.get(field);
  const inner = (part: Part): object => fieldJson(part, values, ids);
  if (field.component) return { type, id, component: inner(field.component) };
  if (field.components) return { type, id, components: field.components.map(inner) };
  if (!custom_id) return { type, id };
  if (type !== ComponentType.TextInput) {
    const preset = (field.options ?? []).filter((o) => o.default).map(({ value }) => value);
    const picked = [values[custom_id] ?? preset].flat();
    if (required && picked.length === 0) throw new Error(`The field "${custom_id}" is required.`);
    return { type, id, custom_id, values: picked.length > 0 ? pickedIds(field, picked) : [] };
  }
  const value = String(values[custom_id] ?? field.value ?? '');
  if (required && !value) throw new Error(`The field "${custom_id}" is required.`);
  if (value && (value.length < min_length || value.length > max_length)) {
    throw new Error(`The field "${custom_id}" takes ${min_length} to ${max_length} characters.`);
  }
  return { type, id, custom_id, value };
}

/** The `data` of a modal submit. A lone string goes into the first field. */
export function submissionJson(modal: Modal, given: FieldValues | string): object {
  const fields = modal.components as readonly Part[];
  const ids = flatten(fields).flatMap((field) => field.custom_id ?? []);
  const values = typeof given === 'string' ? { [ids[0] ?? '']: given } : given;
  const stray = Object.keys(values).find((id) => !ids.includes(id));
  if (stray !== undefined) throw new Error(`The modal has no field "${stray}".`);
  const numbers = numbered(flatten(fields));
  return {
    custom_id: modal.custom_id,
    components: fields.map((f) => fieldJson(f, values, numbers)),
  };
}
