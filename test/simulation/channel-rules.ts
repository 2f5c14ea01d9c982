import { type Game, HOUR, type Intent, type Model, REFUSED, type Verdict } from './model.js';
import { isCode, LEVELS, type Level, type Rules } from './rules.js';

export type Rule = (model: Model, intent: Intent, interactionId: string) => Verdict;

interface Setup {
  readonly rules: Rules;
  readonly solo?: boolean;
  readonly devious?: boolean;
}

function setupIn(field = ''): Setup {
  const [pegs = 0, colours = 0, repeats, guesses = 0, solo, devious] = field
    .split(/[.,]/)
    .map(Number);
  const rules = { pegs, colours, repeats: repeats === 1, guesses };
  return { rules, solo: solo === 1, devious: devious === 1 };
}

export function gameNamed(model: Model, { action, fields, channel }: Intent): Game | undefined {
  return action.startsWith('/') ? model.open.get(channel) : model.games.get(Number(fields[0]));
}

function withGame(
  allowed: (model: Model, intent: Intent, game: Game) => boolean,
  rule: (model: Model, intent: Intent, game: Game, interactionId: string) => Verdict,
): Rule {
  return (model, intent, id) => {
    const game = gameNamed(model, intent);
    if (!game || game.ending || game.mode === 'solve') return REFUSED;
    const inReach = game.channel ? game.channel === intent.channel : game.sole === intent.player;
    const lapsed = model.hasLapsed(game);
    if (!inReach || lapsed || !allowed(model, intent, game)) return { refused: true, game };
    return rule(model, intent, game, id);
  };
}

function mayPlay(_: Model, { player }: Intent, game: Game): boolean {
  const isMaker = game.mode === 'challenge' && game.starter === player;
  return !isMaker && (game.sole ?? player) === player;
}

function mayEnd(model: Model, { player, moderator }: Intent, game: Game): boolean {
  return moderator || player === game.starter || player === game.sole || model.isIdle(game);
}

function start(model: Model, intent: Intent, { rules, solo, devious }: Setup): Verdict {
  const running = model.open.get(intent.channel);
  if (running) return { refused: true, game: running };
  if (!rules.repeats && rules.colours < rules.pegs) return REFUSED;
  const sole = solo ? intent.player : null;
  const game = model.begin(intent, devious ? 'devious' : 'fair', rules, { sole });
  return { game, says: /started a game/ };
}

function draftsOf({ player }: Intent, game: Game) {
  const drafts = game.drafts.get(player) ?? { rows: [''], current: 0 };
  game.drafts.set(player, drafts);
  return drafts;
}

function editDraft(intent: Intent, game: Game, edit: (row: string) => string | null): Verdict {
  const drafts = draftsOf(intent, game);
  const edited = edit(drafts.rows[drafts.current] ?? '');
  if (edited !== null) drafts.rows[drafts.current] = edited;
  else {
    drafts.rows.splice(drafts.current, 1);
    game.drafts.set(intent.player, { rows: drafts.rows.length ? drafts.rows : [''], current: 0 });
  }
  return { game, says: /Your guess/ };
}

const giveUp = withGame(mayEnd, (model, intent, game) => {
  model.finish(game, 'given-up', intent.player);
  return { game, says: intent.action === '/giveup' ? /The code was/ : undefined };
});

const hint = withGame(mayPlay, (_, { player }, game, id) => {
  if (game.mode === 'daily') return { refused: true, game };
  game.hintsAsked.push({ id, player });
  return { game };
});

function challenge(model: Model, intent: Intent, level: Level, game: Partial<Game>): Verdict {
  const running = model.open.get(intent.channel);
  if (running) return { refused: true, game: running };
  return { game: model.begin(intent, 'challenge', LEVELS[level], game) };
}

function invitationFor(model: Model, { fields, channel }: Intent) {
  const found = model.invitations.get(Number(fields[0]));
  return found?.channel === channel && model.now - found.sentAt < 24 * HOUR ? found : undefined;
}

/** One that nobody answered says in its own message that it has closed. */
function refuseInvitation(model: Model, intent: Intent): Verdict {
  const id = Number(intent.fields[0]);
  const found = model.invitations.get(id);
  const isOpen = found && model.now - found.sentAt < 24 * HOUR;
  return isOpen || model.answeredInvitations.has(id) ? REFUSED : { says: /no longer open/ };
}

