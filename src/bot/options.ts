import type { ChosenChannel, ChosenRole } from '../play/morning/outcomes.js';
import type { Person } from './incoming.js';
import type { Request } from './request.js';

export function textOption({ options }: Request, name: string): string | undefined {
  const value = options[name];
  return typeof value === 'string' ? value : undefined;
}

export function numberOption({ options }: Request, name: string): number | undefined {
  const value = options[name];
  return typeof value === 'number' ? value : undefined;
}

export function flagOption({ options }: Request, name: string): boolean | undefined {
  const value = options[name];
  return typeof value === 'boolean' ? value : undefined;
}

export function personOption({ options }: Request, name: string): Person | undefined {
  const value = options[name];
  return typeof value === 'object' && 'name' in value ? value : undefined;
}

export function channelOption({ options }: Request, name: string): ChosenChannel | undefined {
  const value = options[name];
  return typeof value === 'object' && 'granted' in value ? value : undefined;
}

export function roleOption({ options }: Request, name: string): ChosenRole | undefined {
  const value = options[name];
  return typeof value === 'object' && 'mentionable' in value ? value : undefined;
}

export function choiceOption<Choice extends string>(
  { options }: Request,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  return choices.find((choice) => choice === options[name]);
}

/** The number chosen in a select, or 0 where there is none. */
export function chosenNumber({ values: [value = ''] }: Request): number {
  return /^\d{1,9}$/.test(value) ? Number(value) : 0;
}
