import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { drawCode, LEVELS } from '../../src/engine/rules.js';
import { createSolver } from '../../src/solver/solver.js';
import { everyCode, fitting, rowsFor, seeded } from '../solver/plain.js';
import { scratchFolder } from '../support/process.js';
import { controlsOf, openTable } from '../support/table.js';
import {
  begin,
  codeAfter,
  countKeys,
  gate,
  KNUTH,
  lineWith,
  revealed,
  rowFor,
  rowsOf,
  solverForFile,
} from './stories.js';

const solver = solverForFile();
const guessOn = (view) => codeAfter('My guess', view);
const shipped = (name) =>
  JSON.parse(
    readFileSync(new URL(`../../assets/strategies/${name}.json`, import.meta.url), 'utf8'),
  );

async function score(player, view, black, white) {
  return player.click(await player.click(view, `${black}b`), `${white}w`);
}

function answer(player, view, code) {
  const { black, white } = countKeys(code, guessOn(view));
  return black === code.length
    ? player.click(view, "That's my code")
    : score(player, view, black, white);
}

/** Scores honestly for as long as the bot asks. */
async function answerAll(player, first, code) {
  let view = first;
  while (guessOn(view)) view = await answer(player, view, code);
  return view;
}

/** A solver that opens with these guesses. */
function opening(...guesses) {
  return {
    ...solver,
    async nextGuess(player, position, strategy) {
      const found = await solver.nextGuess(player, position, strategy);
      const guess = guesses[position.rows.length];
      return found.kind === 'suggestion' && guess ? { ...found, guess } : found;
    },
  };
}

async function solving(options = { strategy: 'knuth' }, using = solver) {
  const table = openTable({ solver: using });
  const player = table.player();
  return { table, player, view: await player.command('solve', options) };
}

describe('breaking a code', () => {
  test("Knuth's strategy plays his published game, counting the codes left", async () => {
    let { player, view } = await solving();
    const said = [];
    while (guessOn(view)) {
      expect(view.private).toBe(true);
      const [remaining] = /[\d,]+/.exec(lineWith('still possible', view));
      said.push([guessOn(view), remaining, view.text.includes('cannot be the code')]);
      view = await answer(player, view, KNUTH.code);
      expect(view.updated).toBe(true);
    }
    expect(said).toEqual([
      ['1122', '1,296', false],
      ['1344', '256', false],
      ['3526', '44', false],
      ['1462', '7', true],
      ['3632', '1', false],
    ]);
    expect([revealed(view), rowsOf(view).length]).toEqual([KNUTH.code, 5]);
    expect((await player.command('leaderboard')).text).toContain('Nobody');
    expect((await player.command('stats')).text).toContain('no finished games');
    expect((await player.click(view, 'Review')).text).toMatch(/The bot.*accuracy/);
    expect(rowsOf(await player.click(view, 'Play again'))).toEqual([]);
  });

  test.each([
    ['easy', 6],
    ['normal', 5],
    ['hard', 6],
    ['expert', 7],
  ])('the default on %s needs at most %i guesses', async (level, most) => {
    const player = openTable({ solver }).player();
    const leaves = (node, depth) =>
      [{ code: node.guess ?? node, depth }].concat(
        ...Object.values(node.next ?? {}).map((next) => leaves(next, depth + 1)),
      );
    const deepest = leaves(shipped(`${level}-guaranteed`).tree, 1).sort(
      (a, b) => b.depth - a.depth,
    );
    const random = seeded(1977);
    const drawn = Array.from({ length: 6 }, () => drawCode(LEVELS[level], random));
    for (const code of [...deepest.slice(0, 4).map(({ code }) => code), ...drawn]) {
      const view = await player.command('solve', { level });
      expect(view.text).toContain('guaranteed');
      const ending = await answerAll(player, view, code);
      expect(revealed(ending)).toBe(code);
      expect(rowsOf(ending).length).toBeLessThanOrEqual(most);
    }
  });

  test('a player who keeps changing the code is still beaten in five', async () => {
    let { player, view } = await solving({});
    let codes = everyCode(LEVELS.normal);
    while (guessOn(view)) {
      const parts = new Map();
      for (const code of codes) {
        const row = rowFor(code, guessOn(view));
        parts.set(row, [...(parts.get(row) ?? []), code]);
      }
      [codes] = [...parts.values()].sort((a, b) => b.length - a.length);
      view = await answer(player, view, codes[0]);
    }
    expect(codes).toEqual([revealed(view)]);
    expect(rowsOf(view).length).toBeLessThanOrEqual(5);
  });

  test("it leaves the channel's game alone, and other players' too", async () => {
    const { table, player, view } = await solving();
    expect((await player.guess('1234')).text).toContain('/solve');
    expect((await begin(table, player, '1234')).private).toBe(false);
    const other = table.player(2);
    await other.command('solve');
    expect(rowsOf(await other.click(view, "That's my code"))).toEqual([]);
    expect(revealed(await player.command('giveup'))).toBe('1234');
    expect(revealed(await answerAll(player, view, '6543'))).toBe('6543');
  });

  test('it survives a restart with half a score in, and /solve brings it back anywhere', async () => {
    const { table, player, view } = await solving();
    const half = await player.click(await score(player, view, 1, 0), '0b');
    table.restart();
    const again = await table.player(1, { serverId: null }).command('solve');
    expect(again.message).toEqual(half.message);
    expect(rowsOf(await player.click(half, '1w'))).toEqual(['1122 1,0', '1344 0,1']);
  });

  test('another level starts afresh, and the old buttons do nothing to it', async () => {
    const { player, view } = await solving();
    const old = await score(player, view, 1, 0);
    const asked = await player.command('solve', { level: 'expert' });
    const fresh = await player.click(asked, asked.buttons[0]);
    expect([rowsOf(fresh), guessOn(fresh).length]).toEqual([[], 5]);
    expect((await player.click(old, '1b')).text).toContain('is over');
    expect((await player.command('solve')).message).toEqual(fresh.message);
  });
});

