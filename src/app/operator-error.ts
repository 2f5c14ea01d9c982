/** The operator has something to fix. The message is one line, and says what. */
export class OperatorError extends Error {
  override readonly name = 'OperatorError';
}

/**
 * The store and the Discord layer may not import `OperatorError`, so their own error classes are
 * recognised by having the same name.
 */
export function isOperatorError(error: unknown): error is Error {
  return error instanceof Error && error.name === 'OperatorError';
}
