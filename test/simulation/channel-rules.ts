import { hasLapsed, puzzleOf } from './daily-rules.js';
import type { Game } from './game.js';
import { gameNamed, mayPlay, withGame } from './keypad-rules.js';
import {
  HOUR,
  type Intent,
  isReadable,
  type Model,
  REFUSED,
  type Rule,
  type Verdict,
} from './model.js';
import { channelTaken } from './race-rules.js';
import { riddleOf } from './riddle-rules.js';
import { isPlayable, LEVELS, type Level, type Rules } from './rules.js';
import { solo, soloOf } from './solo-rules.js';

interface Setup {
  readonly rules: Rules;
  readonly players?: unknown;
  readonly devious?: boolean;
}

function setupIn(field = ''): Setup {
  const [pegs = 0, colours = 0, repeats, guesses = 0, players = 0, devious] = field
    .split(/[.,]/)
    .map(Number);
  const rules = { pegs, colours, repeats: repeats === 1, guesses };
  return { rules, players: ['everyone', 'me', 'turns'][players], devious: devious === 1 };
}

function mayEnd(model: Model, { player, moderator }: Intent, game: Game): boolean {
  const { starter, onlyPlayer } = game;
  return moderator || player === (starter ?? player) || player === onlyPlayer || model.isIdle(game);
}

function start(model: Model, intent: Intent, { rules, players, devious }: Setup): Verdict {
  const refusal = channelTaken(model, intent);
  if (refusal) return refusal;
  if (!isPlayable(rules)) return REFUSED;
  const game = model.begin(intent, devious ? 'devious' : 'fair', rules, {
    onlyPlayer: players === 'me' ? intent.player : null,
    takesTurns: players === 'turns' && intent.server !== 'dm',
  });
  return { game, live: true, says: game.takesTurns ? /Take turns/ : /started a game/ };
}

/** A channel's game that is given up by a button says so in the question's place. */
const giveUp = withGame(mayEnd, (model, intent, game) => {
  model.end(game, 'given-up', intent.player);
  if (game.channel && intent.action === 'give-up') return { game };
  return { game, live: true, says: game.race ? /You gave up/ : /The code was/ };
});

function askHint({ player }: Intent, game: Game, id: string): Verdict {
  if (game.mode === 'daily' || game.mode === 'race') return { refused: true, game };
  game.hintsAsked.push({ id, player });
  return { game };
}

const hint = withGame(mayPlay, (_, intent, game, id) => askHint(intent, game, id));

/** When the player last guessed in the game, or began it. For an onlooker that is 0. */
function lastPlayedAt({ player }: Intent, game: Game): number {
  const began = [game.starter, game.onlyPlayer].includes(player) ? game.startedAt : 0;
  return game.moves.findLast((move) => move.player === player)?.playedAt ?? began;
}

/** The game that the player played last. A daily puzzle has no hints, so it yields to the channel's. */
const hintAtHand: Rule = (model, intent, id) => {
  const inChannel = withGame(mayPlay, (_, __, game) => ({ game }))(model, intent, id);
  const shared = inChannel.refused ? undefined : inChannel.game;
  const isLater = (own: Game): boolean =>
    !shared || (own.mode !== 'daily' && lastPlayedAt(intent, own) > lastPlayedAt(intent, shared));
  const [game = shared] = [soloOf(model, intent), puzzleOf(model, intent), riddleOf(model, intent)]
    .flatMap((own) => (own && !own.ending && !hasLapsed(model, own) ? own : []))
    .filter(isLater)
    .sort((a, b) => b.activeAt - a.activeAt);
  return game ? askHint(intent, game, id) : inChannel;
};

const board: Rule = (model, intent) => {
  const [game, race] = [gameNamed(model, intent), model.openRaces.get(intent.channel)];
  if (game) return { game, live: true };
  return race ? { race, says: /The (race|round) ends/ } : {};
};

function challenge(model: Model, intent: Intent, level: Level, game: Partial<Game>): Verdict {
  return (
    channelTaken(model, intent) ?? { game: model.begin(intent, 'challenge', LEVELS[level], game) }
  );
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
    const setup = { rules, players, devious: codemaker === 'devious' };
    return start(model, intent, setup);
  },
  'new-game'(model, intent) {
    const rules = LEVELS[model.server(intent.server).level];
    return start(model, intent, { rules, devious: intent.fields[0] === '1' });
  },
  'first-game'(model, intent, id) {
    const verdict = start(model, intent, { rules: LEVELS.easy });
    return verdict.refused ? solo(model, { ...intent, fields: ['easy'] }, id) : verdict;
  },
  again: (model, intent) => start(model, intent, setupIn(intent.fields[0])),
  restart: withGame(mayEnd, (model, intent, ended) => {
    model.finish(ended, 'given-up', intent.player);
    return { ended, game: start(model, intent, setupIn(intent.fields[1])).game };
  }),
  '/giveup': giveUp,
  'give-up': giveUp,
  '/board': board,
  '/hint': hintAtHand,
  'ask-hint': hint,
  hint,
  'hint-step': hint,

  '/guess': withGame(mayPlay, (model, intent, game) =>
    model.play(intent, game, intent.value ?? ''),
  ),
  secret(model, intent) {
    const { player: maker, channel, value: code = '' } = intent;
    const [level, opponent] = intent.fields as [Level, string];
    if (!isReadable(intent, LEVELS[level], code) || opponent === maker) return REFUSED;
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
    const { level, code, maker: starter, opponent: onlyPlayer } = invitation;
    const verdict = challenge(model, intent, level, { code, starter, onlyPlayer });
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
