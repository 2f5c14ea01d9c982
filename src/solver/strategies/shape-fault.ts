import { findRulesFault, type Shape } from '../../engine/rules.js';

export function findShapeFault(shape: Shape): string | undefined {
  const fault = findRulesFault({ ...shape, guesses: 1 });
  if (!fault) return undefined;
  if (fault.kind === 'too-many-codes') {
    return `these rules give ${fault.codes} codes, and the limit is ${fault.most}`;
  }
  return fault.kind === 'out-of-range'
    ? `${fault.option} must be a whole number from ${fault.min} to ${fault.max}`
    : `${fault.pegs} pegs without repeats need at least ${fault.pegs} colours`;
}
