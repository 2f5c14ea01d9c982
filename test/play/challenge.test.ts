import { expect, test } from 'vitest';
import { DAY, everythingIn, MINUTE, openTable } from '../support/table.js';
import { begin, OTHER_CHANNEL } from './stories.js';
import {
  configure,
  guessAll,
  misses,
  OTHER_SERVER,
  ranking,
  refusal,
  rowsOf,
  tap,
} from './touch.js';

const SECRET = /3632|GKGY|🟢⚫🟢🟡|green, black, green/u;
const matchOf = ({ text }) =>
  /^Match.*/m
    .exec(text)?.[0]
    .match(/Player \d\W+\d+/g)
    .map((side) => side.replace(/\*/g, ''))
    .sort();

function members() {
  const table = openTable();
  return { table, maker: table.player(1), rival: table.player(2), other: table.player(3) };
}

async function setCode(maker, code, options = {}) {
  return maker.submit(await maker.command('challenge', options), code);
}

async function duel(maker, rival, code = '1234') {
  return rival.click(await setCode(maker, code, { opponent: rival.user }), 'Accept');
}

test('the channel breaks a code from a modal, and the ending credits both sides', async () => {
  const { maker, rival, other } = members();
  const board = await setCode(maker, 'green black green yellow');
  expect(board).toMatchObject({ private: false, text: expect.stringMatching(/Player 1.* set/) });
  expect(board.message.ping).toBeUndefined();
  expect((await rival.guess('1122')).text).toContain('1 black, 0 white');
  const won = await other.guess('3632');
  expect(won.text).toMatch(/The code was.*GKGY/);
  expect(won.text).toMatch(/Player 1.*broken by .*Player 2.*Player 3/);
  expect([matchOf(won), await ranking(rival)]).toEqual([undefined, []]);
  expect(rowsOf(await rival.command('review')).slice(0, 2)).toEqual(['RRYY 1b 0w', 'GKGY 4b 0w']);
});

test('the maker cannot guess or take hints, by command or by button', async () => {
  const { maker } = members();
  const board = await setCode(maker, '3632');
  const tries = [await maker.guess('3632'), await maker.command('hint')];
  for (const label of ['Guess', 'Type', 'Hint']) tries.push(await maker.click(board, label));
  for (const answer of tries) expect(answer).toMatchObject(refusal(/cannot guess/));
  expect(rowsOf(await maker.command('board'))).toEqual([]);
});

test('the secret is read back to its maker once, and shows nowhere else before the end', async () => {
  const { maker, rival, other } = members();
  await configure(other, 'settings', { Board: 'small' });
  const exported = async (player) =>
    tap(player, await player.command('privacy'), ['Export my data']);
  const invitation = await setCode(maker, '3632', { opponent: rival.user });
  const [readBack, ...others] = invitation.followUps;
  expect(readBack).toMatchObject({ private: true, text: expect.stringMatching(SECRET) });
  const shown = [
    { ...invitation, followUps: others },
    await exported(maker),
    await exported(rival),
  ];
  shown.push(await rival.click(invitation, 'Accept'), await rival.guess('1122'));
  for (const player of [maker, rival, other]) {
    for (const command of ['board', 'start', 'review', 'stats'])
      shown.push(await player.command(command));
    shown.push(await exported(player), await player.suggest('guess', ''));
  }
  for (const { message, followUps, choices } of shown) {
    expect(everythingIn([message, followUps, choices])).not.toMatch(SECRET);
  }
  expect((await rival.command('giveup')).text).toMatch(SECRET);
});

test.each([
  ['normal', 'red grey blue', /grey/],
  ['normal', '1237', /not in this game/],
  ['easy', '1123', /more than once/],
  ['expert', '1234', /You need 5 pegs/],
])('on %s the secret "%s" is refused privately', async (level, code, words) => {
  const { maker, rival } = members();
  for (const options of [{ level }, { level, opponent: rival.user }]) {
    expect(await setCode(maker, code, options)).toMatchObject(refusal(words));
  }
  expect((await rival.guess('1234')).text).toContain('no game');
});

test('no modal opens for oneself, a bot, a DM or a busy channel', async () => {
  const { table, maker, rival } = members();
  for (const opponent of [maker.user, { ...rival.user, bot: true }]) {
    expect(await maker.command('challenge', { opponent })).toMatchObject(refusal(/another member/));
  }
  const direct = table.player(1, { serverId: null });
  expect(await direct.command('challenge')).toMatchObject(refusal(/needs other players/));
  const opened = await maker.command('challenge');
  await rival.command('start');
  expect(await maker.command('challenge')).toMatchObject(refusal(/already has a game/));
  expect(await maker.submit(opened, '1234')).toMatchObject(refusal(/already has a game/));
});

