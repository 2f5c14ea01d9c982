import type { Game } from './game.js';
import { type Intent, type Model, REFUSED, type Rule } from './model.js';
import { examineRows, ownIn, ROWS_WAIT, waitsAsOwn } from './rows-rules.js';
import { LEVELS, type Level, type Move, possibleCodes, type Rules } from './rules.js';
import { mustAsk, solveMustWait } from './solve-rules.js';

interface Asked {
  readonly level?: unknown;
  readonly grade?: unknown;
  readonly clues?: string;
  /** Set for a player's own rows. */
  readonly rules?: Rules;
}

/** These save only once the solver has made a riddle, and so out of turn. */
export function opensRiddle({ action, value, options }: Intent): boolean {
  const asks = action === '/riddle' && value === undefined && !options.rows;
  return asks || /^((try-|new-)?riddle|(try|new)-rows)$/.test(action);
}

function riddlesOf(model: Model, player: string): Game[] {
  return [...model.riddles.values()].filter(({ onlyPlayer }) => onlyPlayer === player);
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
  const grades = riddlesOf(model, intent.player).map(({ riddle }) => riddle?.grade);
  const grade = asked.grade || (grades.findLast((each) => each !== 'own') ?? 'gentle');
  const clues = asked.clues || model.oracle.cluesOf(model.gamesStarted + 1);
  const rows = clues.split('.').map(
    (row): Move => ({
      player: null,
      guess: row.slice(0, -2),
      black: Number(row.at(-2)),
      white: Number(row.at(-1)),
    }),
  );
  const rules = asked.rules ?? { ...LEVELS[level], guesses: 1 };
  const code = possibleCodes(rules, rows).join();
  const game = model.begin(intent, 'riddle', rules, {
    code,
    riddle: { level, grade: String(grade), clues, rows },
  });
  // A player's own rows are no secret, though one of them may be the code.
  if (grade === 'own') for (const { guess } of rows) game.entered.add(guess);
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

const ownAsked = (field?: string): Asked => ({ ...ownIn(field), grade: 'own' });

/** The model says no by itself here, so a riddle that the bot set all the same fails the audit. */
function fairly(field: number, rule: Rule): Rule {
  return (model, intent, id) => {
    const { player, fields } = intent;
    const { pegs } = ownIn(fields[field]).rules;
    const isBarred = solveMustWait(model, player) || mustAsk(model, player, pegs);
    return isBarred ? REFUSED : rule(model, intent, id);
  };
}

function replace(askedIn: (intent: Intent) => Asked): Rule {
  return (model, intent, id) => {
    const [ended, asked] = [riddleOf(model, intent), askedIn(intent)];
    if (ended?.id !== Number(intent.fields[0]) || !model.oracle.wasSaved(id)) return REFUSED;
    model.finish(ended, 'given-up', intent.player);
    return {
      ended,
      game: metBefore(model, intent, asked) ?? begin(model, intent, asked),
      live: true,
    };
  };
}

export const RIDDLE_RULES: Record<string, Rule> = {
  '/riddle'(model, intent, id) {
    if (intent.options.rows) return examineRows(model, intent, id);
    if (intent.value === undefined) return open(({ options }) => options)(model, intent, id);
    const game = riddleOf(model, intent);
    if (waitsAsOwn(model, intent, game)) return ROWS_WAIT;
    return game ? model.play(intent, game, intent.value) : REFUSED;
  },
  riddle: fromButton,
  'try-riddle': fromButton,
  'new-riddle': replace(({ fields: [, level, grade, clues] }) => ({ level, grade, clues })),
  'try-rows': fairly(
    0,
    open(({ fields }) => ownAsked(fields[0])),
  ),
  'new-rows': fairly(
    1,
    replace(({ fields }) => ownAsked(fields[1])),
  ),
};
