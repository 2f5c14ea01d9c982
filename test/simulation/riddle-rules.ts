import type { Game } from './game.js';
import { type Intent, type Model, REFUSED, type Rule } from './model.js';
import { LEVELS, type Level, type Move, possibleCodes } from './rules.js';

interface Asked {
  readonly level?: unknown;
  readonly grade?: unknown;
  readonly clues?: string;
}

/** These save only once the solver has made a riddle, and so out of turn. */
export function opensRiddle({ action, value }: Intent): boolean {
  return /^(try-|new-)?riddle$/.test(action) || (action === '/riddle' && value === undefined);
}

function riddlesOf(model: Model, player: string): Game[] {
  return [...model.riddles.values()].filter(({ sole }) => sole === player);
}

export function riddleOf(model: Model, asker: Pick<Intent, 'player' | 'server'>): Game | undefined {
  return riddlesOf(model, asker.player).find(
    (game) => !game.ending && game.server === asker.server,
  );
}

function isAsAsked({ riddle }: Game, asked: Asked): boolean {
  return (['level', 'grade', 'clues'] as const).every(
    (term) => !asked[term] || asked[term] === riddle?.[term],
  );
}

function metBefore(model: Model, { player }: Intent, { level, clues }: Asked): Game | undefined {
  return riddlesOf(model, player).find((game) => clues && isAsAsked(game, { level, clues }));
}

/** Its code is not looked up, but is the one that fits its clues. */
function begin(model: Model, intent: Intent, asked: Asked): Game {
  const level = (asked.level || 'normal') as Level;
  const grade = asked.grade || (riddlesOf(model, intent.player).at(-1)?.riddle?.grade ?? 'gentle');
  const clues = asked.clues || model.oracle.cluesOf(model.gamesStarted + 1);
  const rows = clues.split('.').map(
    (row): Move => ({
      player: null,
      guess: row.slice(0, -2),
      black: Number(row.at(-2)),
      white: Number(row.at(-1)),
    }),
  );
  const rules = { ...LEVELS[level], guesses: 1 };
  const code = possibleCodes(rules, rows).join();
  const game = model.begin(intent, 'riddle', rules, {
    code,
    riddle: { level, grade: String(grade), clues, rows },
  });
  model.riddles.set(game.id, game);
  return game;
}

/** Whether the solver was free, and was done before a kill, only the store can say. */
function open(askedIn: (intent: Intent) => Asked): Rule {
  return (model, intent, id) => {
    if (!model.oracle.wasSaved(id)) return REFUSED;
    const asked = askedIn(intent);
    const [known, game] = [metBefore(model, intent, asked), riddleOf(model, intent)];
    if (!known && game) return { game, live: isAsAsked(game, asked) };
    return { game: known ?? begin(model, intent, asked), live: true };
  };
}

const fromButton = open(({ fields: [level, grade, clues] }) => ({ level, grade, clues }));

export const RIDDLE_RULES: Record<string, Rule> = {
  '/riddle'(model, intent, id) {
    if (intent.value === undefined) return open(({ options }) => options)(model, intent, id);
    const game = riddleOf(model, intent);
    return game ? model.play(intent, game, intent.value) : REFUSED;
  },
  riddle: fromButton,
  'try-riddle': fromButton,
  'new-riddle'(model, intent, id) {
    const [gameId, level, grade, clues] = intent.fields;
    const [ended, asked] = [riddleOf(model, intent), { level, grade, clues }];
    if (ended?.id !== Number(gameId) || !model.oracle.wasSaved(id)) return REFUSED;
    model.finish(ended, 'given-up', intent.player);
    return {
      ended,
      game: metBefore(model, intent, asked) ?? begin(model, intent, asked),
      live: true,
    };
  },
};
