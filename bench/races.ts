// Many races at once on a slow network, played by Pick at the pace of a person who thinks.

import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Exchange,
  LAG,
  type Member,
  type Message,
} from '../src/playground/discord/stand-in.js';
import { assertFaultless, benchmark, openDiscord, startReal } from './support/bots.js';
import { channelIn, memberOf, seededRandom, serverId } from './support/cast.js';
import { createCodebreaker } from './support/codebreaker.js';
import { rounded, spread, sum, verdict } from './support/figures.js';
import { textOf } from './support/games.js';
import { cpuMs } from './support/machine.js';

const RACES = 200;
const RACERS = 10;
const MINUTES = 3;
const THINKING_MS = [5000, 20_000] as const;
/** The bot takes a quicker tap on a new control for half of a double tap. */
const READING_MS = 800;
/** Discord publishes no limit for a route. This is what is reported for a channel and a webhook. */
const MOST_EDITS_IN_5_S = 5;
/** Time for the last ending to cross the network, and for any second try at it. */
const LAST_POST_MS = 5000;

const random = seededRandom(1);
const think = (): Promise<void> => sleep(THINKING_MS[0] + random(THINKING_MS[1] - THINKING_MS[0]));
const times: number[] = [];
const failures: string[] = [];

async function answered(exchange: Exchange): Promise<Exchange> {
  await exchange.acknowledged();
  times.push(exchange.latencyMs as number);
  return exchange;
}

async function race(racer: Member, card: Message): Promise<void> {
  await think();
  let keypad = await (await answered(racer.click(card, 'Play'))).message();
  const breaker = createCodebreaker('normal', random);
  for (let over = false; !over; ) {
    await sleep(READING_MS);
    // A first row chooses Pick under More, and from then on Guess opens it.
    const isChosen = JSON.stringify(keypad.components).includes('"Guess"');
    if (!isChosen) {
      const more = await answered(racer.click(keypad, 'More'));
      keypad = await more.message();
      if (textOf(keypad).includes('race is over')) return;
      await sleep(READING_MS);
    }
    const form = await answered(racer.click(keypad, isChosen ? 'Guess' : 'Pick'));
    if (form.acknowledgement?.kind !== 'modal') return;
    await think();
    const guess = breaker.guess();
    const slots = Object.fromEntries([...guess].map((peg, slot) => [`slot-${slot + 1}`, [peg]]));
    keypad = await (await answered(racer.submit(form, slots))).message();
    const keys = /(\d) black, (\d) white/.exec(textOf(keypad));
    if (!keys && textOf(keypad).includes('race is over')) return;
    if (!keys) throw new Error(`No score in: ${textOf(keypad)}`);
    over = breaker.learn({ guess, score: { black: Number(keys[1]), white: Number(keys[2]) } });
  }
}

function endingsBelow(card: Message, viewer: Member): number {
  const others = viewer.messages().filter(({ id, privateTo }) => id !== card.id && !privateTo);
  return others.filter((message) => textOf(message).includes('The code was')).length;
}

function mostWithin(moments: readonly number[], ms: number): number {
  return Math.max(
    0,
    ...moments.map((from) => moments.filter((at) => at >= from && at < from + ms).length),
  );
}

await benchmark(async () => {
  const servers = Array.from({ length: RACES }, (_, server) => server);
  const rig = await startReal(await openDiscord(servers.map(serverId)));
  const { discord, bot } = rig;
  discord.lag = LAG;
  const announced = new Set<string>();
  // A fault that matches nothing hears of every request, with the request log off.
  discord.stall({
    on({ route, path }) {
      if (route === 'channelPost') announced.add(path);
      return false;
    },
  });
  console.log(`${RACES} races of ${RACERS} at once, of ${MINUTES} minutes, with lag`);
  const [started, used] = [performance.now(), cpuMs(bot.pid)];

  const races = await Promise.all(
    servers.map(async (server) => {
      await sleep(server * 10);
      const channel = channelIn(server, 0);
      discord.channels.set(channel.id, channel);
      // These players keep their own pace, so their taps are dated when they happen.
      const racers = Array.from({ length: RACERS }, (_, member) =>
        discord.member(memberOf(server, member), channel).after(0),
      );
      const host = racers[0] as Member;
      const start = await answered(host.command('race', { minutes: MINUTES }));
      const card = await start.message();
      const edits: number[] = [];
      let last: Message | undefined;
      const watching = setInterval(() => {
        if (start.edits.at(-1) !== last) edits.push(performance.now());
        last = start.edits.at(-1);
      }, 100);
      await Promise.all(
        racers.map((racer) =>
          race(racer, card).catch((error: Error) => failures.push(error.message)),
        ),
      );
      const giveUpAt = started + (MINUTES + 1) * 60_000;
      const posts = `/channels/${channel.id}/messages`;
      while (!announced.has(posts) && performance.now() < giveUpAt) await sleep(100);
      clearInterval(watching);
      return { host, card, edits };
    }),
  );
  const elapsed = performance.now() - started;
  await sleep(LAST_POST_MS);

  const endedOnce = races.filter(({ host, card }) => endingsBelow(card, host) === 1).length;
  const mostEdits = Math.max(...races.map(({ edits }) => mostWithin(edits, 5000)));
  const gaps = races.flatMap(({ edits }) =>
    edits.slice(1).map((at, index) => at - (edits[index] as number)),
  );
  console.table({ 'acknowledged, ms': spread(times), "between a card's edits, ms": spread(gaps) });
  console.log(
    `${times.length} interactions and ${sum(races.map(({ edits }) => edits.length))} edits of cards,`,
    `on ${rounded((cpuMs(bot.pid) - used) / elapsed)} of a core.`,
    `\nMissed the 3 s or failed: ${failures.length} (${verdict('target 0', failures.length === 0)}). ${failures[0] ?? ''}`,
    `\nRaces with one ending: ${endedOnce} (${verdict(`target ${RACES}`, endedOnce === RACES)}).`,
    `\nMost edits of one card in 5 s: ${mostEdits} (${verdict(`limit ${MOST_EDITS_IN_5_S}`, mostEdits <= MOST_EDITS_IN_5_S)}).`,
  );
  assertFaultless(rig);
});
