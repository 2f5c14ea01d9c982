import { COMMANDS } from '../../commands/index.js';
import { MOST_RACERS } from '../../src/engine/race.js';
import { MOST_OWN_ROWS } from '../../src/engine/riddle.js';
import { scoreGuess } from '../../src/engine/score.js';
import { lettersOf, symbolsOf } from '../../src/engine/symbols.js';
import { ROUNDS } from '../../src/engine/tournament.js';
import { MAX_TYPED } from '../../src/engine/typing/read-guess.js';
import type { Exchange, Member } from '../../src/playground/discord/stand-in.js';
import { makeId } from '../../src/views/ids/custom-ids.js';
import { BURST, type Stage } from './stage.js';

interface Burst {
  /** Sends it all at once. This alone is timed. */
  send(): Exchange[];
  /** What a real answer holds, so that a case which is only refused cannot pass for a fast one. */
  readonly shows: RegExp;
}

type WorstCase = (stage: Stage) => Promise<Burst>;
type Options = Parameters<Member['command']>[1];
type Step = (member: Member, stage: Stage) => Promise<() => Exchange>;

export const LARGEST_BOARD = { pegs: 6, colours: 8, guesses: 12, codemaker: 'devious' };
/** Each of these leaves the devious codemaker as many codes as a row can. */
const IDLE_ROWS = [
  '111111',
  '111112',
  '111121',
  '111211',
  '112111',
  '121111',
  '211111',
  '111122',
  '111212',
  '112112',
  '121112',
];
const NONSENSE = 'yelow gren '.repeat(MAX_TYPED).slice(0, MAX_TYPED);
export const SCORE = /\d black, \d white/;
const ENDING = /The code was/;

const NONSENSE_ROWS = `${NONSENSE.slice(0, 66)} 1b 2w;`.repeat(MOST_OWN_ROWS);

/** Twelve rows of the largest board, with the last scored against `other`. */
function ownRows(code: string, other = code): string {
  const guesses =
    '112233 445566 778811 123456 234567 345678 876543 135724 246813 818181 554433 831725';
  return guesses
    .split(' ')
    .map((guess, index) => {
      const { black, white } = scoreGuess(index === MOST_OWN_ROWS - 1 ? other : code, guess);
      return `${lettersOf(symbolsOf(LARGEST_BOARD), guess)} ${black}b${white}w`;
    })
    .join(';');
}

/** Prepares each of many channels in turn, and then acts in all at once. */
function inChannels(shows: RegExp, step: Step, count = BURST): WorstCase {
  return async (stage) => {
    const sends: (() => Exchange)[] = [];
    for (const member of stage.channels(count)) sends.push(await step(member, stage));
    return { shows, send: () => sends.map((send) => send()) };
  };
}

function command(shows: RegExp, name: string, options?: Options): WorstCase {
  return inChannels(shows, async (member) => () => member.command(name, options));
}

/** Each of these cases has a player of its own, who has no riddle open from the case before. */
function riddle(shows: RegExp, player: number, options: Options): WorstCase {
  return inChannels(shows, async (member, stage) => {
    const asker = stage.beside(member, player);
    return () => asker.command('riddle', options);
  });
}

function suggestions(name: string, options: NonNullable<Options>): WorstCase {
  return inChannels(/"choices"/, async (member) => () => member.autocomplete(name, options));
}

/** Each tap is on a private message of its own, or it would be taken for a double tap. */
async function tap(member: Member, id: string, values?: string[]): Promise<() => Exchange> {
  const message = await member.command('privacy').message();
  return () => member.forge(message, id, values);
}

async function play(member: Member, options: Options, rows: readonly string[]): Promise<void> {
  await member.command('start', options).message();
  for (const code of rows) await member.command('guess', { code }).message();
}

function onLargestBoard(shows: RegExp, rows: number, name: string, options?: Options): WorstCase {
  return inChannels(shows, async (member) => {
    await play(member, LARGEST_BOARD, IDLE_ROWS.slice(0, rows));
    return () => member.command(name, options);
  });
}

/** Plays a tournament in which every round is full, and nobody plays twice. */
async function playFullTournament(member: Member, stage: Stage): Promise<void> {
  const card = await member.command('race', { level: 'expert', rounds: ROUNDS.max }).message();
  for (let round = 0; round < ROUNDS.max; round++) {
    const join = makeId('race-join', Number(stage.newest('id', 'races')));
    const code = stage.newest('code', 'races');
    for (let number = 1; number <= MOST_RACERS; number++) {
      const racer = stage.beside(member, round * MOST_RACERS + number);
      await racer.forge(card, join).message();
      await racer.command('guess', { code }).message();
    }
    await stage.endRound();
  }
}

