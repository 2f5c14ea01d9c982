import { MOST_RACERS } from '../../src/engine/race.js';
import { MINUTE } from '../support/table.js';

const WHERE = { channelId: '390000000000000100' };

/** The fullest race, with every way of finishing it, and then rounds that end otherwise. */
export async function race({ table, player, moderator }) {
  const racers = Array.from({ length: MOST_RACERS + 1 }, (_, index) => player(100 + index, WHERE));
  const [host, loser, quitter, ...rest] = racers;
  await host.command('leaderboard', { board: 'rating' });
  await host.command('race', { minutes: 11 });
  const card = await host.press(await host.tap(await host.command('help'), /help-modes/), 'race');
  await host.guess('1234');
  for (const racer of racers) await racer.press(card, 'play');
  const code = table.code();
  await host.command('start');
  await host.press(card, 'callOff');
  const wrong = '1111 2222 3333 4444 5555 6666 1112 1113 1114 1115 1116 1121'.split(' ');
  for (const row of wrong.filter((row) => row !== code)) await loser.guess(row);
  await quitter.press(await quitter.command('board'), 'giveUp', 'giveUp');
  await rest.at(-1).command('board');
  for (const racer of [host, ...rest]) await racer.guess(code);
  table.now += MINUTE;
  let ending = await host.command('board');
  await host.press(card, 'callOff');
  await host.choose(
    ending,
    'race.pickBoard',
    ending.message.components[0].components[0].options[0].value,
  );
  await host.press(await loser.command('leaderboard', { board: 'rating' }), 'next');
  await loser.command('stats', { player: host.user });

  const second = await host.press(ending, 'again');
  await host.press(second, 'play');
  await host.guess(table.code());
  await rest[0].press(second, 'play');
  await quitter.press(second, 'play');
  await quitter.guess('1122');
  await quitter.act(second, '1:erase');
  await quitter.press(second, 'play');
  table.now += 5 * MINUTE;
  ending = await host.command('board');
  await rest[0].press(second, 'play');
  await host.press(ending, 'again');
  table.now += 5 * MINUTE;
  ending = await host.command('board');
  await host.press(await host.press(ending, 'again'), 'callOff', 'callOff');
  await host.command('board');
  table.redraw(second, true);

  await moderator.command('start', { players: 'turns' });
  table.hide('1234');
  for (const row of ['1111', '2222']) await moderator.guess(row);
  await moderator.command('giveup');
}
