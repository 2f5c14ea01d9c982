import { hasLapsed } from './daily-rules.js';
import type { Drafts, Game } from './game.js';
import type { Intent, Model, Rule, Verdict } from './model.js';
import { noteProgress } from './race-rules.js';
import { isCode } from './rules.js';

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
    const inReach = game.channel ? game.channel === intent.channel : game.sole === intent.player;
    const isClosed = game.ending || game.done || game.mode === 'solve' || hasLapsed(model, game);
    if (!inReach || isClosed || !allowed(model, intent, game)) return { refused: true, game };
    const verdict = rule(model, intent, game, id);
    if (game.race && game.done) noteProgress(model, game.race);
    return verdict;
  };
}

export function mayPlay(_: Model, { player }: Intent, game: Game): boolean {
  const isMaker = game.mode === 'challenge' && game.starter === player;
  return !isMaker && (game.sole ?? player) === player;
}

function draftsOf({ player }: Intent, game: Game): Drafts {
  const drafts = game.drafts.get(player) ?? { rows: [''], current: 0 };
  game.drafts.set(player, drafts);
  return drafts;
}

function keypad(intent: Intent, game: Game): Verdict {
  for (const row of draftsOf(intent, game).rows) game.entered.add(row);
  return { game, live: true, says: /Your guess/ };
}

function editDraft(
  edit: (row: string, intent: Intent, game: Game, drafts: Drafts) => string,
): Rule {
  return withGame(mayPlay, (_, intent, game) => {
    const drafts = draftsOf(intent, game);
    const edited = edit(drafts.rows[drafts.current] ?? '', intent, game, drafts);
    drafts.rows[drafts.current] = edited;
    return keypad(intent, game);
  });
}

const open = editDraft((row) => row);

/** Six pegs do not fit Pick, and get the keypad. */
const openForm = withGame(mayPlay, (_, intent, game) =>
  intent.action.endsWith('pick') && game.rules.pegs > 5
    ? keypad(intent, game)
    : { game, says: /\/1:(typed|picked):/ },
);

/** Where a row was played while the form was open, its guess waits as a draft if there is room. */
const submitForm = withGame(mayPlay, (model, intent, game) => {
  const { value = '', fields, player } = intent;
  const sent = game.moves[Number(fields[1])];
  if (!sent) {
    const verdict = model.play(intent, game, value);
    return verdict.refused ? { ...verdict, says: /Try again/ } : verdict;
  }
  if (sent.guess === value && sent.player === player) return keypad(intent, game);
  const drafts = draftsOf(intent, game);
  const blank = drafts.rows[drafts.current] === '' ? drafts.current : drafts.rows.indexOf('');
  const place = blank < 0 ? drafts.rows.length : blank;
  if (!isCode(game.rules, value) || place >= MOST_DRAFTS) {
    return { refused: true, game, says: /Try again/ };
  }
  drafts.rows[place] = value;
  drafts.current = place;
  return keypad(intent, game);
});

export const KEYPAD_RULES: Record<string, Rule> = {
  keypad: open,
  more: open,
  peg: editDraft((row, { fields: [, , peg = ''] }, { rules: { pegs, colours, repeats } }) => {
    const fits = row.length < pegs && Number(peg) <= colours && (repeats || !row.includes(peg));
    return fits ? row + peg : row;
  }),
  edit: editDraft((row, { fields }, _, drafts) => {
    if (fields[2] === 'erase') return row.slice(0, -1);
    if (row !== '' || drafts.rows.length === 1) return '';
    drafts.rows.splice(drafts.current, 1);
    drafts.current = 0;
    return drafts.rows[0] ?? '';
  }),
  submit: withGame(mayPlay, (model, intent, game) => {
    const drafts = draftsOf(intent, game);
    const row = drafts.rows[drafts.current] ?? '';
    if (Number(intent.fields[2]) !== game.moves.length || row.length < game.rules.pegs) {
      return keypad(intent, game);
    }
    const verdict = model.play(intent, game, row);
    if (verdict.refused) return model.mustWait(intent, game) ? verdict : keypad(intent, game);
    const others = drafts.rows.filter((other, at) => at !== drafts.current && other !== '');
    Object.assign(drafts, { rows: [...others, ''], current: others.length });
    return verdict;
  }),
  type: openForm,
  retype: openForm,
  pick: openForm,
  repick: openForm,
  typed: submitForm,
  picked: submitForm,
};
