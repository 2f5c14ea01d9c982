import {
  InteractionApplicationCommandAutocompleteCallbackNumberDataSchema as NumberChoices,
  InteractionApplicationCommandAutocompleteCallbackStringDataSchema as StringChoices,
} from 'discord-api-spec/zod';
import type { Choice } from '../shapes.js';
import { checkSchema, problems } from './schema.js';

/** Everything wrong with the `{ choices }` that answer an autocomplete. */
export function checkChoices(payload: unknown, kind: 'string' | 'number' = 'string'): string[] {
  const malformed = checkSchema(kind === 'string' ? StringChoices : NumberChoices, payload);
  if (malformed.length > 0) return malformed;
  const { choices } = payload as { choices?: Choice[] };
  return (choices ?? []).flatMap(({ name, value }, index) =>
    problems(
      [!name.trim() || name.length > 100, `choices.${index}.name: must have 1 to 100 characters`],
      [String(value).length > 100, `choices.${index}.value: over 100 characters`],
    ),
  );
}
