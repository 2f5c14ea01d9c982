import { assemble } from '../../src/app/assemble.js';

/** A newcomer wins on a level whose par is unproven, before the bot has uploaded its emoji. */
export async function playFirstGame({ table, player }) {
  const newcomer = player(95, { channelId: '390000000000000095' });
  const { store, dispatch } = table;
  const report = (error) => table.faults.push(error);
  table.dispatch = assemble({ store, clock: () => table.now, emoji: () => new Map(), report });
  await newcomer.command('start', { level: 'hard' });
  table.hide('1234');
  await newcomer.guess('1111');
  table.dispatch = dispatch;
  await newcomer.guess('1234');
  await newcomer.command('stats');
}
