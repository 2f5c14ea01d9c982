/** The operator has something to fix. The message is one line, and says what. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

/** The store and the Discord layer have refusals of their own, which share this name. */
export function isRefusal(error: unknown): error is Error {
  return error instanceof Error && error.name === 'Refusal';
}
