import { PUZZLERS } from '../../src/playground/discord/stand-in.js';
import { textOf } from '../live/rig.js';
import { openMornings } from '../morning/rig.js';

export const PING = { id: PUZZLERS.id, mentionable: true };

/** A time on Friday 6 March 2026, or so many weeks later. */
export const friday = (time: string, weeks = 0) =>
  Date.parse(`2026-03-06T${time}Z`) + weeks * 7 * 86_400_000;

export const stamp = (time: number, style = 't') => `<t:${time / 1000}:${style}>`;

/** A server that set a night for Fridays at noon on Friday 6 March 2026, after that day's post. */
export async function openNights(options = {}, now = '2026-03-06T12:00:00Z') {
  const mornings = await openMornings({ night: 'friday', ping: PING, ...options }, now);
  const { table, rig, admin, posts } = mornings;
  const titled = (title, channel) => posts(channel).filter((post) => title.test(textOf(post)));
  const count = (name) => table.db.prepare(`SELECT count(*) FROM ${name}`).pluck().get();
  async function at(time: number) {
    table.now = time;
    await rig.settle();
  }
  return {
    ...mornings,
    at,
    cards: (channel = undefined) => titled(/🌙 Game night/, channel),
    lastCard: () => textOf(titled(/🌙 Game night/, undefined).at(-1)),
    tournaments: () => count('tournaments'),
    page: async () => (await admin.click(await admin.command('server'), 'Game night')).text,
    /** Goes through a week's card and start. */
    async begin(weeks = 0) {
      await at(friday('19:50', weeks));
      await at(friday('20:00', weeks));
    },
    /** Lets time pass in steps that are short enough for the bot to have been there. */
    async pass(minutes: number) {
      for (let step = 0; step < minutes * 2; step++) await rig.settle(30);
    },
    /** Joins the open round. */
    join(player) {
      const id = table.db.prepare('SELECT max(id) FROM races').pluck().get();
      return player.act({ private: false }, `1:race-join:${id}`);
    },
  };
}
