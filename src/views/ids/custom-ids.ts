import { COLOUR_PEGS, PEGS } from '../../engine/code.js';
import { RANKINGS, SPANS } from '../../engine/standing.js';
import {
  clues,
  type Field,
  flag,
  grade,
  guess,
  level,
  oneOf,
  optional,
  setup,
  snowflake,
  strategy,
  wholeNumber,
  word,
} from './fields.js';
import { ownRows, shape } from './own-rows.js';

const VERSION = '1';
const LONGEST_ID = 100;

const game = wholeNumber;
const race = wholeNumber;
const turn = wholeNumber;
const step = wholeNumber;
/** Whether a control is on the keypad's More page, or opens it. */
const more = flag;
const peg = oneOf(PEGS);
const colour = oneOf(COLOUR_PEGS);
const ranking = oneOf(RANKINGS);
/** The id of the interaction that opened a `/settings` or `/server` panel. */
const panel = snowflake;
const member = snowflake;
const postOrPing = oneOf(['post', 'ping']);

/**
 * Every button, select and modal, with the values that its custom id carries. An entry's values
 * never change their meaning, since posted buttons hold them: a new form takes a new name. An entry
 * that public messages have held stays for good. Remove any other once nothing makes it, and its
 * buttons get the general refusal.
 */
export const ACTIONS = {
  cancel: [],

  'new-game': [flag],
  again: [setup],
  'ask-restart': [game],
  restart: [game, setup],
  'ask-give-up': [game],
  'give-up': [game],

  /** Guess, which opens the player's own way of guessing. */
  keypad: [game],
  keys: [game],
  peg: [game, more, peg],
  edit: [game, more, oneOf(['erase', 'clear'])],
  more: [game, more],
  'pick-slot': [game],
  'pick-draft': [game],
  submit: [game, more, turn],
  type: [game],
  typed: [game, turn],
  retype: [game],
  pick: [game],
  picked: [game, turn],
  repick: [game, guess],
  options: [game],
  notes: [game],
  noted: [game],

  solo: [optional(level)],
  'solo-replace': [game, level],
  'share-solo': [game],

  race: [],
  'race-join': [race],
  'race-ask-off': [race],
  'race-off': [race],
  /** Play again, on the same terms. */
  'race-next': [race],
  'round-next': [race],
  'race-board': [wholeNumber],

  'ask-hint': [game],
  hint: [game, oneOf([1, 2, 3])],
  'hint-step': [game, turn, step],
  review: [game],
  'review-row': [game],
  'review-back': [game],
  /** Opens the menu of past games, from this game's review. */
  'past-games': [game],
  'past-game': [],
  retry: [game, turn],
  'retry-form': [game, turn, oneOf(['pick', 'type'])],
  retried: [game, turn],
  'share-review': [game],
  explain: [game],

  solve: [optional(level)],
  'solve-keys': [game, step, oneOf(['black', 'white']), wholeNumber],
  'solve-undo': [game, step, turn],
  'solve-ask-restart': [game, step],
  'solve-restart': [game, step],
  'solve-back': [game, step],
  'solve-continue': [game],
  'solve-reveal': [game],
  'solve-code': [game],
  'solve-again': [level, strategy],
  'solve-replace': [game, level, strategy],
  'solve-ask-end': [game],
  'solve-end': [game],
  'solve-as-hint': [game, game],

  daily: [],
  'share-daily': [game],

  riddle: [optional(level), optional(grade)],
  'try-riddle': [level, grade, clues],
  'new-riddle': [game, level, grade, optional(clues)],
  'share-riddle': [game],
  'rows-form': [optional(shape)],
  'rows-edit': [ownRows],
  'rows-typed': [optional(shape)],
  'rows-board': [ownRows],
  'rows-step': [ownRows, step],
  'rows-best': [ownRows],
  'rows-as-hint': [ownRows, game],
  'try-rows': [ownRows],
  'new-rows': [game, ownRows],
  solution: [game],
  'solution-page': [game, wholeNumber],
  'daily-text': [game],

  challenge: [],
  secret: [level, optional(snowflake)],
  'ask-secret': [level, optional(snowflake)],
  accept: [wholeNumber],
  decline: [wholeNumber],
  swap: [game],

  page: [oneOf(SPANS), ranking, optional(wholeNumber), wholeNumber],
  period: [oneOf(SPANS), ranking],
  ranking: [oneOf(SPANS), optional(wholeNumber)],
  season: [ranking],
  ratings: [wholeNumber],

  'settings-view': [panel, optional(colour)],
  'settings-peg': [panel],
  'settings-pick': [panel, optional(colour), word],
  'settings-apply': [panel],
  'settings-reset': [panel, optional(colour)],

  'server-view': [panel],
  'server-page': [panel, oneOf(['morning', 'night', 'champion'])],
  'server-pick': [panel, word],
  'server-apply': [panel],
  'server-ask-stop': [panel, postOrPing],
  'server-stop': [panel, postOrPing],
  'server-ask-stop-night': [panel],
  'server-stop-night': [panel],
  'server-ask-season': [panel],
  'server-end-season': [wholeNumber, panel],
  'server-ranked': [panel, wholeNumber],
  'server-rank': [panel, wholeNumber, oneOf(['member-off', 'player-off', 'back'])],
  'server-member': [panel],
  'server-games': [panel, member, wholeNumber],
  'server-game': [panel, member],
  'server-void': [panel, member, game, flag],

  privacy: [],
  export: [],
  'ask-erase': [],
  erase: [],

  help: [],
  'help-modes': [],
  'other-games': [],
  tutorial: [step],
  answer: [step, wholeNumber],
  'first-game': [],
} as const satisfies Record<string, readonly Field<unknown>[]>;

export type Action = keyof typeof ACTIONS;

type ValuesOf<Fields extends readonly unknown[]> = {
  -readonly [Index in keyof Fields]: Fields[Index] extends Field<infer Value> ? Value : never;
};
export type ActionValues<Name extends Action> = ValuesOf<(typeof ACTIONS)[Name]>;

export function makeId<Name extends Action>(action: Name, ...values: ActionValues<Name>): string {
  const fields: readonly Field<unknown>[] = ACTIONS[action];
  return [VERSION, action, ...fields.map((field, index) => field.make(values[index]))].join(':');
}

export function parseId(id: string): { action: Action; values: unknown[] } | undefined {
  if (id.length > LONGEST_ID) return undefined;
  const [version, name = '', ...parts] = id.split(':');
  if (version !== VERSION || !Object.hasOwn(ACTIONS, name)) return undefined;
  const action = name as Action;
  const fields: readonly Field<unknown>[] = ACTIONS[action];
  if (fields.at(-1) === strategy) parts.push(parts.splice(fields.length - 1).join(':'));
  const values = parts.map((part, index) => fields[index]?.parse(part));
  return values.length === fields.length && !values.includes(undefined)
    ? { action, values }
    : undefined;
}

const KEYPAD_KEYS: readonly Action[] = ['peg', 'edit'];

/** Whether this is a peg, Erase or Clear. Players tap those twice on purpose, so every tap counts. */
export function isKeypadKey(id: string): boolean {
  const action = parseId(id)?.action;
  return KEYPAD_KEYS.some((key) => key === action);
}
