import { hasLapsed } from './daily-rules.js';
import type { Game } from './game.js';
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
  if (level && level !== levelOf(open.rules))
    return { game: open, says: /Delete your unfinished game/ };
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

/** Whether the player has a daily or a race board under way, anywhere. */
export function solveMustWait(model: Model, player: string): boolean {
  const isUnderWay = (game: Game): boolean =>
    game.moves.length > 0 ||
    model.dayAt(game.hoursAhead ?? 0) <= String(game.day) ||
    !model.isIdle(game);
  const tries = [...model.tries.values()].filter(
    ({ onlyPlayer, ending }) => onlyPlayer === player && !ending,
  );
  return (
    tries.some((game) => !hasLapsed(model, game) && isUnderWay(game)) ||
    [...model.openRaces.values()].some(
      ({ racers }) => racers.has(player) && !racers.get(player)?.done,
    )
  );
}

/** The player's open games of as many pegs that earn points, or are their round of a match. */
export function gamesHelped(model: Model, player: string, pegs: number): Game[] {
  return [...model.open.values(), ...model.solos.values()].filter(
    ({ mode, ending, rules, starter, onlyPlayer, moves }) =>
      !ending &&
      rules.pegs === pegs &&
      (mode === 'challenge'
        ? onlyPlayer === player
        : (mode === 'fair' || mode === 'solo') &&
          Boolean(levelOf(rules)) &&
          (starter === player || moves.some((move) => move.player === player))),
  );
}

/** Whether the player has a game that has yet to count such help as a hint. */
export function mustAsk(model: Model, player: string, pegs: number): boolean {
  return gamesHelped(model, player, pegs).some(
    ({ hintsAsked }) => !hintsAsked.some((hint) => hint.player === player),
  );
}

const agreeToHint: Rule = (model, { player, fields }, id) => {
  const game = model.solves.get(player)?.game;
  if (game?.id !== Number(fields[0])) return REFUSED;
  for (const helped of gamesHelped(model, player, game.rules.pegs)) {
    if (helped.id <= Number(fields[1])) helped.hintsAsked.push({ id, player });
  }
  return { game, live: true };
};

/** It waits for a daily or a race, and shows no guess beside a game that it has yet to be a hint in. */
function fairly(rule: Rule): Rule {
  return (model, intent, id) => {
    const { player } = intent;
    if (solveMustWait(model, player)) return { refused: true, says: /before you use/ };
    const verdict = rule(model, intent, id);
    const { game, live } = verdict;
    if (!game || !live || game.ending) return verdict;
    return mustAsk(model, player, game.rules.pegs)
      ? { game, says: /counts as taking a hint/ }
      : verdict;
  };
}

const LOOKS = ['ask-end', 'ask-restart', 'continue', 'reveal', 'code'];

const RULES: Record<string, Rule> = {
  ...Object.fromEntries(LOOKS.map((name) => [`solve-${name}`, () => ({})])),
  'solve-as-hint': agreeToHint,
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

export const SOLVE_RULES = Object.fromEntries(
  Object.entries(RULES).map(([action, rule]) => [action, fairly(rule)]),
);
