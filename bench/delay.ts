import { setTimeout as sleep } from 'node:timers/promises';
import { dayOf, UTC } from '../src/engine/calendar.js';
import { openDatabase } from '../src/store/database.js';
import { LARGEST, serversFor, writeArchive } from './support/archive.js';
import {
  assertFaultless,
  benchmark,
  openDiscord,
  scratchDatabase,
  startReal,
} from './support/bots.js';
import { bystanders } from './support/bystanders.js';
import { serverId } from './support/cast.js';
import { guessAtOnce, solveBesideRiddles } from './support/crowds.js';
import { percentile, verdict } from './support/figures.js';
import { addDailies, addGames } from './support/long-lives.js';
import { peakMiB } from './support/machine.js';
import { createStage, outcomeOf } from './support/stage.js';
import { assertEveryCommand, WORST_CASES } from './support/worst-cases.js';

const MOST_MS = 250;
const SIZES = { usual: 1, 'ten times': 10 };
/** At the usual size: everyone's games, the one player's own besides, and their server's dailies. */
const USUAL = { games: 100_000, ownGames: 5000, days: 365, playersToday: 500 };
/** So that what one case has left to do is not counted against the next. */
const BETWEEN_CASES_MS = 300;
const CROWDS = { guessers: [40, 400], riddlers: 60 };

assertEveryCommand();
const table: Record<string, Record<string, unknown>> = {};
const crowds: Record<string, Record<string, unknown>> = {};
const worst: Record<string, number> = {};

async function measure(size: string, times: number): Promise<void> {
  const path = scratchDatabase();
  writeArchive(path, USUAL.games * times);
  const db = openDatabase(path);
  const lastDay = dayOf(Date.now() - 86_400_000, UTC);
  db.transaction(() => {
    addGames(db, LARGEST, USUAL.ownGames * times);
    const earlier = dayOf(Date.now() - 2 * 86_400_000, UTC);
    addDailies(db, { server: LARGEST, players: 1, days: USUAL.days * times, lastDay: earlier });
    addDailies(db, { server: LARGEST, players: USUAL.playersToday * times, days: 1, lastDay });
  })();
  db.pragma('wal_checkpoint(TRUNCATE)');
  const elsewhere = serversFor(USUAL.games * times);
  const servers = Array.from({ length: elsewhere + 1 }, (_, server) => serverId(server));
  const rig = await startReal(await openDiscord(servers), path);
  const movesDuring = await bystanders(rig.discord, elsewhere);
  const stage = createStage(rig.discord, db);

  async function run(name: string, prepare: (typeof WORST_CASES)[string][string]): Promise<void> {
    const { send, shows } = await prepare(stage);
    await sleep(BETWEEN_CASES_MS);
    let outcomes: string[] = [];
    const moves = await movesDuring(async () => {
      outcomes = await Promise.all(send().map(outcomeOf));
    });
    const served = outcomes.filter((outcome) => shows.test(outcome)).length;
    if (served === 0) throw new Error(`${name} never showed ${shows}, but ${outcomes[0]}`);
    const slowest = Math.round(percentile(moves, 1));
    worst[size] = Math.max(worst[size] ?? 0, slowest);
    const figures = {
      [`${size}, ms`]: slowest,
      [`${size}, served`]: `${served}/${outcomes.length}`,
    };
    table[name] = { ...table[name], ...figures };
  }

  function note(name: string, measured: number | string, target = ''): void {
    crowds[name] = { ...crowds[name], [size]: `${measured} ${target && `(${target})`}`.trim() };
  }

  for (const players of CROWDS.guessers) {
    const { slowestMs, played, unseen } = await guessAtOnce(stage, db, movesDuring, players);
    const target = verdict(`< ${MOST_MS}`, slowestMs < MOST_MS);
    note(`${players} guess: another's slowest move, ms`, Math.round(slowestMs), target);
    note(`${players} guess: played`, played);
    note(`${players} guess: rows spent unanswered`, unseen, verdict('none', unseen === 0));
  }
  const { aloneMs, besideMs, served } = await solveBesideRiddles(stage, CROWDS.riddlers);
  note("/solve's opening alone, ms", Math.round(aloneMs));
  note(`${CROWDS.riddlers} riddles: /solve's slowest opening, ms`, Math.round(besideMs));
  note(`${CROWDS.riddlers} riddles: served`, served);

  // Deleting the player's data leaves the others nothing to work on.
  const { privacy, ...others } = WORST_CASES;
  for (const [command, cases] of Object.entries({ ...others, privacy })) {
    for (const [what, prepare] of Object.entries(cases ?? {})) {
      await run(`/${command}: ${what}`, prepare);
    }
  }
  // Fifty pictures at once may overflow their queue, and are then rightly sent as emoji.
  assertFaultless(rig, /sent without its picture/);
  console.log(`Memory, ${size}: ${Math.round(peakMiB(rig.bot.pid))} MiB.`);
  db.close();
  await rig.bot.stop();
}

await benchmark(async () => {
  try {
    for (const [size, times] of Object.entries(SIZES)) await measure(size, times);
  } finally {
    console.log("Another player's slowest move, and how many of the one player's were served");
    console.table(table);
    console.log('Many different players at once');
    console.table(crowds);
  }
  for (const [size, ms] of Object.entries(worst)) {
    console.log(`Worst, ${size}: ${ms} ms, ${verdict(`< ${MOST_MS}`, ms < MOST_MS)}`);
  }
});