describe('entering a score', () => {
  test('whites may come first, and either half may be changed', async () => {
    const { player, view } = await solving();
    const half = await player.click(await player.click(view, '2w'), '0w');
    expect(rowsOf(half)).toEqual([]);
    expect(rowsOf(await player.click(half, '1b'))).toEqual(['1122 1,0']);
  });

  test.each([
    [3, 1],
    [2, 3],
    [1, 4],
  ])('%i black and %i white is refused at once', async (black, white) => {
    const { player, view } = await solving();
    const refusal = await score(player, view, black, white);
    expect([refusal.private, refusal.updated]).toEqual([true, false]);
    expect(refusal.text).toContain(`${black} black, ${white} white cannot happen`);
    expect(rowsOf(await player.click(view, '0w'))).toEqual([`1122 ${black},0`]);
  });

  test('a double tap scores one row', async () => {
    const { player, view } = await solving();
    const half = await player.click(view, '1b');
    const taps = await Promise.all([player.click(half, '0w'), player.click(half, '0w')]);
    for (const tap of [...taps, await player.click(half, "That's my code")]) {
      expect([rowsOf(tap), guessOn(tap)]).toEqual([['1122 1,0'], '1344']);
    }
  });

  test('Undo asks for the last score again, and Restart for the first', async () => {
    const { player, view } = await solving();
    expect(controlsOf(view).find(({ label }) => label === 'Undo').disabled).toBe(true);
    const third = await score(player, await score(player, view, 1, 0), 0, 1);
    const undone = await player.click(third, 'Undo');
    expect([rowsOf(undone), guessOn(undone)]).toEqual([['1122 1,0'], '1344']);
    expect(rowsOf(await player.click(third, 'Undo'))).toEqual(['1122 1,0']);
    const restarted = await player.click(await player.click(undone, 'Restart'), 'Restart');
    expect([rowsOf(restarted), guessOn(restarted)]).toEqual([[], '1122']);
    expect(revealed(await answerAll(player, restarted, '5555'))).toBe('5555');
  });
});

