import { setTimeout as sleep } from 'node:timers/promises';
import type { Member } from '../src/playground/discord/stand-in.js';
import {
  assertFaultless,
  benchmark,
  openDiscord,
  type Rig,
  scratchDatabase,
  startBare,
  startReal,
} from './support/bots.js';
import { seededRandom, serverId } from './support/cast.js';
import { inTurn, median, percentile, rounded, sum, verdict } from './support/figures.js';
import { type Game, mimicGame, openGames, pickTeam, playOut, startGame } from './support/games.js';
import { cpuMs, peakMiB, residentMiB } from './support/machine.js';

const ROUNDS = 9;
const SERVERS = Array.from({ length: 100 }, (_, server) => serverId(server));
const AT_ONCE = 32;
/** Slow enough for the bot to shrink every board as it goes. */
const PAUSE_MS = 45;
/** Soon after its first requests, each bot spikes while V8 optimises the library's HTTP parser. */
const SETTLING_MS = 2000;

type Figure = (contender: Contender) => number;
interface Target {
  readonly text: string;
  met(ratio: number): boolean;
}

// Beside the bot that commits one row. None is worth going round a library or a layer for.
const LATENCY: Target = { text: '≤ 1.5×', met: (ratio) => ratio <= 1.5 };
const THROUGHPUT: Target = { text: '≥ 0.5×', met: (ratio) => ratio >= 0.5 };
const MEMORY: Target = { text: '≤ 1.6×', met: (ratio) => ratio <= 1.6 };

const random = seededRandom(1);

interface Round {
  readonly backToBack: readonly number[];
  readonly paced: readonly number[];
  readonly perSecond: number;
  readonly cpuMs: number;
  /** The share of the time for which the stand-in's event loop was at work. */
  readonly standInBusy: number;
  readonly memory: number;
}

interface Contender extends Rig {
  open(team: Member[]): Game | Promise<Game>;
  readonly memoryAtStart: number;
  readonly peakAtStart: number;
  readonly rounds: Round[];
}

async function playRound({ discord, bot, open }: Contender): Promise<Round> {
  const games = (count: number): Promise<Game[]> =>
    openGames(count, (channel) =>
      open(pickTeam(discord, { server: channel % SERVERS.length, channel, members: 20 }, random)),
    );
  const crowd = await games(1000);
  const [started, used] = [performance.now(), cpuMs(bot.pid)];
  const loop = performance.eventLoopUtilization();
  const { length: guesses } = await playOut(crowd, AT_ONCE);
  return {
    perSecond: guesses / ((performance.now() - started) / 1000),
    cpuMs: (cpuMs(bot.pid) - used) / guesses,
    standInBusy: performance.eventLoopUtilization(loop).utilization,
    memory: residentMiB(bot.pid),
    backToBack: await playOut(await games(150), 1),
    paced: await playOut(await games(5), 1, () => sleep(PAUSE_MS)),
  };
}

async function enter(rig: Rig, open: Contender['open']): Promise<Contender> {
  await sleep(SETTLING_MS);
  const { pid } = rig.bot;
  return { ...rig, open, memoryAtStart: residentMiB(pid), peakAtStart: peakMiB(pid), rounds: [] };
}

function over(figure: (round: Round) => number | readonly number[], share = 0.5): Figure {
  return ({ rounds }) => percentile(rounds.flatMap(figure), share);
}

await benchmark(async () => {
  const mimic = (team: Member[]): Game => mimicGame(team, random);
  const play = (team: Member[]): Promise<Game> => startGame(team, 'normal', random);
  const bare = await enter(await startBare(await openDiscord(SERVERS)), mimic);
  const minimal = await enter(
    await startBare(await openDiscord(SERVERS), scratchDatabase()),
    mimic,
  );
  const real = await enter(await startReal(await openDiscord(SERVERS)), play);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const contender of inTurn([bare, minimal, real], round)) {
      const figures = await playRound(contender);
      // The first round only warms the compiler.
      if (round > 0) contender.rounds.push(figures);
    }
  }
  assertFaultless(real);

  const row = (figure: Figure, target?: Target): object => {
    const ratio = figure(real) / figure(minimal);
    return {
      bare: rounded(figure(bare)),
      'one row': rounded(figure(minimal)),
      bot: rounded(figure(real)),
      'bot / one row': rounded(ratio),
      target: target ? verdict(target.text, target.met(ratio)) : '',
    };
  };
  const figures: [string, Figure, Target?][] = [
    ['median ms, back to back', over((round) => round.backToBack), LATENCY],
    ['p99 ms, back to back', over((round) => round.backToBack, 0.99)],
    ['median ms, paced, all tidied', over((round) => round.paced), LATENCY],
    [`guesses a second, ${AT_ONCE} at once`, over((round) => round.perSecond), THROUGHPUT],
    ['CPU ms a guess', over((round) => round.cpuMs)],
    ['MiB, peak of the start', (contender) => contender.peakAtStart, MEMORY],
    ['MiB after the start', (contender) => contender.memoryAtStart, MEMORY],
    ['MiB under load', over((round) => round.memory), MEMORY],
    ['MiB, highest round', over((round) => round.memory, 1), MEMORY],
  ];
  console.log(
    `/guess beside a bare discord.js bot and one that commits a row, in ${ROUNDS} alternating rounds`,
  );
  console.table(Object.fromEntries(figures.map(([name, ...rest]) => [name, row(...rest)])));

  const ratios = real.rounds.map(
    (round, index) => round.perSecond / (minimal.rounds[index] as Round).perSecond,
  );
  const busy = sum(bare.rounds.map((round) => round.standInBusy)) / ROUNDS;
  const cores = median(bare.rounds.map((round) => (round.cpuMs * round.perSecond) / 1000));
  console.log(
    `Round by round, the throughput ratio ran from ${rounded(Math.min(...ratios))} to ${rounded(Math.max(...ratios))}.`,
    `\nAt full speed the bare bot used ${rounded(cores)} cores, and the stand-in was busy ${Math.round(busy * 100)}% of the time`,
    `(${verdict('not the limit: < 90%', busy < 0.9)}).`,
  );
});
