import { ModalInteractionCallbackRequestDataSchema } from 'discord-api-spec/zod';
import { checkComponents, type EmojiIds, flatten, type Part } from './components.js';
import { checkRendering, type MessageBody } from './message.js';
import { checkSchema, problems } from './schema.js';

function checkField(field: Part): string[] {
  const { disabled, required, min_values, min_length, max_length, value, component } = field;
  const [least, most] = [min_length ?? 0, max_length ?? 4000];
  return problems(
    [disabled, 'components: a modal cannot hold a disabled component'],
    [least > most, 'components: min_length exceeds max_length'],
    [value && value.length > most, 'components: the value exceeds max_length'],
    [value && value.length < least, 'components: the value is under min_length'],
    [
      min_values === 0 && required !== false,
      'components: a required select needs min_values of 1 or more',
    ],
    [component?.label, 'components: an input inside a Label cannot have its own label'],
  );
}

/** What makes Discord refuse a modal. */
export function checkModalAcceptance(payload: unknown, emojiIds?: EmojiIds): string[] {
  const malformed = checkSchema(ModalInteractionCallbackRequestDataSchema, payload);
  if (malformed.length > 0) return malformed;
  const { components } = payload as { components: Part[] };
  return [
    ...problems([components.length > 5, `components: ${components.length} in a modal, over 5`]),
    ...checkComponents(components, emojiIds),
    ...flatten(components).flatMap(checkField),
  ];
}

/** Everything wrong with a modal's JSON. */
export function checkModal(payload: unknown, emojiIds?: EmojiIds): string[] {
  const refused = checkModalAcceptance(payload, emojiIds);
  return refused.length > 0 ? refused : checkRendering(payload as MessageBody, emojiIds);
}