function answerInvitation(model: Model, { fields }: Intent): void {
  model.invitations.delete(Number(fields[0]));
  model.answeredInvitations.add(Number(fields[0]));
}

export const CHANNEL_RULES: Record<string, Rule> = {
  '/start'(model, intent) {
    const { level = model.server(intent.server).level, ...options } = intent.options;
    const { players, codemaker, ...custom } = options;
    const rules = { ...LEVELS[level as Level], ...custom };
    const setup = { rules, solo: players === 'me', devious: codemaker === 'devious' };
    return start(model, intent, setup);
  },
  'new-game'(model, intent) {
    const rules = LEVELS[model.server(intent.server).level];
    return start(model, intent, { rules, devious: intent.fields[0] === '1' });
  },
  'first-game': (model, intent) => start(model, intent, { rules: LEVELS.easy }),
  again: (model, intent) => start(model, intent, setupIn(intent.fields[0])),
  restart: withGame(mayEnd, (model, intent, ended) => {
    model.finish(ended, 'given-up', intent.player);
    return { ended, game: start(model, intent, setupIn(intent.fields[1])).game };
  }),
  '/giveup': giveUp,
  'give-up': giveUp,
  '/board': (model, { channel }) => ({ game: model.latest.get(channel) }),
  '/hint': hint,
  'ask-hint': hint,
  hint,
  deduce: hint,

  '/guess': withGame(mayPlay, (model, intent, game) =>
    model.play(intent, game, intent.value ?? ''),
  ),
  keypad: withGame(mayPlay, (_, intent, game) => editDraft(intent, game, (row) => row)),
  peg: withGame(mayPlay, (_, intent, game) => {
    const { pegs, colours, repeats } = game.rules;
    const peg = intent.fields[2] ?? '';
    return editDraft(intent, game, (row) => {
      const fits = row.length < pegs && Number(peg) <= colours && (repeats || !row.includes(peg));
      return fits ? row + peg : row;
    });
  }),
  edit: withGame(mayPlay, (_, intent, game) =>
    editDraft(intent, game, (row) => {
      if (intent.fields[2] === 'erase') return row.slice(0, -1);
      return row === '' ? null : '';
    }),
  ),
  submit: withGame(mayPlay, (model, intent, game) => {
    if (Number(intent.fields[2]) !== game.moves.length) return { refused: true, game };
    const { rows, current } = draftsOf(intent, game);
    const verdict = model.play(intent, game, rows[current] ?? '');
    if (!verdict.refused) editDraft(intent, game, () => null);
    return verdict;
  }),
  typed: withGame(mayPlay, (model, intent, game) => {
    const { value = '', fields } = intent;
    if (Number(fields[1]) === game.moves.length) return model.play(intent, game, value);
    const drafts = draftsOf(intent, game);
    const blank = drafts.rows[drafts.current] === '' ? drafts.current : drafts.rows.indexOf('');
    const place = blank < 0 ? drafts.rows.length : blank;
    if (isCode(game.rules, value) && place < 5) {
      drafts.rows[place] = value;
      drafts.current = place;
    }
    return { refused: true, game };
  }),

  secret(model, intent) {
    const { player: maker, channel, value: code = '' } = intent;
    const [level, opponent] = intent.fields as [Level, string];
    if (!isCode(LEVELS[level], code) || opponent === maker) return REFUSED;
    if (!opponent) return challenge(model, intent, level, { code });
    for (const [id, old] of model.invitations) {
      const same = old.channel === channel && old.maker === maker && old.opponent === opponent;
      if (same) model.invitations.delete(id);
    }
    const invitation = { channel, maker, opponent, level, code, sentAt: model.now };
    model.invitations.set(++model.invitationsSent, invitation);
    return { says: new RegExp(`<@${opponent}>`) };
  },
  accept(model, intent) {
    const invitation = invitationFor(model, intent);
    if (invitation?.opponent !== intent.player) return refuseInvitation(model, intent);
    const { level, code, maker: starter, opponent: sole } = invitation;
    const verdict = challenge(model, intent, level, { code, starter, sole });
    if (!verdict.refused) answerInvitation(model, intent);
    return verdict;
  },
  decline(model, intent) {
    const invitation = invitationFor(model, intent);
    if (![invitation?.maker, invitation?.opponent].includes(intent.player)) {
      return refuseInvitation(model, intent);
    }
    answerInvitation(model, intent);
    return {};
  },
};
