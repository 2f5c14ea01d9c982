import { assemble } from '../../src/app/assemble.js';

/** A newcomer wins on a level whose par is unproven, before the bot has uploaded its emoji. */
export async function playFirstGame({ table, player }) {
  const newcomer = player(95, { channelId: '390000000000000095' });
  const { store, dispatch } = table;
  const report = (error) => table.faults.push(error);
  table.dispatch = assemble({ store, clock: () => table.now, emoji: () => new Map(), report });
  await newcomer.command('start', { level: 'expert' });
  table.hide('12345');
  await newcomer.guess('11111');
  table.dispatch = dispatch;
  await newcomer.guess('12345');
  await newcomer.command('stats');
}
