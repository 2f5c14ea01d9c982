import { ModalInteractionCallbackRequestDataSchema } from 'discord-api-spec/zod';
import { checkComponents, type EmojiIds, flatten, type Part } from './components.js';
import { checkSchema, problems } from './schema.js';

function checkField({ disabled, min_length, max_length, value, component }: Part): string[] {
  const most = max_length ?? 4000;
  return problems(
    [disabled, 'components: a modal cannot hold a disabled component'],
    [(min_length ?? 0) > most, 'components: min_length exceeds max_length'],
    [(value ?? '').length > most, 'components: the value exceeds max_length'],
    [component?.label, 'components: an input inside a Label cannot have its own label'],
  );
}

/** Everything wrong with a modal's JSON. */
export function checkModal(payload: unknown, emojiIds?: EmojiIds): string[] {
  const malformed = checkSchema(ModalInteractionCallbackRequestDataSchema, payload);
  if (malformed.length > 0) return malformed;
  const { components } = payload as { components: Part[] };
  return [
    ...problems([components.length > 5, `components: ${components.length} in a modal, over 5`]),
    ...checkComponents(components, emojiIds),
    ...flatten(components).flatMap(checkField),
  ];
}
