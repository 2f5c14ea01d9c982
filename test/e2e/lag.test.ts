import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { describe, expect, test, vi } from 'vitest';
import { dmOf, LAG, MODERATOR } from '../../src/playground/discord/stand-in.js';
import { keyOf } from '../support/own-pegs.js';
import { playBy, WAYS } from '../support/ways.js';
import { labelsOf, tap, textOf, useBot } from './modes-rig.js';

const rig = useBot();
let users = 0n;

/** Members of a server of their own, whom no other test knows and the bot has welcomed. */
async function newMembers(count = 1) {
  const ids = Array.from({ length: count }, () => String(110n * 10n ** 15n + users++));
  const members = rig.members(ids.map((id) => ({ ...MODERATOR, id })));
  for (const member of members) {
    const help = await member.command('help').message();
    await member.click(help, 'Tutorial').message();
    for (const { id } of member.messages()) rig.discord.deleteMessage(id);
  }
  return members;
}

function hide({ user }, code) {
  const db = new Database(join(rig.cwd, 'data', 'mastermind.db'));
  db.prepare('UPDATE games SET code = ? WHERE ending IS NULL AND starter_id = ?').run(
    code,
    user.id,
  );
  db.close();
}

async function begin(player, command = 'start') {
  const shown = await player.command(command).message();
  hide(player, '3632');
  return shown;
}

describe('a five-guess game', () => {
  // Round trips: one to start, and then one a typed guess, two a form and five on the keypad,
  // which takes one more to open in a channel. Then the public and the private messages left.
  const COSTS = {
    channel: { '/guess': [6, 6, 0], keypad: [27, 2, 1], Pick: [11, 2, 0], Type: [11, 2, 0] },
    '/solo': { '/solo code:': [6, 0, 6], keypad: [26, 0, 1], Pick: [11, 0, 1], Type: [11, 0, 1] },
    DM: { '/guess': [6, 6, 0], keypad: [26, 1, 0], Pick: [11, 1, 0], Type: [11, 1, 0] },
  };

  async function costOf(way) {
    const [member] = await newMembers();
    const player = way.where === 'DM' ? rig.discord.member(member.user, dmOf(member.user)) : member;
    const db = new Database(join(rig.cwd, 'data', 'mastermind.db'));
    return playBy(way, player, db).finally(() => db.close());
  }

  test.each(WAYS.filter(({ holds }) => !holds))(
    'costs what it should: $where, by $input',
    async (way) => {
      const cost = await costOf(way);
      expect([cost.roundTrips, cost.public, cost.private]).toEqual(COSTS[way.where][way.input]);
    },
  );

  test('saves nine pegs for three round trips, where three are held for three rows', async () => {
    const { roundTrips } = await costOf({ where: '/solo', input: 'keypad', holds: true });
    expect(roundTrips).toBe(26 - 9 + 3);
  });
});

describe.concurrent('with lag', () => {
  /** The gateway keeps events in order. It is the bot's requests that overtake each other. */
  async function lagging(count = 1) {
    rig.discord.lag = { request: LAG.request, answer: LAG.answer };
    return newMembers(count);
  }

  /** The screen comes to pass the check, and still does when every late request has landed. */
  async function endsUp(player, check) {
    const look = () => check(player.messages().map(textOf), player.messages());
    await vi.waitFor(look, { timeout: 30_000, interval: 50 });
    await sleep(4 * LAG.request[1]);
    look();
  }

  async function tapFast(player, message, labels, apartMs = 60) {
    for (const [index, label] of [...labels].entries()) {
      (index === 0 ? player : player.after(0)).click(message, keyOf(label));
      // The other tests move Discord's clock on, so nothing may come between a double tap's halves.
      if (labels[index + 1] !== label) await sleep(apartMs);
    }
  }

  test('quick taps leave every peg on the keypad', async () => {
    const [player] = await lagging();
    await tapFast(player, await begin(player, 'solo'), 'RYGB');
    await endsUp(player, (texts) => expect(texts).toEqual([expect.stringMatching(/guess.*RYGB/)]));
  });

  test("the daily's last peg and then Submit show the played row", async () => {
    const [player] = await lagging();
    await tapFast(player, await begin(player, 'daily'), [...'RRYY', 'Submit']);
    await endsUp(player, (texts) =>
      expect(texts).toEqual([expect.stringMatching(/guess 2 of 10.*RRYY 1b 0w.*`____`/s)]),
    );
  });

  test('a theme picked just before Apply is saved', async () => {
    const [player] = await lagging();
    const panel = await player.command('settings').message();
    player.select(panel, 'Theme', ['text']);
    await sleep(100);
    player.click(panel, 'Apply');
    await endsUp(player, (texts) => expect(texts).toEqual([expect.stringContaining('Saved')]));
    expect(labelsOf(await begin(player, 'solo'))).toContain('yellow');
  });

  test('Restart, tapped twice, and a guess leave the new game lowest', async () => {
    const [player] = await lagging();
    const question = await tap(player, await begin(player), ['More', 'Restart']);
    await tapFast(player, question, ['Restart', 'Restart'], 100);
    // One guess in 1,296 wins the new game, and its ending shows the row too.
    player.command('guess', { code: '1111' });
    await endsUp(player, (texts, messages) => {
      const inPublic = texts.filter((_, index) => messages[index].privateTo === null);
      expect(inPublic.at(-1)).toMatch(/Normal.*RRRR \db 0w/s);
      expect(inPublic.filter((text) => text.includes('The code was `GKGY`'))).toHaveLength(1);
      expect(texts).toHaveLength(inPublic.length + 1);
    });
  });

  test('Submit, tapped twice over two full drafts, plays one row in both messages', async () => {
    const [player] = await lagging();
    const keys = await tap(player, await begin(player), ['Guess']);
    await tapFast(player, keys, 'RRYY');
    const more = await tap(player, keys, ['More']);
    await player.select(more, /Drafts/, ['add']).message();
    await tapFast(player, keys, [...'RGBB', 'Submit', 'Submit']);
    await endsUp(player, (texts) =>
      expect(texts).toEqual([
        expect.stringMatching(/guess 2 of 10.*RGBB 0b 1w/s),
        expect.stringMatching(/guess 2 of 10.*RGBB 0b 1w.*Draft 1: `RRYY`/s),
      ]),
    );
  });

  test("team-mates' rows reach the one board and each other's keypads", async () => {
    const [player, mate] = await lagging(2);
    const board = await begin(player);
    const [keypad, matePad] = await Promise.all(
      [player, mate].map((each) => tap(each, board, ['Guess'])),
    );
    const more = await tap(mate, matePad, ['More']);
    await tapFast(player, keypad, [...'RRYY', 'Submit']);
    const form = mate.click(more, 'Type');
    await form.modal();
    mate.submit(form, '1344');
    const both = expect.stringMatching(/guess 3 of 10.*RRYY 1b 0w.*RGBB 0b 1w/s);
    const check = (texts) => expect(texts).toEqual([both, both]);
    await Promise.all([endsUp(player, check), endsUp(mate, check)]);
  });

  test('a won /solo, with Submit and Share each tapped twice, is posted once', async () => {
    const [player] = await lagging();
    await tapFast(player, await begin(player, 'solo'), [...'GKGY', 'Submit', 'Submit']);
    const ending = await rig.discord.until(() =>
      player.messages().find((message) => labelsOf(message).includes('Share')),
    );
    await tapFast(player, ending, ['Share', 'Share']);
    await endsUp(player, (texts) =>
      expect(texts).toEqual([
        expect.stringContaining('The code was'),
        expect.stringContaining('played a solo game'),
      ]),
    );
  });
});
