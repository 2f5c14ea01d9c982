import { GENERAL } from '../../src/playground/discord/stand-in.js';
import { openScreen } from '../live/rig.js';
import { misses } from '../play/touch.js';

export const channelOf = ({ id }, granted = ['view', 'send', 'embed']) => ({ id, granted });

/** Solves the day's puzzle in so many guesses. */
export async function solve(table, player, guesses) {
  await player.command('daily');
  const code = table.code();
  for (const row of [...misses(guesses - 1, code), code]) {
    await player.command('daily', { code: row });
  }
}

export async function unrank(admin, player) {
  const rankings = await admin.click(await admin.command('server'), 'Rankings');
  await admin.pick(rankings, 'Take a member off the rankings', player.user);
}

export const erase = (player) => player.act({ private: true }, '1:erase');

/**
 * A server that turned its post on at noon on Wednesday 4 March 2026. Commands go through
 * `dispatch`, and posts through the real client to the stand-in, all by one clock.
 */
export async function openMornings(options = {}, now = '2026-03-04T12:00:00Z') {
  const rig = await openScreen({ now });
  const { table, discord } = rig;
  const admin = table.moderator();
  const panel = await admin.command('server', { daily: channelOf(GENERAL), ...options });
  const posts = (channel = GENERAL) => discord.member(undefined, channel).messages();
  return {
    table,
    discord,
    admin,
    panel,
    rig,
    posts,
    /** Looks for what is due at this time, or this many seconds on, and counts the posts so far. */
    async at(time: string | number) {
      table.now = typeof time === 'number' ? table.now + time * 1000 : Date.parse(time);
      await rig.settle();
      return posts().length;
    },
    lastText: () =>
      posts()
        .at(-1)
        .embeds.map(({ description }) => description)
        .join('\n'),
    attempts: () => discord.requests.filter(({ route }) => route === 'channelPost'),
    status: async () => (await admin.click(await admin.command('server'), 'Morning post')).text,
  };
}
