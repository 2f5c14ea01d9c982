import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import {
  type Channel,
  controlsOf,
  type Member,
  type Message,
  type StandIn,
  startStandIn,
  type User,
} from '../../src/playground/discord/stand-in.js';
import { keyOf, spellOut } from '../support/own-pegs.js';
import { cleanUp, EMOJI_READY, scratchFolder, startBot } from '../support/process.js';

export function textOf({ content, embeds }: Message): string {
  const texts = embeds.flatMap(({ title, description }) => [title, description]);
  return spellOut([content, ...texts].join('\n'));
}

export function labelsOf(message: Message): string[] {
  return controlsOf(message).flatMap((control) => control.label ?? []);
}

export async function tap(member: Member, message: Message, labels: Iterable<string>) {
  let shown = message;
  for (const label of labels) shown = await member.click(shown, keyOf(label)).message();
  return shown;
}

/** Opens a modal by this exchange, and submits the text in it. */
export async function fillIn(member: Member, opener, text: string) {
  await opener.modal();
  return member.submit(opener, text).message();
}

/** Guesses by the Type form, which is under More. */
export async function typeIn(member: Member, message: Message, text: string) {
  return fillIn(member, member.click(await tap(member, message, ['More']), 'Type'), text);
}

/** One real bin and one stand-in for a whole file. Each test plays in a server of its own. */
export function useBot() {
  let servers = 0n;
  const rig = {
    discord: undefined as StandIn,
    bot: undefined,
    cwd: '',
    /** How far the stand-in's clock is ahead. */
    skippedMs: 0,
    async restart() {
      await rig.bot?.kill();
      rig.bot = await startBot(rig.discord, { cwd: rig.cwd });
      await rig.bot.says(EMOJI_READY);
    },
    members(users: readonly User[], where: Partial<Channel> = {}) {
      servers++;
      const [guildId, id] = [210n, 310n].map((first) => String(first * 10n ** 15n + servers));
      const channel = { id, guildId, ...where };
      if (channel.guildId && !channel.lacksBot) rig.discord.guildIds.add(channel.guildId);
      rig.discord.channels.set(channel.id, channel);
      return users.map((user) => rig.discord.member(user, channel));
    },
  };
  beforeAll(async () => {
    // A busy machine must not miss the deadline.
    rig.discord = await startStandIn({ deadlineMs: 60_000, now: () => Date.now() + rig.skippedMs });
    rig.cwd = scratchFolder();
    await rig.restart();
  });
  afterEach(() => {
    expect(rig.discord.violations).toEqual([]);
  });
  afterAll(async () => {
    await cleanUp();
    await rig.discord.close();
  });
  return rig;
}
