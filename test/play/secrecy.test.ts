import { expect, test } from 'vitest';
import { controlsOf, everythingIn, openTable } from '../support/table.js';
import { begin, revealed, rowFor, solverForFile } from './stories.js';

const solver = solverForFile();

// Both codes give these guesses the same scores, so nothing that a player sees may differ.
const GUESSES = ['1122', '1221'];
const CODES = ['3456', '6633'];

/** Everything that leaves the bot: replies with their ids and files, drawings, and solver jobs. */
function recordedTable() {
  const record = [];
  const note = (value) => record.push(everythingIn(value));
  const painter = { paint: async (drawing) => Buffer.from(JSON.stringify(drawing)) };
  // How far a search gets depends on the time, so the best guess is fixed. Its job is recorded.
  const bestGuess = async () => ({
    kind: 'suggestion',
    guess: '5555',
    remaining: 256,
    probe: false,
  });
  const steady = { ...solver, bestGuess };
  const noting =
    (task) =>
    (...job) => {
      note(job);
      return steady[task](...job);
    };
  const jobs = ['certainties', 'bestGuess', 'review', 'nextGuess'];
  const table = openTable({
    painter,
    solver: { ...solver, ...Object.fromEntries(jobs.map((task) => [task, noting(task)])) },
  });
  const { deliver } = table;
  table.deliver = async (incoming) => {
    const answer = await deliver(incoming);
    note({ ...answer, incoming: null });
    return answer;
  };
  return { table, record };
}

async function choose(player, setting, value) {
  const preview = await player.pick(await player.command('settings'), setting, value);
  await player.click(preview, 'Apply');
}

const ENDS_THE_GAME = /^1:(give-up|restart|erase):?/;

/** Presses each button that does not end the game, then each on what that brings, and so on. */
async function pressEverything(player, first, pressed = new Set()) {
  for (const seen of [first, ...first.followUps]) {
    for (const { custom_id: id, disabled, label } of controlsOf(seen)) {
      if (!label || disabled || pressed.has(id) || ENDS_THE_GAME.test(id)) continue;
      // Pegs would in time make up a guess, which the two codes may score differently.
      if (/^1:(peg|tutorial|solve)\b/.test(id)) continue;
      pressed.add(id);
      await pressEverything(player, await player.act(seen, id), pressed);
    }
  }
}

async function lookEverywhere(player, gameId) {
  const pressed = new Set();
  for (const command of ['board', 'start', 'hint', 'review', 'stats', 'leaderboard', 'privacy']) {
    await pressEverything(player, await player.command(command), pressed);
  }
  const source = await player.command('help');
  for (const action of [
    'review',
    'share-review',
    'explain',
    'share-daily',
    'swap',
    'solve-reveal',
  ]) {
    await player.act(source, `1:${action}:${gameId}`);
  }
  for (const typed of ['', '3', '34', '345', '66', '663']) await player.suggest('guess', typed);
}

async function channelGame(table, players, code) {
  await begin(table, players[0], code);
  for (const guess of GUESSES) await players[0].guess(guess);
}

async function challenge(table, players, code) {
  await players[0].submit(await players[0].command('challenge'), code);
  expect(table.code()).toBe(code);
  for (const guess of GUESSES) await players[1].guess(guess);
}

async function daily(table, players, code) {
  await players[0].command('daily');
  table.hide(code);
  table.db.prepare('UPDATE puzzles SET code = ?').run(code);
  await players[0].command('daily', { code: GUESSES[0] });
  await pressEverything(players[0], await players[0].command('daily', { code: GUESSES[1] }));
}

test.each([channelGame, challenge, daily].map((mode) => [mode.name, mode]))(
  'in an open %s, nothing depends on the code beyond its scores',
  async (_, mode) => {
    for (const guess of GUESSES) expect(rowFor(CODES[0], guess)).toBe(rowFor(CODES[1], guess));
    const records = [];
    for (const code of CODES) {
      const { table, record } = recordedTable();
      const players = [table.player(1), table.player(2), table.moderator()];
      await choose(players[0], 'Board', 'large');
      await choose(players[1], 'Theme', 'text');
      await mode(table, players, code);
      for (const player of players) await lookEverywhere(player, 1);
      const game = table.db.prepare('SELECT code, ending FROM games WHERE id = 1').get();
      expect(game).toEqual({ code, ending: null });
      records.push(record);
    }
    expect(records[0]).toEqual(records[1]);
    for (const reached of ['board.png', 'mastermind-data.json', 'still going']) {
      expect(records[0].join()).toContain(reached);
    }
  },
);

test('the record does tell the codes apart once the game ends', async () => {
  const records = [];
  for (const code of CODES) {
    const { table, record } = recordedTable();
    await channelGame(table, [table.player()], code);
    await table.player().command('giveup');
    records.push(record);
  }
  expect(records[0].join()).toContain('"shrunk":{"content"');
  expect(records[0].slice(0, -1)).toEqual(records[1].slice(0, -1));
  expect(records[0].at(-1)).not.toEqual(records[1].at(-1));
});

test("a restart cannot post the day's puzzle in the channel", async () => {
  const table = openTable();
  const player = table.player();
  const puzzle = await player.command('daily');
  for (const customId of ['1:ask-restart:1', '1:restart:1:4,6,1,10.0.0']) {
    const refusal = await player.act(puzzle, customId);
    expect([refusal.private, refusal.buttons, refusal.followUps]).toEqual([true, [], []]);
  }
  expect(revealed(await player.command('daily'))).toBeUndefined();
});
