import { CHANNEL_RULES, gameNamed, type Rule } from './channel-rules.js';
import { type Game, type Intent, type Model, REFUSED, type Verdict, ZONES } from './model.js';
import { fits, isCode, LEVELS, type Level, levelOf } from './rules.js';

function puzzleOf(model: Model, { player, server }: Intent): Game | undefined {
  const today = model.tries.get(`${player} ${model.puzzleDay(player, server)}`);
  const earlier = model.tries.get(`${player} ${model.puzzleDay(player, server, 1)}`);
  if (today || !earlier || earlier.ending || model.hasLapsed(earlier)) return today;
  return earlier.moves.length > 0 || !model.isIdle(earlier) ? earlier : undefined;
}

const daily: Rule = (model, intent) => {
  const { value, server, player } = intent;
  const day = model.puzzleDay(player, server);
  const key = `${player} ${day}`;
  let game = puzzleOf(model, intent);
  const plays = value !== undefined && !game?.ending;
  const repeated = game?.moves.some(({ guess }) => guess === value);
  if (plays && (repeated || !isCode(LEVELS.normal, value))) return { refused: true, game };
  if (!game) {
    const hoursAhead = model.puzzleZone(player, server);
    game = model.begin(intent, 'daily', LEVELS.normal, { day, hoursAhead });
    model.latestTries.set(player, game);
    if (!model.puzzles.has(day)) model.puzzles.set(day, game.code);
    game.code = model.puzzles.get(day) ?? null;
    model.tries.set(key, game);
  }
  const servers = model.entries.get(key) ?? new Set();
  if (game.day === day && !servers.has(server)) model.creditPuzzle(game, server);
  model.entries.set(key, servers.add(server));
  return plays ? model.play(intent, game, value) : { game };
};

function startSolve(model: Model, intent: Intent, level: unknown): Verdict {
  const rules = LEVELS[(level as Level) || model.server(intent.server).level];
  const game = model.begin(intent, 'solve', rules);
  model.solves.set(intent.player, { game, step: 0, keys: {} });
  return { game };
}

const beginSolve: Rule = (model, intent) => {
  const open = model.solves.get(intent.player)?.game;
  const { level } = intent.options;
  if (!open) return startSolve(model, intent, level ?? intent.fields[0]);
  return { game: open, says: level && level !== levelOf(open.rules) ? /Discard/ : undefined };
};

const endSolve: Rule = (model, { player, fields }) => {
  const gameId = Number(fields[0]);
  if (model.solves.get(player)?.game.id !== gameId) return REFUSED;
  model.solves.delete(player);
  model.games.delete(gameId);
  return {};
};

const replaceSolve: Rule = (model, intent, id) => {
  endSolve(model, intent, id);
  const open = model.solves.get(intent.player)?.game;
  return open ? { game: open } : startSolve(model, intent, intent.fields[1]);
};

function solveAtStep(model: Model, { player, fields }: Intent) {
  const solve = model.solves.get(player);
  return `${solve?.game.id} ${solve?.step}` === fields.slice(0, 2).join(' ') ? solve : undefined;
}

const enterKeys: Rule = (model, intent) => {
  const solve = solveAtStep(model, intent);
  if (!solve) return REFUSED;
  const { game } = solve;
  const { pegs } = game.rules;
  const keys = { ...solve.keys, [intent.fields[2] ?? '']: Number(intent.fields[3]) };
  const { black } = keys;
  const white = black === pegs ? 0 : keys.white;
  if (black === undefined || white === undefined) {
    solve.keys = keys;
    return { game };
  }
  if (black + white > pegs || (black === pegs - 1 && white === 1)) return { refused: true, game };
  const guess = intent.value ?? '';
  game.moves.push({ player: null, guess, black, white });
  Object.assign(solve, { step: solve.step + 1, keys: {} });
  if (black < pegs || !game.moves.every((move) => fits(guess, move))) return { game };
  game.code = guess;
  model.finish(game, 'won');
  model.solves.delete(intent.player);
  return { game, says: /The code was/ };
};

const goBack: Rule = (model, intent) => {
  const solve = solveAtStep(model, intent);
  if (!solve) return REFUSED;
  solve.game.moves.splice(
    Number(intent.action === 'solve-back' ? intent.value : (intent.fields[2] ?? 0)),
  );
  Object.assign(solve, { step: solve.step + 1, keys: {} });
  return { game: solve.game };
};

function administer(change: (server: ReturnType<Model['server']>, intent: Intent) => void): Rule {
  return (model, intent) => {
    if (!intent.moderator) return REFUSED;
    change(model.server(intent.server), intent);
    return {};
  };
}

const look: Rule = (model, intent) => ({ game: gameNamed(model, intent) });
const LOOKS = ['review', 'share-review', 'explain', 'share-daily', 'more', 'type', 'swap'];

const RULES: Record<string, Rule> = {
  ...CHANNEL_RULES,
  ...Object.fromEntries([...LOOKS, 'ask-give-up', 'ask-restart'].map((name) => [name, look])),
  '/daily': daily,
  daily,
  '/solve': beginSolve,
  solve: beginSolve,
  'solve-again': beginSolve,
  'solve-replace': replaceSolve,
  'solve-end': endSolve,
  'solve-keys': enterKeys,
  'solve-undo': goBack,
  'solve-restart': goBack,
  'solve-back': goBack,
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

/** Applies an interaction to the model. One without a rule must change no game. */
export function judge(model: Model, intent: Intent, interactionId: string): Verdict {
  return RULES[intent.action]?.(model, intent, interactionId) ?? {};
}
