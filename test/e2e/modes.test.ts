import { expect, test } from 'vitest';
import {
  dmOf,
  MODERATOR,
  PLAYER_1,
  PLAYER_2,
  PLAYER_3,
} from '../../src/playground/discord/stand-in.js';
import { win } from '../app/play.js';
import { fillIn, tap, textOf, useBot } from './modes-rig.js';

const rig = useBot();
const read = async (member, command, options = {}) =>
  textOf(await member.command(command, options).message());
const codeOf = (text) => /The code was.*`(\w+)`/.exec(text)[1];

/** The bin's clock is the real one, so the server is put where midnight is hours away. */
function zoneAtNoon() {
  const west = new Date().getUTCHours() - 12;
  return `Etc/GMT${west < 0 ? '' : '+'}${west}`;
}

test('the daily is private, the same for everybody, shared as keys, and ranked', async () => {
  const [first, second, admin] = rig.members([PLAYER_1, PLAYER_2, MODERATOR]);
  expect(await admin.autocomplete('server', { timezone: 'tok' }).choices()).toContainEqual({
    name: 'Asia/Tokyo',
    value: 'Asia/Tokyo',
  });
  expect(await read(admin, 'server', { timezone: zoneAtNoon() })).toContain('Time zone changed');
  const code = codeOf(
    textOf(
      await tap(first, await first.command('daily').message(), ['More', 'Give up', 'Give up']),
    ),
  );
  const won = await tap(second, await second.command('daily').message(), [...code, 'Submit']);
  expect(textOf(won)).toContain('4 black, 0 white');
  expect(admin.messages().filter(({ privateTo }) => privateTo === null)).toEqual([]);

  const shared = await tap(second, won, ['Share']);
  const review = await tap(second, won, ['Review', 'Share']);
  for (const post of [shared, review]) {
    expect([post.privateTo, textOf(post)]).toEqual([null, expect.stringMatching(/#\d+.*`bbbb`/s)]);
    expect(textOf(post)).not.toContain(code);
    expect(new Set(JSON.stringify(post).match(/<:\w+:\d+>/g)).size).toBe(1);
  }
  expect(await read(second, 'leaderboard', { board: 'daily' })).toMatch(
    /Player 2.*10 points, average 1\.0/,
  );
});

test('a challenge pings its opponent once, keeps the score, and swaps roles', async () => {
  const [maker, rival] = rig.members([{ ...PLAYER_1, name: '@everyone' }, PLAYER_2]);
  const invitation = await fillIn(
    maker,
    maker.command('challenge', { opponent: PLAYER_2 }),
    '3632',
  );
  await rival.click(invitation, 'Accept').followUp();
  expect(await read(maker, 'guess', { code: '3632' })).toContain('cannot guess');
  expect(await read(rival, 'guess', { code: '1122' })).toContain('1 black, 0 white');
  const telling = (member) => member.messages().filter((each) => textOf(each).includes('GKGY'));
  expect(telling(rival)).toEqual([]);
  expect(telling(maker)).toMatchObject([{ privateTo: PLAYER_1.id }]);
  const won = await rival.command('guess', { code: '3632' }).message();
  expect(textOf(won)).toContain('2 points in this match');

  expect(invitation.pings).toEqual([PLAYER_2.id]);
  const later = rival.messages().filter(({ id }) => id !== invitation.id);
  expect(later.flatMap(({ pings }) => pings)).toEqual([]);
  expect((await fillIn(rival, rival.click(won, 'Swap roles'), '1234')).pings).toEqual([
    PLAYER_1.id,
  ]);
});

test('a devious game is won only once its codemaker is cornered', async () => {
  const [player] = rig.members([PLAYER_1]);
  expect(await read(player, 'start', { codemaker: 'devious' })).toContain('devious');
  expect(textOf(await win(player))).toMatch(/RRRR 0b 0w.*YYYY 0b 0w.*The code was/s);
});

test('a win shows in statistics with a chart, and in its season after the next has begun', async () => {
  const [player, admin] = rig.members([PLAYER_1, MODERATOR]);
  await read(player, 'start');
  const [points] = /\d+ points/.exec(textOf(await win(player)));
  const stats = await admin.command('stats', { player: PLAYER_1 }).message();
  expect(textOf(stats)).toMatch(/Player 1.*1 game, 1 won/);
  expect(stats.attachments).toMatchObject([
    { content_type: 'image/png', description: expect.stringContaining('1 win in') },
  ]);

  const list = await tap(admin, await admin.command('server').message(), ['Rankings']);
  const off = await admin.select(list, /off the rankings/, [PLAYER_1]).message();
  expect(await read(player, 'leaderboard')).not.toContain(points);
  const back = await admin.select(off, /back/, [PLAYER_1.id]).message();
  const news = await admin.click(await tap(admin, back, ['New season']), 'New season').followUp();
  expect([textOf(news), news.pings]).toEqual([expect.stringMatching(/Winner\W+Player 1/), []]);
  const current = await player.command('leaderboard').message();
  expect(textOf(current)).not.toContain(points);
  expect(textOf(await player.select(current, /season/, ['1']).message())).toContain(points);
});

test('/privacy sends a JSON file, and after deletion an empty one', async () => {
  const player = rig.discord.member(PLAYER_3, dmOf(PLAYER_3));
  await read(player, 'start');
  await read(player, 'giveup');
  const exported = async () => {
    const { attachments, privateTo } = await tap(
      player,
      await player.command('privacy').message(),
      ['Export my data'],
    );
    expect(privateTo).toBe(PLAYER_3.id);
    return JSON.parse(String(rig.discord.file(attachments[0].id)));
  };
  expect(await exported()).toMatchObject({
    games: [{ ending: 'given-up' }],
    names: [{ name: 'Player 3' }],
  });
  await tap(player, await player.command('privacy').message(), [
    'Delete my data',
    'Delete my data',
  ]);
  expect(
    Object.values(await exported())
      .filter(Array.isArray)
      .flat(),
  ).toEqual([]);
});
