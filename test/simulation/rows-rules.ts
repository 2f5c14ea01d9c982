import type { Game } from './game.js';
import type { Intent, Model, Rule, Verdict } from './model.js';
import type { Move, Rules } from './rules.js';
import { gamesHelped, solveMustWait } from './solve-rules.js';

// The crowd's rows all have a 9 twice, as no level allows, so none is ever copied from a game.

export const ROWS_WAIT: Verdict = { refused: true, says: /What I say about your own rows/ };

/** A player's own rows, with their board as the store names it. */
interface Own {
  readonly rules: Rules;
  readonly level: string;
  readonly clues: string;
}

/** Reads a button's board, and its rows of five characters in base 36. */
export function ownIn(field = ''): Own {
  const [board = '', packed = ''] = field.split('.');
  const [pegs = 0, colours = 0, repeats] = [...board].map((each) => Number.parseInt(each, 16));
  const rows = (packed.match(/.{5}/g) ?? []).map((text): Omit<Move, 'player'> => {
    const number = Number.parseInt(text, 36);
    const guess = String(Math.floor(number / 49))
      .padStart(pegs, '0')
      .replaceAll('0', 'a');
    return { guess, black: Math.floor(number / 7) % 7, white: number % 7 };
  });
  return {
    rules: { pegs, colours, repeats: repeats === 1, guesses: 1 },
    level: `${pegs} of ${colours}, ${repeats ? 'repeats' : 'no repeats'}`,
    clues: rows.map(({ guess, black, white }) => `${guess}${black}${white}`).join('.'),
  };
}

export function waitsAsOwn(model: Model, { player }: Intent, game: Game | undefined): boolean {
  return game?.riddle?.grade === 'own' && solveMustWait(model, player);
}

/** These store nothing. */
export const examineRows: Rule = (model, { player }) =>
  solveMustWait(model, player) ? ROWS_WAIT : {};

const openForm: Rule = (model, { player }) =>
  solveMustWait(model, player) ? ROWS_WAIT : { opensForm: true };

export const ROWS_RULES: Record<string, Rule> = {
  'rows-form': openForm,
  'rows-edit': openForm,
  'rows-typed': examineRows,
  'rows-as-hint'(model, { player, fields }, id) {
    if (solveMustWait(model, player)) return ROWS_WAIT;
    for (const game of gamesHelped(model, player, ownIn(fields[0]).rules.pegs)) {
      if (game.id <= Number(fields[1])) game.hintsAsked.push({ id, player });
    }
    return {};
  },
};
