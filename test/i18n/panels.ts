/** The controls of `/settings` and `/server` that no other chapter uses. */
export async function usePanels({ table, player, moderator }) {
  const member = player(61, { channelId: '390000000000000061' });
  const pegs = await member.press(await member.command('settings'), 'apply', 'pegs');
  await member.press(await member.choose(pegs, 'settings.peg', '2'), 'reset');
  await member.command('start');
  await member.guess(table.code());

  const list = await moderator.press(await moderator.command('server'), 'rankings');
  const without = await moderator.choose(list, 'ranked.takeOffListed', member.user.id);
  await moderator.press(without, 'newSeason', 'cancel', 'back', 'morningPost');

  const admin = player(61, { serverId: '200000000000000061', mayManageServer: true });
  const daily = { id: admin.channelId, granted: null };
  const ping = { id: '500000000000000061', mentionable: true };
  const panel = await admin.command('server', { daily, ping });
  await admin.press(panel, 'stopPing', 'stopPing', 'stopPost', 'cancel', 'stopPost', 'stopPost');
}