test('a named opponent is pinged once, and the channel is free until they accept', async () => {
  const { table, maker, rival, other } = members();
  const invitation = await setCode(maker, '3632', { opponent: rival.user });
  expect(invitation).toMatchObject({ private: false, message: { ping: rival.user.id } });
  await begin(table, other, '1234');
  expect(await rival.click(invitation, 'Accept')).toMatchObject(refusal(/already has a game/));
  await other.guess('1234');
  for (const player of [maker, other]) {
    expect(await player.click(invitation, 'Accept')).toMatchObject(refusal(/someone else/));
  }
  table.restart();
  const accepted = await rival.click(invitation, 'Accept');
  expect(accepted).toMatchObject({ updated: true, buttons: [], followUps: [{ private: false }] });
  expect(await rival.click(invitation, 'Accept')).toMatchObject(refusal(/no longer open/));
  expect(await other.guess('1122')).toMatchObject(refusal(/Only .*Player 2/));
  const won = await rival.guess('3632');
  expect(won.text).toContain('4 black');
  for (const { message } of [accepted, ...accepted.followUps, won])
    expect(message.ping).toBeUndefined();
});

test('an invitation ends when declined, withdrawn, replaced or a day old', async () => {
  const { table, maker, rival, other } = members();
  const invite = () => setCode(maker, '3632', { opponent: rival.user });
  const endings = [
    async (sent) => expect((await rival.click(sent, 'Decline')).text).toContain('declined'),
    async (sent) => expect((await maker.click(sent, 'Decline')).text).toContain('withdrew'),
    invite,
    () => {
      table.now += DAY;
    },
  ];
  for (const end of endings) {
    const sent = await invite();
    expect(await other.click(sent, 'Decline')).toMatchObject(refusal(/someone else/));
    await end(sent);
    const late = await rival.click(sent, 'Accept');
    // An answered invitation already says how it ended. Any other says so now.
    const answered = endings.indexOf(end) < 2;
    expect(late).toMatchObject(
      answered
        ? refusal(/no longer open/)
        : { updated: true, buttons: [], text: expect.stringContaining('no longer open') },
    );
  }
});

test('a match: a point a guess, one more for an unbroken code, and roles that swap', async () => {
  const { table, maker, rival, other } = members();
  await duel(maker, rival);
  const first = await guessAll(rival, [...misses(2), '1234']);
  expect(matchOf(first)).toEqual(['Player 1 3', 'Player 2 0']);

  expect(await other.click(first, 'Swap roles')).toMatchObject(refusal(/swap/));
  const invitation = await rival.submit(await rival.click(first, 'Swap roles'), '1234');
  expect(invitation.message.ping).toBe(maker.user.id);
  await maker.click(invitation, 'Accept');
  expect(matchOf(await guessAll(maker, misses(10)))).toEqual(['Player 1 3', 'Player 2 11']);

  const [here, there] = [1, 2].map((number) => table.player(number, { channelId: OTHER_CHANNEL }));
  await duel(here, there);
  const last = await guessAll(there, [...misses(9), '1234']);
  expect(matchOf(last)).toEqual(['Player 1 13', 'Player 2 11']);
  expect(await ranking(maker)).toEqual([]);
});

test("a match is one pair's, in one server", async () => {
  const { table, maker, rival, other } = members();
  const away = [1, 2].map((number) => table.player(number, { serverId: OTHER_SERVER }));
  for (const [one, two] of [[maker, rival], [maker, other], away]) {
    await duel(one, two);
    expect(matchOf(await two.guess('1234'))).toEqual(['Player 1 1', `${two.user.name} 0`]);
  }
});

test("the opponent's giving up scores as an unbroken code, and an outsider's ending is void", async () => {
  const { table, maker, rival, other } = members();
  await duel(maker, rival);
  expect(await other.command('giveup')).toMatchObject({ private: true });
  expect(matchOf(await rival.command('giveup'))).toEqual(['Player 1 11', 'Player 2 0']);

  for (const ender of [table.moderator(), other]) {
    await duel(maker, rival);
    await rival.guess('1122');
    if (ender === other) table.now += 30 * MINUTE;
    const ended = await ender.command('giveup');
    expect([ended.text, matchOf(ended)]).toEqual([
      expect.stringContaining('does not count'),
      ['Player 1 11', 'Player 2 0'],
    ]);
  }
  expect((await rival.command('stats')).text).toContain('1 game, 0 won');
  expect((await maker.command('stats')).text).toContain('no finished games');
});

test("swapping after a channel's challenge sets a code for its maker, on the same level", async () => {
  const { maker, rival } = members();
  const board = await setCode(maker, '12345', { level: 'expert' });
  const [won] = (await tap(rival, board, ['Guess', ...'RYGBW', 'Submit'])).followUps;
  const invitation = await rival.submit(await rival.click(won, 'Swap roles'), '87654');
  expect([invitation.message.ping, invitation.text]).toEqual([
    maker.user.id,
    expect.stringContaining('Expert'),
  ]);
});
