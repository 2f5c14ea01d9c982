import { type Intent, type Model, REFUSED, type Rule, type Verdict } from './model.js';
import { fits, LEVELS, type Level, levelOf } from './rules.js';

function startSolve(model: Model, intent: Intent, level: unknown): Verdict {
  const rules = LEVELS[(level as Level) || model.server(intent.server).level];
  const game = model.begin(intent, 'solve', rules);
  model.solves.set(intent.player, { game, step: 0, keys: {} });
  return { game, live: true };
}

const beginSolve: Rule = (model, intent) => {
  const open = model.solves.get(intent.player)?.game;
  const { level } = intent.options;
  if (!open) return startSolve(model, intent, level ?? intent.fields[0]);
  if (level && level !== levelOf(open.rules)) return { game: open, says: /Discard/ };
  return { game: open, live: true };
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
  return open ? { game: open, live: true } : startSolve(model, intent, intent.fields[1]);
};

type Solve = NonNullable<ReturnType<Model['solves']['get']>>;

/** A tap from an earlier step only shows the game as it stands. */
function atStep(rule: (model: Model, intent: Intent, solve: Solve) => Partial<Verdict>): Rule {
  return (model, intent) => {
    const [gameId, step] = intent.fields.map(Number);
    const solve = model.solves.get(intent.player);
    if (!solve || solve.game.id !== gameId) return REFUSED;
    const verdict = solve.step === step ? rule(model, intent, solve) : {};
    return { game: solve.game, live: !verdict.refused, ...verdict };
  };
}

const enterKeys = atStep((model, intent, solve) => {
  const { game } = solve;
  const { pegs } = game.rules;
  const keys = { ...solve.keys, [intent.fields[2] ?? '']: Number(intent.fields[3]) };
  const { black } = keys;
  const white = black === pegs ? 0 : keys.white;
  if (black === undefined || white === undefined) {
    solve.keys = keys;
    return {};
  }
  if (black + white > pegs || (black === pegs - 1 && white === 1)) return REFUSED;
  const guess = intent.value ?? '';
  game.moves.push({ player: null, guess, black, white });
  Object.assign(solve, { step: solve.step + 1, keys: {} });
  if (black < pegs || !game.moves.every((move) => fits(guess, move))) return {};
  game.code = guess;
  model.finish(game, 'won');
  model.solves.delete(intent.player);
  return { says: /The code was/ };
});

const goBack = atStep((_, { action, value, fields }, solve) => {
  solve.game.moves.splice(Number(action === 'solve-back' ? value : (fields[2] ?? 0)));
  Object.assign(solve, { step: solve.step + 1, keys: {} });
  return {};
});

export const SOLVE_RULES: Record<string, Rule> = {
  '/solve': beginSolve,
  solve: beginSolve,
  'solve-again': beginSolve,
  'solve-replace': replaceSolve,
  'solve-end': endSolve,
  'solve-keys': enterKeys,
  'solve-undo': goBack,
  'solve-restart': goBack,
  'solve-back': goBack,
};
