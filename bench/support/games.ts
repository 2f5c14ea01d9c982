import { COLOURS, type Code, isColour, pegsOf } from '../../src/engine/code.js';
import { drawCode, LEVELS, type Level, type Random } from '../../src/engine/rules.js';
import type { Exchange, Member, Message, StandIn } from '../../src/playground/discord/stand-in.js';
import { channelIn, memberOf, skewed, teamSize } from './cast.js';
import { createCodebreaker } from './codebreaker.js';

export interface Game {
  readonly over: boolean;
  /** Resolves with the milliseconds from the event to its answer. Rejects unless it was played. */
  guess(): Promise<number>;
}

interface Place {
  readonly server: number;
  readonly channel: number;
  /** How many of the server's members play. */
  readonly members: number;
}

export function pickTeam(discord: StandIn, place: Place, random: Random): Member[] {
  const { server, channel, members } = place;
  return Array.from({ length: teamSize(random) }, () =>
    discord.member(memberOf(server, skewed(random, members)), channelIn(server, channel)),
  );
}

export function textOf({ content, embeds }: Message): string {
  return content + embeds.map(({ description }) => description).join('\n');
}

/** Refusals and apologies are private, so a public answer is a real one. */
export async function publicAnswer(exchange: Exchange): Promise<{ message: Message; ms: number }> {
  const message = await exchange.message();
  if (message.privateTo !== null) throw new Error(`Refused: ${textOf(message)}`);
  return { message, ms: exchange.latencyMs as number };
}

function sendGuess(team: readonly Member[], turn: number, guess: Code): Exchange {
  const names = pegsOf(guess)
    .filter(isColour)
    .map((peg) => COLOURS[peg].name);
  return (team[turn % team.length] as Member).command('guess', { code: names.join(' ') });
}

/** The team knows only what the boards tell it. */
export async function startGame(team: Member[], level: Level, random: Random): Promise<Game> {
  await publicAnswer((team[0] as Member).command('start', { level }));
  const breaker = createCodebreaker(level, random);
  let turn = 0;
  const game = {
    over: false,
    async guess(): Promise<number> {
      const guess = breaker.guess();
      const { message, ms } = await publicAnswer(sendGuess(team, turn++, guess));
      const keys = /(\d) black, (\d) white/.exec(textOf(message));
      if (!keys) throw new Error(`No score in: ${textOf(message)}`);
      const score = { black: Number(keys[1]), white: Number(keys[2]) };
      game.over = breaker.learn({ guess, score });
      return ms;
    },
  };
  return game;
}

/** The same events, for a bot that plays no game. */
export function mimicGame(team: Member[], random: Random): Game {
  let turn = 0;
  const game = {
    over: false,
    async guess(): Promise<number> {
      const { ms } = await publicAnswer(sendGuess(team, turn++, drawCode(LEVELS.normal, random)));
      game.over = turn === 6;
      return ms;
    },
  };
  return game;
}

/** Plays every game to its end, a guess in each by turns, and gives each guess's milliseconds. */
export async function playOut(
  games: readonly Game[],
  atOnce: number,
  pause?: () => Promise<unknown>,
): Promise<number[]> {
  const waiting = [...games];
  const times: number[] = [];
  async function keepGuessing(): Promise<void> {
    for (let game = waiting.shift(); game; game = waiting.shift()) {
      times.push(await game.guess());
      if (!game.over) waiting.push(game);
      if (pause) await pause();
    }
  }
  await Promise.all(Array.from({ length: atOnce }, keepGuessing));
  return times;
}

/** One after another, so that they do not queue up at the bot. */
export async function openGames(
  count: number,
  open: (index: number) => Game | Promise<Game>,
): Promise<Game[]> {
  const games: Game[] = [];
  while (games.length < count) games.push(await open(games.length));
  return games;
}
