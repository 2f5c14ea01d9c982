import { setTimeout as sleep } from 'node:timers/promises';
import { drawCode, LEVELS, type Level } from '../src/engine/rules.js';
import { controlsOf, type Member, type Message } from '../src/playground/discord/stand-in.js';
import { makeId, parseId } from '../src/views/ids/custom-ids.js';
import { assertFaultless, benchmark, openDiscord, startReal } from './support/bots.js';
import { channelIn, memberOf, seededRandom, serverId } from './support/cast.js';
import { verdict } from './support/figures.js';
import { textOf } from './support/games.js';
import { peakMiB, residentMiB } from './support/machine.js';

// An evening on one server: every player has large pictures, and uses all of the coach.

const PLAYERS = 12;
const ROUND_LEVELS = ['normal', 'hard', 'expert'] as const;
const GUESSES = 4;
const THINKING_MS = 500;
const MOST_MIB = 220;

const random = seededRandom(1);
const seen = { pictures: 0, hints: 0, reviews: 0 };

async function read(answer: Promise<Message>): Promise<Message> {
  const message = await answer;
  seen.pictures += message.attachments.length;
  await sleep(random(2 * THINKING_MS));
  return message;
}

async function choosePictures(player: Member): Promise<void> {
  const panel = await player.command('settings').message();
  await player.forge(panel, makeId('settings-pick', '1', null, 'size'), ['large']).message();
  await player.forge(panel, makeId('settings-apply', '1')).message();
}

function gameOf(keypad: Message): number {
  const ids = controlsOf(keypad).map((key) =>
    'custom_id' in key ? parseId(key.custom_id ?? '') : null,
  );
  return Number(ids.find((id) => id?.action === 'peg')?.values[0]);
}

async function playRound(player: Member, level: Level): Promise<void> {
  const board = await read(player.command('solo', { level }).message());
  const game = gameOf(board);
  const tap = (id: string): Promise<Message> => read(player.forge(board, id).message());
  for (let turn = 1; turn <= GUESSES; turn++) {
    await read(player.command('solo', { code: drawCode(LEVELS[level], random) }).message());
    if (turn !== 2) continue;
    for (const kind of [1, 2, 3] as const) {
      const hint = await tap(makeId('hint', game, kind));
      if (/best guess/i.test(textOf(hint))) seen.hints++;
    }
  }
  await tap(makeId('give-up', game));
  if (/accuracy/i.test(textOf(await read(player.command('review').message())))) seen.reviews++;
  await read(player.command('stats').message());
  await read(player.command('solve', { level }).message());
}

await benchmark(async () => {
  const rig = await startReal(await openDiscord([serverId(0)]));
  const { discord, bot } = rig;
  console.log(`After the start: ${Math.round(residentMiB(bot.pid))} MiB.`);
  const players = Array.from({ length: PLAYERS }, (_, number) => {
    const channel = channelIn(0, number);
    discord.channels.set(channel.id, channel);
    return discord.member(memberOf(0, number), channel);
  });
  for (const player of players) await choosePictures(player);
  // The solver keeps what it has learnt of each level, so every round adds to the last.
  for (const level of ROUND_LEVELS) {
    await Promise.all(players.map((player) => playRound(player, level)));
    const peak = peakMiB(bot.pid);
    const target = verdict(`< ${MOST_MIB}`, peak < MOST_MIB);
    console.log(`Peak after a round of ${level}: ${Math.round(peak)} MiB (${target}).`);
  }
  console.log(
    `${PLAYERS} players saw ${seen.pictures} pictures, ${seen.hints} best guesses and ${seen.reviews} reviews.`,
  );
  if (Object.values(seen).includes(0)) throw new Error('Part of the evening was only refused.');
  // On a busy machine a picture may be late, and is then rightly sent as emoji.
  assertFaultless(rig, /sent without its picture/);
});
