/** The operator has something to fix. The message is one line, and says what. */
export class OperatorError extends Error {
  override readonly name = 'OperatorError';
}

/** The store and the Discord layer may not import this class, so theirs share its name. */
export function isOperatorError(error: unknown): error is Error {
  return error instanceof Error && error.name === 'OperatorError';
}