describe('starting over and ending', () => {
  test.each(['Restart', 'End'])(
    "%s asks in the board's place, and Cancel brings the board back",
    async (label) => {
      const { player, view } = await solving();
      const board = await player.click(await score(player, view, 1, 0), '0b');
      const question = await player.click(board, label);
      expect(question).toMatchObject({ updated: true, buttons: [label, 'Cancel'] });
      expect(question.text).toContain('scores will be deleted');
      const back = await player.click(question, 'Cancel');
      expect([back.updated, back.message]).toEqual([true, board.message]);
    },
  );

  test('after End the board says that the game is over, and has no buttons', async () => {
    const { player, view } = await solving();
    const question = await player.click(await score(player, view, 1, 0), 'End');
    expect(await player.click(question, 'End')).toMatchObject({
      updated: true,
      buttons: [],
      text: expect.stringContaining('You ended the game'),
    });
    expect(rowsOf(await player.command('solve'))).toEqual([]);
  });
});

describe('when no code fits', () => {
  async function deadEnd() {
    const { table, player, view } = await solving({}, opening('1122', '5556', '1133'));
    const third = await score(player, await score(player, view, 0, 0), 1, 0);
    return { table, player, third, conflict: await score(player, third, 3, 0) };
  }

  test('the fewest rows that conflict are named, after a restart too', async () => {
    const { table, player, third, conflict } = await deadEnd();
    expect(third.text).toContain('cannot be the code');
    expect(lineWith('No code fits', conflict)).toContain('Rows 1 and 3');
    table.restart();
    expect((await player.command('solve')).message).toEqual(conflict.message);
  });

  test('the last row can be entered again', async () => {
    const { player, conflict } = await deadEnd();
    const again = await player.click(conflict, 'Re-enter last row');
    expect([rowsOf(again).length, guessOn(again)]).toEqual([2, '1133']);
    expect(revealed(await answerAll(player, again, '5433'))).toBe('5433');
  });

  test('so can any earlier one', async () => {
    const { player, conflict } = await deadEnd();
    const back = await player.pick(conflict, 'Go back to a row', '1');
    expect([rowsOf(back), guessOn(back)]).toEqual([['1122 0,0'], '5556']);
  });

  test('a score that no easy code can give is named at once', async () => {
    const { player, view } = await solving({ level: 'easy' });
    expect(lineWith('No code fits', await score(player, view, 0, 1))).toContain('Row 1');
  });

  test('a probe cannot be claimed as the code', async () => {
    const { player, view } = await solving({}, opening('1122', '1133'));
    const claimed = await player.click(await score(player, view, 0, 0), "That's my code");
    expect([revealed(claimed), claimed.text]).toEqual([
      undefined,
      expect.stringMatching(/1 and 2/),
    ]);
  });

  test('the typed code shows the row that was mis-scored', async () => {
    const { player, view } = await solving({}, opening('2121'));
    const conflict = await answerAll(player, await score(player, view, 0, 0), '1212');
    const modal = await player.click(conflict, 'Type my code');
    expect((await player.submit(modal, '121')).text).toContain('You need 4 pegs');
    const shown = await player.submit(modal, 'red yellow red yellow');
    expect(shown.text.match(/Row \d\W* should be \d black, \d white/g)).toEqual([
      expect.stringMatching(/Row 1.*0 black, 4 white/),
    ]);
    const mended = await player.pick(shown, 'Go back to a row', '0');
    expect(revealed(await answerAll(player, mended, '1212'))).toBe('1212');
  });

  test('and each such row, where there are several', async () => {
    const { player, conflict } = await deadEnd();
    const shown = await player.submit(await player.click(conflict, 'Type my code'), '1536');
    expect(shown.text.match(/Row \d\W* should be \d black, \d white/g)).toEqual([
      expect.stringMatching(/Row 1.*1 black, 0 white/),
      expect.stringMatching(/Row 2.*2 black, 0 white/),
      expect.stringMatching(/Row 3.*2 black, 0 white/),
    ]);
  });
});

