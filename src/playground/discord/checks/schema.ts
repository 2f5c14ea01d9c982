import { type core, locales, type ZodMiniType } from 'zod/mini';

const english = locales.en().localeError;

/** Keys that discord.js sends and Discord tolerates, though the spec leaves them out. */
const TOLERATED = new Set(['tts', 'nonce', 'enforce_nonce', 'animated', 'nsfw']);

function explain(issue: core.$ZodIssue, parent: readonly PropertyKey[]): string[] {
  const path = [...parent, ...issue.path];
  if (issue.code === 'invalid_union') {
    const meant = issue.errors.find((branch) =>
      branch.every((inner) => inner.path.join() !== 'type'),
    );
    if (meant) return meant.flatMap((inner) => explain(inner, path));
  }
  return [`${path.join('.') || 'body'}: ${issue.message}`];
}

/** Finds the keys that the schema lacks, by comparing what was sent with what parsing kept. */
function unknownKeys(sent: unknown, parsed: unknown, path: string): string[] {
  if (!sent || !parsed || typeof sent !== 'object' || typeof parsed !== 'object') return [];
  return Object.entries(sent).flatMap(([key, value]) => {
    if (value === undefined || TOLERATED.has(key)) return [];
    if (!Object.hasOwn(parsed, key)) return [`${path}${key}: unknown key`];
    return unknownKeys(value, Reflect.get(parsed, key), `${path}${key}.`);
  });
}

/** Checks a payload against one of discord-api-spec's schemas. */
export function checkSchema(schema: ZodMiniType, payload: unknown): string[] {
  const result = schema.safeParse(payload, { error: english });
  if (result.success) return unknownKeys(payload, result.data, '');
  return result.error.issues.flatMap((issue) => explain(issue, []));
}

export function repeated<T>(values: readonly T[]): T[] {
  return [...new Set(values.filter((value, index) => values.indexOf(value) !== index))];
}

/** The problems whose condition holds. */
export function problems(...rules: [broken: unknown, problem: string][]): string[] {
  return rules.filter(([broken]) => broken).map(([, problem]) => problem);
}
