import { hasLapsed } from './daily-rules.js';
import type { Drafts, Game } from './game.js';
import { type Intent, isReadable, type Model, type Rule, type Verdict } from './model.js';
import { noteProgress } from './race-rules.js';
import { DRAFT_LINE } from './reading.js';
import { waitsAsOwn } from './rows-rules.js';
import { pegNumbered } from './rules.js';
import { isBlank, press } from './taps.js';

const MOST_DRAFTS = 5;

/** The game that a button names, or for a command the channel's. In a race, that is the player's. */
export function gameNamed(model: Model, intent: Intent): Game | undefined {
  const { action, fields, channel, player } = intent;
  if (!action.startsWith('/')) return model.games.get(Number(fields[0]));
  return model.open.get(channel) ?? model.openRaces.get(channel)?.racers.get(player);
}

export function withGame(
  allowed: (model: Model, intent: Intent, game: Game) => boolean,
  rule: (model: Model, intent: Intent, game: Game, interactionId: string) => Verdict,
): Rule {
  return (model, intent, id) => {
    const game = gameNamed(model, intent);
    if (!game) return { refused: true, race: model.openRaces.get(intent.channel) };
    const inReach = game.channel
      ? game.channel === intent.channel
      : game.onlyPlayer === intent.player;
    const isClosed = game.ending || game.done || game.mode === 'solve' || hasLapsed(model, game);
    if (!inReach || isClosed || !allowed(model, intent, game)) return { refused: true, game };
    if (waitsAsOwn(model, intent, game)) return { refused: true, game };
    const verdict = rule(model, intent, game, id);
    if (game.race && game.done) noteProgress(model, game.race);
    return verdict;
  };
}

export function mayPlay(_: Model, { player }: Intent, game: Game): boolean {
  const isMaker = game.mode === 'challenge' && game.starter === player;
  return !isMaker && (game.onlyPlayer ?? player) === player;
}

function draftsOf({ player }: Intent, game: Game): Drafts {
  const empty = '0'.repeat(game.rules.pegs);
  const drafts = game.drafts.get(player) ?? { rows: [empty], current: 0, held: empty };
  game.drafts.set(player, drafts);
  return drafts;
}

function keypad(intent: Intent, game: Game): Verdict {
  for (const row of draftsOf(intent, game).rows) {
    for (const run of row.split('0')) game.entered.add(run);
  }
  return { game, live: true, says: DRAFT_LINE };
}

/** Six pegs do not fit Pick, and get the keypad. */
function fits(form: string | undefined, game: Game): boolean {
  return form === 'type' || (form === 'pick' && game.rules.pegs <= 5);
}

/** A player who uses a form has Guess in place of the keys. */
function usualControls(model: Model, intent: Intent, game: Game): Verdict {
  const shown = keypad(intent, game);
  return fits(model.forms.get(intent.player), game) ? { ...shown, says: /"1:keypad:/ } : shown;
}

const tap = withGame(mayPlay, (model, intent, game, id) => {
  const played = press(model, intent, game, draftsOf(intent, game), id);
  const shown = keypad(intent, game);
  return played ?? shown;
});

function openForm(formOf: (model: Model, intent: Intent) => string | undefined): Rule {
  return withGame(mayPlay, (model, intent, game) => {
    const form = formOf(model, intent);
    return fits(form, game)
      ? { game, opensForm: true, says: form === 'pick' ? /\/1:picked:/ : /\/1:typed:/ }
      : keypad(intent, game);
  });
}

/** Where a row was played while the form was open, its guess waits as a draft if there is room. */
function sendForm(model: Model, intent: Intent, game: Game): Verdict {
  const { value = '', fields, player } = intent;
  const sent = game.moves[Number(fields[1])];
  if (!sent) {
    const verdict = model.play(intent, game, value);
    return verdict.refused ? { ...verdict, says: /Try again/ } : verdict;
  }
  const isRead = isReadable(intent, game.rules, value);
  if (isRead && sent.guess === value && sent.player === player) return keypad(intent, game);
  const drafts = draftsOf(intent, game);
  const { rows, current } = drafts;
  const blank = isBlank(drafts, rows[current] ?? '')
    ? current
    : rows.findIndex((row) => isBlank(drafts, row));
  const place = blank < 0 ? rows.length : blank;
  if (!isRead || place >= MOST_DRAFTS) {
    return { refused: true, game, says: /Try again/ };
  }
  rows[place] = value;
  Object.assign(drafts, { current: place, recent: undefined });
  return keypad(intent, game);
}

function submitForm(form: 'pick' | 'type'): Rule {
  return withGame(mayPlay, (model, intent, game) => {
    const verdict = sendForm(model, intent, game);
    if (!verdict.refused) model.forms.set(intent.player, form);
    return verdict;
  });
}

export const KEYPAD_RULES: Record<string, Rule> = {
  keypad: openForm((model, { player }) => model.forms.get(player)),
  keys: withGame(mayPlay, (model, intent, game) => {
    model.forms.delete(intent.player);
    return keypad(intent, game);
  }),
  more: withGame(mayPlay, (model, intent, game) =>
    intent.fields[1] === '1' ? keypad(intent, game) : usualControls(model, intent, game),
  ),
  peg: tap,
  edit: tap,
  submit: tap,
  notes: withGame(mayPlay, (_model, _intent, game) => ({
    game,
    opensForm: true,
    says: /\/1:noted:/,
  })),
  noted: withGame(mayPlay, (model, intent, game) => {
    const drafts = draftsOf(intent, game);
    const [, slot, peg = '0'] = String(intent.options.held).split(' ');
    const held = [...drafts.held]
      .map((_, at) => (String(at) === slot ? pegNumbered(peg) : '0'))
      .join('');
    Object.assign(drafts, {
      held,
      recent: undefined,
      rows: drafts.rows.map((row) => (isBlank(drafts, row) ? held : row)),
    });
    return usualControls(model, intent, game);
  }),
  type: openForm(() => 'type'),
  retype: openForm(() => 'type'),
  pick: openForm(() => 'pick'),
  repick: openForm(() => 'pick'),
  typed: submitForm('type'),
  picked: submitForm('pick'),
};
