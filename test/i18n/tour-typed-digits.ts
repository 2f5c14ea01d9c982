/** What a player can get wrong on a board of digits. */
export async function mistypeDigits({ table, player }) {
  const typist = player(31, { channelId: '390000000000000031' });
  await typist.command('start', { pegs: 6, colours: 10 });
  await typist.command('start', { pegs: 3, colours: 9, repeats: false });
  table.hide('789');
  const slips = ['', '1'.repeat(500), '|x'.repeat(40), '120', '12', '121', '1. 23'];
  for (const typed of slips) await typist.guess(typed);
  await typist.command('help');
  await typist.command('giveup');
}
