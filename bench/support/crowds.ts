// What many different players cost one other, when each asks for one costly thing at the same moment.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import type { Member } from '../../src/playground/discord/stand-in.js';
import type { MovesDuring } from './bystanders.js';
import { percentile } from './figures.js';
import { outcomeOf, type Stage } from './stage.js';
import { LARGEST_BOARD, SCORE } from './worst-cases.js';

/** Above every member who has a history, so that nobody in a crowd has a game open already. */
let nextMember = 500_000;
/** Time for the bot to finish with what came before. */
const PAUSE_MS = 300;

function strangers(stage: Stage, count: number): Member[] {
  return stage.channels(count).map((member) => stage.beside(member, nextMember++));
}

interface Guesses {
  /** Of the bystanders' moves. */
  readonly slowestMs: number;
  /** How many of the crowd saw their score in time. */
  readonly played: number;
  /** How many did not, though their row was stored. */
  readonly unseen: number;
}

/** Each player sends the first guess, which is the dearest, on the largest devious board. */
export async function guessAtOnce(
  stage: Stage,
  db: Database,
  movesDuring: MovesDuring,
  players: number,
): Promise<Guesses> {
  const crowd = strangers(stage, players);
  const gameIds: string[] = [];
  for (const member of crowd) {
    await member.command('start', LARGEST_BOARD).message();
    gameIds.push(stage.newest('id', 'games'));
  }
  await sleep(PAUSE_MS);
  let outcomes: string[] = [];
  const moves = await movesDuring(async () => {
    const guesses = crowd.map((member) => member.command('guess', { code: '112233' }));
    outcomes = await Promise.all(guesses.map(outcomeOf));
  });
  // A guess that the bot has yet to reach could still spend its row, so each player waits behind it.
  for (const member of crowd) await outcomeOf(member.command('about'));

  const hasMove = db.prepare('SELECT 1 FROM moves WHERE game_id = ?');
  const unanswered = gameIds.filter((_, index) => !SCORE.test(outcomes[index] ?? ''));
  if (unanswered.length === players) throw new Error(`No guess was scored: ${outcomes[0]}`);
  return {
    slowestMs: percentile(moves, 1),
    played: players - unanswered.length,
    unseen: unanswered.filter((gameId) => hasMove.get(gameId)).length,
  };
}

/** From the command until the bot's first guess is on the screen. */
async function timeOpening(member: Member): Promise<number> {
  const started = performance.now();
  const outcome = await outcomeOf(member.command('solve'));
  if (!outcome.includes('solve-keys')) throw new Error(`/solve showed ${outcome}`);
  return performance.now() - started;
}

/** Gives the slowest of the openings that others ask for, in turn, while riddles are being made. */
export async function solveBesideRiddles(
  stage: Stage,
  players: number,
): Promise<{ aloneMs: number; besideMs: number; served: number }> {
  const [first, alone] = strangers(stage, 2) as [Member, Member];
  // The first search also starts the solver's worker.
  await timeOpening(first);
  const aloneMs = await timeOpening(alone);
  const riddles = strangers(stage, players).map((member) =>
    member.command('riddle', { level: 'expert', grade: 'fiendish' }),
  );
  const outcomes: string[] = [];
  for (const riddle of riddles) void outcomeOf(riddle).then((outcome) => outcomes.push(outcome));
  let besideMs = 0;
  while (outcomes.length < players) {
    besideMs = Math.max(besideMs, await timeOpening(strangers(stage, 1)[0] as Member));
  }
  const served = outcomes.filter((outcome) => /Riddle/.test(outcome)).length;
  if (served === 0) throw new Error(`No riddle was made: ${outcomes[0]}`);
  return { aloneMs, besideMs, served };
}
