import { CHANNEL_RULES } from './channel-rules.js';
import { DAILY_RULES } from './daily-rules.js';
import { erase } from './erasure.js';
import { gameNamed, KEYPAD_RULES } from './keypad-rules.js';
import { type Intent, type Model, REFUSED, type Rule, type Verdict, ZONES } from './model.js';
import { RACE_RULES } from './race-rules.js';
import { RIDDLE_RULES } from './riddle-rules.js';
import type { Level } from './rules.js';
import { SOLO_RULES } from './solo-rules.js';
import { SOLVE_RULES } from './solve-rules.js';

const DOUBLE_TAP_MS = 1500;
/** Each tap of these counts, or opens a form. */
const REPEATABLE =
  /^(peg|edit|(re)?type|(re)?pick|challenge|swap|ask-secret|solve-reveal|retry-form)$/;
/** The field that a first tap moves on under the finger. */
const MOVING_FIELD: Record<string, number> = {
  submit: 2,
  deduce: 2,
  'solve-keys': 1,
  'solve-restart': 1,
};

function administer(change: (server: ReturnType<Model['server']>, intent: Intent) => void): Rule {
  return (model, intent) => {
    if (!intent.moderator) return REFUSED;
    change(model.server(intent.server), intent);
    return {};
  };
}

const look: Rule = (model, intent) => ({ game: gameNamed(model, intent) });
const LOOKS = [
  ...['share-riddle', 'solution', 'solution-page'],
  ...['review', 'share-review', 'explain', 'share-daily', 'daily-text', 'share-solo', 'swap'],
  ...[
    'review-row',
    'review-back',
    'retry',
    'retry-form',
    'retried',
    'options',
    'ask-give-up',
    'ask-restart',
  ],
];

const RULES: Record<string, Rule> = {
  ...CHANNEL_RULES,
  ...KEYPAD_RULES,
  ...DAILY_RULES,
  ...SOLO_RULES,
  ...SOLVE_RULES,
  ...RACE_RULES,
  ...RIDDLE_RULES,
  ...Object.fromEntries(LOOKS.map((name) => [name, look])),
  erase,
  '/server': administer((server, { options: { timezone } }) => {
    if (timezone) server.hoursAhead = ZONES[timezone as keyof typeof ZONES];
  }),
  'server-pick': administer((server, { fields: [panel = '', field], value }) => {
    if (field === 'level') server.pickedLevels.set(panel, value as Level);
  }),
  'server-apply': administer((server, { fields: [panel = ''] }) => {
    server.level = server.pickedLevels.get(panel) ?? server.level;
    server.pickedLevels.delete(panel);
  }),
  'server-end-season': administer((server, { fields }) => {
    if (Number(fields[0]) === server.season) server.season++;
  }),
};

function buttonOf({ action, fields, buttonOn }: Intent): string | undefined {
  if (!buttonOn || REPEATABLE.test(action)) return undefined;
  return String([buttonOn, action, fields.filter((_, at) => at !== MOVING_FIELD[action])]);
}

/** Whether this is the player's last tap over again, with nothing else of theirs between. */
export function isSecondTap({ lastTaps, now }: Model, intent: Intent): boolean {
  const last = lastTaps.get(intent.player);
  return (
    last?.button !== undefined && last.button === buttonOf(intent) && now - last.at < DOUBLE_TAP_MS
  );
}

/** Applies an interaction to the model. One without a rule must change no game. */
export function judge(model: Model, intent: Intent, id: string, hadEffect: boolean): Verdict {
  if (isSecondTap(model, intent)) return { ignored: true };
  model.lastTaps.set(intent.player, { button: buttonOf(intent), at: model.now });
  const verdict = hadEffect ? REFUSED : (RULES[intent.action]?.(model, intent, id) ?? {});
  if (verdict.refused && intent.value) verdict.game?.entered.add(intent.value);
  return verdict;
}
