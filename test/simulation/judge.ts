import { CHANNEL_RULES } from './channel-rules.js';
import { DAILY_RULES } from './daily-rules.js';
import { erase } from './erasure.js';
import { gameNamed, KEYPAD_RULES } from './keypad-rules.js';
import { type Intent, type Model, REFUSED, type Rule, type Verdict } from './model.js';
import { RACE_RULES } from './race-rules.js';
import { RIDDLE_RULES } from './riddle-rules.js';
import { ROWS_RULES } from './rows-rules.js';
import { SERVER_RULES } from './server-rules.js';
import { SOLO_RULES } from './solo-rules.js';
import { SOLVE_RULES } from './solve-rules.js';

const DOUBLE_TAP_MS = 1500;
const NEW_CONTROL_MS = 500;
/** Each tap of these counts. */
const KEYPAD_KEYS = ['peg', 'edit'];

const look: Rule = (model, intent) => ({ game: gameNamed(model, intent) });
const LOOKS = [
  ...['share-riddle', 'solution', 'solution-page'],
  ...['review', 'share-review', 'explain', 'share-daily', 'daily-text', 'share-solo', 'swap'],
  ...[
    'review-row',
    'review-back',
    'past-games',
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
  ...ROWS_RULES,
  ...SERVER_RULES,
  ...Object.fromEntries(LOOKS.map((name) => [name, look])),
  'past-game': (model, { value }) => ({ game: model.games.get(Number(value)) }),
  erase,
};

/** Whether this is the player's last tap over again, or hits what that tap put under the finger. */
export function isSecondTap({ lastTaps }: Model, { player, action, tap }: Intent): boolean {
  const last = lastTaps.get(player);
  if (!last || !tap || tap.isForm) return false;
  const gap = tap.at - last.at;
  if (tap.target === last.target) return !KEYPAD_KEYS.includes(action) && gap < DOUBLE_TAP_MS;
  return !last.controls.includes(tap.customId) && gap <= NEW_CONTROL_MS;
}

/** Applies an interaction to the model. One without a rule must change no game. */
export function judge(model: Model, intent: Intent, id: string, hadEffect: boolean): Verdict {
  if (isSecondTap(model, intent)) return { ignored: true };
  if (intent.tap) model.lastTaps.set(intent.player, intent.tap);
  const verdict = hadEffect ? REFUSED : (RULES[intent.action]?.(model, intent, id) ?? {});
  if (verdict.refused && intent.value) verdict.game?.entered.add(intent.value);
  return verdict;
}