describe('strategies', () => {
  test('autocomplete offers what is loaded for the level, and others are refused', async () => {
    const player = openTable({ solver }).player();
    const offered = async (typed, level) =>
      (await player.suggest('solve', typed, { level })).choices;
    expect(await offered('')).toEqual(['guaranteed', 'optimal', 'knuth']);
    expect(await offered(' KN')).toEqual(['knuth']);
    expect(await offered('', 'expert')).toEqual(['guaranteed']);
    const refusal = await player.command('solve', { level: 'hard', strategy: 'knuth' });
    expect(refusal).toMatchObject({
      private: true,
      text: expect.stringMatching(/knuth.*guaranteed/),
    });
    expect(guessOn(await player.command('solve', { strategy: 'Knuth' }))).toBe('1122');
  });

  test('a name typed in full is the first suggestion', async () => {
    const strategiesFor = () => ['guaranteed', 'not-mine', 'mine-too', 'Mine'];
    const player = openTable({ solver: { ...solver, strategiesFor } }).player();
    expect((await player.suggest('solve', 'mine')).choices).toEqual([
      'Mine',
      'not-mine',
      'mine-too',
    ]);
  });

  test.each(['changed', 'removed'])('a game carries on when its strategy is %s', async (fate) => {
    const strategiesDir = `${scratchFolder()}/strategies`;
    const file = `${strategiesDir}/mine.json`;
    const save = (name) => writeFileSync(file, JSON.stringify({ ...shipped(name), name: 'mine' }));
    const current = {};
    const load = () => {
      const loaded = createSolver({ strategiesDir, warn: expect.unreachable });
      onTestFinished(() => loaded.close());
      return Object.assign(current, loaded);
    };
    mkdirSync(strategiesDir);
    save('normal-knuth');
    const { table, player, view } = await solving({ strategy: 'mine' }, load());
    const second = await answer(player, view, KNUTH.code);

    if (fate === 'changed') save('normal-optimal');
    else rmSync(file);
    load();
    table.restart();
    const third = await answer(player, second, KNUTH.code);
    const left = fitting(LEVELS.normal, rowsFor(KNUTH.code, ['1122', '1344']));
    expect(lineWith('still possible', third)).toContain(String(left.length));
    const ending = await answerAll(player, third, KNUTH.code);
    expect([revealed(ending), rowsOf(ending).slice(0, 2)]).toEqual([
      KNUTH.code,
      ['1122 1,0', '1344 0,1'],
    ]);
  });
});

describe('trouble with the solver', () => {
  test('a busy one keeps the score, and Continue carries on', async () => {
    const moody = { ...solver };
    const { player, view } = await solving({ strategy: 'knuth' }, moody);
    moody.nextGuess = async () => ({ kind: 'busy' });
    const waiting = await score(player, view, 1, 0);
    expect([rowsOf(waiting), guessOn(waiting)]).toEqual([['1122 1,0'], undefined]);
    moody.nextGuess = solver.nextGuess;
    expect(guessOn(await player.click(waiting, 'Continue'))).toBe('1344');
  });

  test('a crash leaves the buttons, and the next tap carries on', async () => {
    const moody = { ...solver };
    const { table, player, view } = await solving({ strategy: 'knuth' }, moody);
    moody.nextGuess = () => Promise.reject(new Error('The worker died.'));
    const failed = await score(player, view, 1, 0);
    expect(failed.message).toEqual({});
    expect(failed.followUps).toMatchObject([
      { private: true, text: expect.stringMatching(/wrong/) },
    ]);
    expect(table.faults.splice(0)).toHaveLength(1);
    moody.nextGuess = solver.nextGuess;
    const next = await player.click(view, '0w');
    expect([rowsOf(next), guessOn(next)]).toEqual([['1122 1,0'], '1344']);
  });

  test('a guess found for scores since taken back is dropped', async () => {
    const moody = { ...solver };
    const { player, view } = await solving({ strategy: 'knuth' }, moody);
    const { open, opened } = gate();
    const half = await player.click(view, '1b');
    moody.nextGuess = (...job) => opened.then(() => solver.nextGuess(...job));
    const slow = player.click(half, '0w');
    moody.nextGuess = async () => ({ kind: 'busy' });
    await player.click(await player.command('solve'), 'Undo');
    open();
    const late = await slow;
    expect([rowsOf(late), guessOn(late)]).toEqual([[], '1122']);
  });
});
