import { expect, test } from 'vitest';
import { isPrivate, MODE_NAMES, MODES } from '../../src/engine/modes.js';
import { placeOf } from '../../src/play/context.js';
import { viewOf } from '../../src/play/view.js';
import { findGame } from '../../src/store/games.js';
import { openMode } from '../support/modes.js';
import { controlsOf, everythingIn, openTable, SERVER } from '../support/table.js';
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
  const jobs = ['certainties', 'deduce', 'riddle', 'solution', 'bestGuess', 'review', 'nextGuess'];
  const table = openTable({
    painter,
    solver: { ...solver, ...Object.fromEntries(jobs.map((task) => [task, noting(task)])) },
  });
  const { deliver } = table;
  table.deliver = async (incoming) => {
    const answer = await deliver(incoming);
    // Whatever a live message is redrawn or shrunk to could be seen too.
    if (answer?.message.live) answer.later = [table.redraw(answer), table.redraw(answer, true)];
    note({ ...answer, incoming: null });
    return answer;
  };
  return { table, record };
}

function takeOutReadBack(record, answer) {
  const [readBack, ...followUps] = answer.followUps;
  expect(readBack).toMatchObject({ private: true, buttons: [] });
  const whole = everythingIn({ ...answer, incoming: null });
  expect(record.at(-1)).toBe(whole);
  record.splice(-1, 1, everythingIn({ ...answer, followUps, incoming: null }));
}

async function choose(player, setting, value) {
  const preview = await player.pick(await player.command('settings'), setting, value);
  await player.click(preview, 'Apply');
}

const ENDS_THE_GAME = /^1:(give-up|restart|race-off|erase|solo-replace):?/;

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
    'share-riddle',
    'solution',
    'swap',
    'solve-reveal',
  ]) {
    await player.act(source, `1:${action}:${gameId}`);
  }
  for (const action of ['retry', 'retried'])
    await player.act(source, `1:${action}:${gameId}:0`, ['3456']);
  for (const typed of ['', '3', '34', '345', '66', '663']) await player.suggest('guess', typed);
}

async function channelGame(table, players, code) {
  await begin(table, players[0], code);
  for (const guess of GUESSES) await players[0].guess(guess);
}

test.each(MODE_NAMES)(
  'in an open %s game, nothing depends on the code beyond its scores',
  async (mode) => {
    for (const guess of GUESSES) expect(rowFor(CODES[0], guess)).toBe(rowFor(CODES[1], guess));
    const records = [];
    for (const code of CODES) {
      const { table, record } = recordedTable();
      const players = [table.player(1), table.player(2), table.moderator()];
      await choose(players[0], 'Board', 'large');
      await choose(players[1], 'Theme', 'text');
      const { id, first, breaker, hasCode, takesGuesses, guesses, guess } = await openMode(
        table,
        mode,
        players,
        code,
      );
      // A maker is shown the code as it was read, once and in private. Nothing else may differ.
      if (mode === 'challenge') takeOutReadBack(record, first);
      let last = first;
      if (takesGuesses)
        for (const typed of GUESSES.slice(0, guesses - 1)) last = await guess(typed);
      await pressEverything(breaker, last);
      for (const player of players) await lookEverywhere(player, id);
      const game = table.db.prepare('SELECT code, ending FROM games WHERE id = ?').get(id);
      expect(game).toEqual({ code: hasCode ? code : null, ending: null });
      records.push(record);
    }
    expect(records[0]).toEqual(records[1]);
    for (const reached of ['board.png', 'mastermind-data.json', 'still going']) {
      expect(records[0].join()).toContain(reached);
    }
  },
);

test.each(MODE_NAMES)(
  'the owner of a %s game is the only one to see what is private',
  async (mode) => {
    const table = openTable({ solver });
    const players = [table.player(1), table.player(2)];
    const { id, takesGuesses, guesses, guess, act } = await openMode(
      table,
      mode,
      players,
      CODES[0],
    );
    const services = { store: table.store, clock: () => table.now };
    const seenBy = (player) =>
      viewOf(services, findGame(table.store, id), {
        player,
        place: placeOf(SERVER, players[0].channelId),
      });
    const strangers = [table.player(3).user, null];
    if (takesGuesses && guesses > 1) await guess(GUESSES[0]);
    for (const viewer of [players[0].user, ...strangers]) {
      expect(JSON.stringify(seenBy(viewer))).not.toMatch(/"code"/);
    }
    for (const viewer of strangers)
      expect(seenBy(viewer).shows).toBe(isPrivate(mode) ? 'keys' : 'pegs');

    await (takesGuesses
      ? players[0].act({ private: true }, `1:give-up:${id}`)
      : act('solve-keys', 0, 'black', 4));
    // A race keeps its code until its time is up.
    table.now += 3_600_000;
    await players[1].command('board');
    expect(seenBy(players[0].user).ending.code).toMatch(/^\d{4}$/);
    for (const viewer of strangers) {
      const showsPegs = /"(code|guess)"/.test(JSON.stringify(seenBy(viewer)));
      expect(showsPegs).toBe(MODES[mode].codeShownTo === 'everyone');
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
  expect(records[0].join()).toContain('{"content":"`1`');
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
