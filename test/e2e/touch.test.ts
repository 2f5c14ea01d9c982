import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import {
  MEMBER_PERMISSIONS,
  MODERATOR,
  PLAYER_1,
  PLAYER_2,
  PLAYER_3,
} from '../../src/playground/discord/stand-in.js';
import { keyOf } from '../support/own-pegs.js';
import { labelsOf, tap, textOf, typeIn, useBot } from './modes-rig.js';

const rig = useBot();

/** A devious codemaker answers 1111 with no keys, and cannot be beaten early by luck. */
const start = (member) => member.command('start', { codemaker: 'devious' }).message();

async function choose(member, command, select, value) {
  const preview = await member
    .select(await member.command(command).message(), select, [value])
    .message();
  return member.click(preview, 'Apply').message();
}

test('fast taps, a kill, 16 minutes and a double tap still play one whole row', async () => {
  const [player, mate] = rig.members([PLAYER_1, PLAYER_2]);
  const started = player.command('start', { codemaker: 'devious' });
  // The newcomer's tip comes first, so that the keypad is the last private message.
  await started.followUp();
  const keypad = await tap(player, await started.message(), ['Guess']);
  expect(keypad.privateTo).toBe(PLAYER_1.id);
  await Promise.all([...'RYG'].map((peg) => player.click(keypad, keyOf(peg)).acknowledged()));
  await rig.restart();
  rig.skippedMs += 16 * 60_000;

  for (const key of ['B', 'Submit']) player.click(keypad, keyOf(key));
  player.after(0).click(keypad, 'Submit');
  // The board's token has run out, so it is edited through the channel.
  const isMovedOn = (message) => /2 of 10/.test(textOf(message));
  await rig.discord.until(() => player.messages().filter(isMovedOn).length === 2);
  const [board, , next] = player.messages();
  expect([board.privateTo, textOf(board)]).toEqual([
    null,
    expect.stringMatching(/guess 2 of 10.*RYGB/s),
  ]);
  expect([next.privateTo, labelsOf(next)]).toEqual([
    PLAYER_1.id,
    expect.arrayContaining(['Submit']),
  ]);
  expect(mate.messages().filter((message) => textOf(message).includes('`RYGB '))).toHaveLength(1);
});

test('Type, a draft from an earlier guess, and Give up with its confirmation', async () => {
  const [player] = rig.members([PLAYER_1]);
  const board = await start(player);
  const typed = await typeIn(player, board, 'red red red red');
  expect(textOf(typed)).toContain('0 black, 0 white');
  const more = await tap(player, typed, ['More']);
  const copy = await player.select(more, /Drafts/, ['copy 1111']).message();
  const picked = await player.select(await tap(player, copy, ['More']), /slot/, ['2']).message();
  const next = await tap(player, picked, ['K', 'Submit']);
  expect(textOf(next)).toMatch(/RRRR.*RRKR/s);
  const ending = await player
    .click(await tap(player, board, ['More', 'Give up']), 'Give up')
    .followUp();
  expect([ending.privateTo, textOf(ending)]).toEqual([
    null,
    expect.stringContaining('The code was'),
  ]);
});

test("/server sets the channel's theme, and checks the permission that each click carries", async () => {
  const [admin, demoted] = rig.members([
    MODERATOR,
    { ...MODERATOR, permissions: MEMBER_PERMISSIONS },
  ]);
  const panel = await choose(admin, 'server', 'Theme', 'text');
  const again = await admin.select(panel, 'Theme', ['classic']).message();
  expect(textOf(await tap(demoted, again, ['Apply']))).toContain('Manage Server');
  expect(JSON.stringify(await start(admin))).not.toMatch(/\p{Extended_Pictographic}|<:/u);
});

test('a picture board is uploaded as a PNG with alt text, and gives way to emoji when it cannot be', async () => {
  const [player] = rig.members([PLAYER_3]);
  await choose(player, 'settings', 'Board', 'large');
  await start(player);
  expect((await player.command('guess', { code: '1111' }).message()).attachments).toEqual([]);

  const drawn = await player.command('board').message();
  const [file] = drawn.attachments;
  expect(file.description).toMatch(/red, red, red, red.*0 black, 0 white/);
  expect(drawn.embeds[0].image.url).toContain(file.filename);
  expect(rig.discord.file(file.id).subarray(0, 4).toString('latin1')).toBe('\x89PNG');
  expect((await tap(player, drawn, ['Guess', 'R', 'Y'])).attachments).toHaveLength(1);

  const appPermissions = MEMBER_PERMISSIONS & ~PermissionFlagsBits.AttachFiles;
  const barred = await rig.discord
    .member(PLAYER_3, { ...player.channel, appPermissions })
    .command('board')
    .message();
  expect(barred.attachments).toHaveLength(1);

  rig.discord.fail({ on: ({ uploads }) => uploads.length > 0, code: 50013 });
  const plain = await player.command('board').message();
  expect([plain.attachments, plain.embeds[0].image]).toEqual([[], undefined]);
  expect(textOf(plain)).toMatch(/RRRR 0b 0w/);
});
