import { assertFaultless, benchmark, openDiscord, startReal } from './support/bots.js';
import { channelIn, memberOf, seededRandom, serverId } from './support/cast.js';
import { spread, verdict } from './support/figures.js';
import { type Game, openGames, pickTeam, playOut, startGame, textOf } from './support/games.js';
import { residentMiB } from './support/machine.js';
import { sendTraffic } from './support/traffic.js';

const REVIEWS = 12;
const ROUNDS = 3;
const MOVES_A_SECOND = 100;
const MOST_MS = 250;
const [PLAYING, REVIEWING] = [0, 1];

const random = seededRandom(1);

await benchmark(async () => {
  const rig = await startReal(await openDiscord([serverId(PLAYING), serverId(REVIEWING)]));
  const { discord, bot } = rig;
  let channel = 0;
  const reopen = (): Promise<Game> => {
    const team = pickTeam(discord, { server: PLAYING, channel: channel++, members: 100 }, random);
    return startGame(team, 'normal', random);
  };
  const experts = Array.from({ length: REVIEWS }, (_, number) =>
    discord.member(memberOf(REVIEWING, number), channelIn(REVIEWING, number)),
  );

  async function movesWhile(goOn: (sent: number) => boolean, games: Game[]): Promise<number[]> {
    const traffic = sendTraffic(games, { perSecond: MOVES_A_SECOND, goOn, reopen });
    await traffic.finished;
    if (traffic.failures.length > 0) throw new Error(`A move failed: ${traffic.failures[0]}`);
    return traffic.times;
  }

  const table: Record<string, object> = {};
  const alone = await movesWhile((sent) => sent < 500, await openGames(100, reopen));
  table['no review'] = { moves: alone.length, ...spread(alone) };
  for (let round = 1; round <= ROUNDS; round++) {
    await playOut(
      await Promise.all(experts.map((member) => startGame([member], 'expert', random))),
      1,
    );
    const games = await openGames(100, reopen);
    const started = performance.now();
    let reviewing = true;
    const reviews = Promise.all(experts.map((member) => member.command('review').message()));
    const [times, messages] = await Promise.all([
      movesWhile(() => reviewing, games),
      reviews.finally(() => {
        reviewing = false;
      }),
    ]);
    const other = messages.map(textOf).find((text) => !/accuracy/.test(text));
    if (other !== undefined) throw new Error(`Not a review: ${other}`);
    table[round === 1 ? 'round 1, starting the worker' : `round ${round}`] = {
      moves: times.length,
      ...spread(times),
      'all reviews': Math.round(performance.now() - started),
      MiB: Math.round(residentMiB(bot.pid)),
      target: verdict(`max < ${MOST_MS}`, spread(times).max < MOST_MS),
    };
  }
  assertFaultless(rig);
  console.log(`${MOVES_A_SECOND} moves a second while ${REVIEWS} expert reviews are queued, in ms`);
  console.table(table);
});
