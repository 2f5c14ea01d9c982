import { MODES } from '../../src/engine/modes.js';
import { translatorFor } from '../../src/i18n/translator.js';
import { MODE_PLAY } from '../../src/play/modes/index.js';
import { makeId } from '../../src/views/ids/custom-ids.js';
import { MODE_VIEWS } from '../../src/views/modes/index.js';

const PRIVATE = { private: true };

/**
 * Opens a game of any mode by its button on /help, with this code where the mode has one yet.
 * `starter` starts it, and `other` plays it where the starter may not.
 */
export async function openMode(table, mode, [starter, other], code) {
  const { custom_id } = MODE_VIEWS[mode].startButton({ t: translatorFor('en') });
  const opened = await starter.act(PRIVATE, custom_id);
  const posted = opened.modal ? await starter.submit(opened, code) : opened;
  // A contest begins with a card, whose first button joins it.
  const { contest } = MODE_PLAY[mode];
  table.db.prepare('UPDATE races SET code = ? WHERE ending IS NULL').run(code);
  const first = contest ? await starter.click(posted, posted.buttons[0]) : posted;
  const game = table.db.prepare('SELECT * FROM games ORDER BY id DESC').get();
  if (game?.mode !== mode) throw new Error(`No ${mode} game began:\n${first.text}`);
  if (game.code !== null) {
    table.db.prepare('UPDATE puzzles SET code = ? WHERE code = ?').run(code, game.code);
    table.hide(code);
  }
  const breaker = game.maker_id === starter.user.id ? other : starter;
  const turn = table.db.prepare('SELECT count(*) FROM moves WHERE game_id = ?').pluck();
  return {
    id: game.id,
    first,
    breaker,
    hasCode: game.code !== null,
    guesses: game.guesses,
    takesGuesses: MODES[mode].codebreaker === 'players',
    guess: (typed) => breaker.act(PRIVATE, makeId('typed', game.id, turn.get(game.id)), [typed]),
    act: (action, ...values) => breaker.act(PRIVATE, makeId(action, game.id, ...values)),
  };
}