/** Every command's most costly uses. A new command needs an entry, or the benchmark will not run. */
export const WORST_CASES: Record<string, Record<string, WorstCase>> = {
  start: { 'the largest board': command(/devious/i, 'start', LARGEST_BOARD) },
  guess: {
    'the first on the largest board': onLargestBoard(SCORE, 0, 'guess', { code: '112233' }),
    'the last on the largest board': onLargestBoard(ENDING, 11, 'guess', { code: '345678' }),
    'a win that earns points': inChannels(ENDING, async (member, stage) => {
      await play(member, { level: 'expert' }, []);
      const code = stage.newest('code', 'games');
      return () => member.command('guess', { code });
    }),
    'the longest nonsense': onLargestBoard(/yelow|pegs/, 0, 'guess', { code: NONSENSE }),
    'the first on the largest board of digits': inChannels(/\d bulls?, \d cow/, async (member) => {
      await play(member, { ...LARGEST_BOARD, colours: 10, repeats: false }, []);
      return () => member.command('guess', { code: '012345' });
    }),
    suggestions: suggestions('guess', { code: NONSENSE }),
    'keypad taps': inChannels(/"update"/, async (member, stage) => {
      await play(member, LARGEST_BOARD, IDLE_ROWS.slice(0, 1));
      return tap(member, makeId('peg', Number(stage.newest('id', 'games')), false, 1));
    }),
  },
  giveup: { 'the largest board': onLargestBoard(ENDING, 1, 'giveup') },
  board: {
    'the largest board': onLargestBoard(/devious/i, 11, 'board'),
    'a final table of 500': async (stage) => {
      const [member] = stage.channels(1) as [Member];
      await playFullTournament(member, stage);
      const send = (): Exchange[] => Array.from({ length: BURST }, () => member.command('board'));
      return { shows: /480 (more|other)/, send };
    },
  },
  // Once the solo game is open, this would first ask whether to count as a hint there.
  solve: { expert: command(/solve-keys/, 'solve', { level: 'expert' }) },
  solo: { expert: command(SCORE, 'solo', { level: 'expert', code: '11223' }) },
  race: {
    starting: command(/race-join/, 'race', { level: 'expert' }),
    'starting tournaments': command(/round 1 of 10/, 'race', { level: 'expert', rounds: 10 }),
    'calling off full ones': inChannels(
      /"update"/,
      async (member, stage) => {
        const card = await member.command('race', { level: 'expert', minutes: 10 }).message();
        const race = Number(stage.newest('id', 'races'));
        for (let number = 1; number < MOST_RACERS; number++) {
          const racer = stage.beside(member, number);
          await racer.forge(card, makeId('race-join', race)).message();
          await racer.command('guess', { code: '11223' }).message();
        }
        return tap(member, makeId('race-off', race));
      },
      5,
    ),
  },
  leaderboard: {
    'the first page': command(/points/, 'leaderboard'),
    'the last page': inChannels(/Page/, (member) =>
      tap(member, makeId('page', 'all', 'overall', null, 1_000_000)),
    ),
    "the daily's": command(/average/, 'leaderboard', { board: 'daily' }),
  },
  stats: { 'their own': command(/streak/i, 'stats') },
  hint: {
    'the best guess': inChannels(/best guess/i, async (member, stage) => {
      await play(member, LARGEST_BOARD, IDLE_ROWS.slice(0, 1));
      return tap(member, makeId('hint', Number(stage.newest('id', 'games')), 3));
    }),
  },
  review: {
    'the largest board': async (stage) => {
      for (const member of stage.channels(1)) {
        await play(member, LARGEST_BOARD, [...IDLE_ROWS, '345678']);
      }
      return command(/accuracy/, 'review')(stage);
    },
  },
  daily: {
    'solved, with the streak': async (stage) => {
      for (const member of stage.channels(1)) {
        await member.command('daily').message();
        await member.command('daily', { code: stage.newest('code', 'games') }).message();
      }
      return command(ENDING, 'daily')(stage);
    },
  },
  riddle: {
    fiendish: riddle(/Riddle/, 1, { level: 'expert', grade: 'fiendish' }),
    'fiendish digits': riddle(/Riddle/, 2, { level: 'numbers', grade: 'fiendish' }),
    'own rows': riddle(/Exactly one/, 3, { rows: ownRows('831752') }),
    'own rows that conflict': riddle(/conflict/, 4, { rows: ownRows('831752', '275318') }),
    'own rows of nonsense': riddle(/cannot use row/, 5, { rows: NONSENSE_ROWS }),
  },
  challenge: {
    'setting codes': inChannels(/keypad/, async (member) => {
      const form = member.command('challenge', { level: 'expert' });
      await form.modal();
      return () => member.submit(form, '12345');
    }),
  },
  settings: {
    'a large picture': inChannels(/\.png/, (member) =>
      tap(member, makeId('settings-pick', '1', null, 'size'), ['large']),
    ),
  },
  server: {
    'time zones': suggestions('server', { timezone: 'a' }),
    'the list of the ranked': inChannels(/server-rank/, (member) =>
      tap(member, makeId('server-ranked', '1', 1_000_000)),
    ),
    'a new season': inChannels(/Season 2/, (member) =>
      tap(member, makeId('server-end-season', 1, '1')),
    ),
  },
  privacy: {
    export: inChannels(/\.json/, (member) => tap(member, makeId('export'))),
    delete: inChannels(/has been deleted/, (member) => tap(member, makeId('erase'))),
  },
  help: { 'the first page': command(/How to play/, 'help') },
  about: { 'the page': command(/privacy/i, 'about') },
};

export function assertEveryCommand(): void {
  const names = COMMANDS.map(({ definition }) => definition.name);
  const missing = names.filter((name) => Object.keys(WORST_CASES[name] ?? {}).length === 0);
  if (missing.length > 0) {
    throw new Error(`Add /${missing.join(', /')} to bench/support/worst-cases.ts.`);
  }
}
