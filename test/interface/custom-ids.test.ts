import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { SIZES, THEMES } from '../../src/engine/settings.js';
import { PAINTS, PATTERNS } from '../../src/pictures/types.js';
import { ACTIONS, makeId, parseId } from '../../src/views/ids/custom-ids.js';
import { makePegStyles, parsePegStyles } from '../../src/views/kit/peg-styles.js';
import { openTable } from '../support/table.js';

// Posted buttons hold these ids, so none may change its meaning while the bot still makes it.
const POSTED = `
  1:cancel
  1:new-game:1 1:again:5,8,0,12.1.0 1:ask-restart:71 1:restart:71:4,6,1,10.0.1
  1:ask-give-up:71 1:give-up:71
  1:keypad:71 1:peg:71:1:8 1:edit:71:0:erase 1:edit:71:1:clear 1:more:71:1
  1:pick-slot:71 1:pick-draft:71 1:submit:71:0:3 1:type:71 1:typed:71:3
  1:ask-hint:71 1:hint:71:1 1:hint:71:2 1:hint:71:3 1:review:71 1:share-review:71 1:explain:71
  1:solve: 1:solve:expert 1:solve-keys:71:5:black:2 1:solve-keys:71:5:white:0
  1:solve-undo:71:5:2 1:solve-restart:71:5 1:solve-back:71:5 1:solve-continue:71
  1:solve-reveal:71 1:solve-code:71
  1:hint-step:71:3:2 1:review-row:71 1:review-back:71 1:retry:71:2 1:retry-form:71:2:pick
  1:retry-form:71:2:type 1:retried:71:2 1:past-games:71 1:past-game
  1:riddle:: 1:riddle:hard:tricky 1:try-riddle:normal:gentle:112210.134401.352612.146211 1:share-riddle:71
  1:new-riddle:71:easy:fiendish: 1:new-riddle:71:normal:gentle:112210.134401.352612.146211
  1:solution:71 1:solution-page:71:2
  1:rows-form: 1:rows-form:461 1:rows-typed: 1:rows-typed:3a0 1:rows-edit:3a1.00psh007sg
  1:rows-board:3a1.00psh007sg 1:rows-step:3a1.00psh007sg:2 1:rows-best:3a1.00psh007sg
  1:rows-as-hint:3a1.00psh007sg:71
  1:try-rows:3a1.00psh00n7r007sg00rwi00thp 1:new-rows:71:3a1.00psh00n7r007sg00rwi00thp
  1:daily 1:share-daily:71 1:daily-text:71
  1:challenge 1:secret:easy: 1:secret:hard:100000000000000002 1:accept:9 1:decline:9 1:swap:71
  1:page:all:overall:2:1 1:page:week:normal::0 1:page:month:daily::3 1:season:hard
  1:page:today:daily::1 1:period:today:overall 1:period:all:hard 1:ranking:week: 1:ranking:all:2
  1:settings-view:15: 1:settings-view:15:2 1:settings-peg:15 1:settings-pick:15::theme
  1:settings-pick:15:3:paint 1:settings-apply:15 1:settings-reset:15: 1:settings-reset:15:1
  1:server-view:16 1:server-pick:16:level 1:server-apply:16 1:server-ask-season:16
  1:server-end-season:2:16 1:server-ranked:16:1 1:server-rank:16:0:member-off
  1:server-rank:16:1:player-off 1:server-rank:16:0:back
  1:server-stop:16:post 1:server-stop:16:ping 1:server-ask-stop:16:post 1:server-ask-stop:16:ping
  1:race 1:race-join:8 1:race-ask-off:8 1:race-off:8 1:race-next:8 1:race-board:1 1:ratings:2
  1:round-next:8
  1:again:4,6,1,10.2.0
  1:privacy 1:export 1:ask-erase 1:erase
  1:help 1:help-modes 1:tutorial:1 1:answer:1:2 1:first-game
  1:ask-secret:easy: 1:solve-again:normal:knuth 1:solve-replace:71:hard:a:b
  1:solve-ask-end:71 1:solve-end:71 1:solve-ask-restart:71:5
  1:retype:71 1:pick:71 1:picked:71:3 1:repick:71:1123 1:options:71
  1:solo: 1:solo:hard 1:solo-replace:71:easy 1:share-solo:71
  1:page:last-week:overall::1 1:period:last-month:daily 1:solve-as-hint:72:71
  1:server-page:16:morning
  1:server-page:16:night 1:server-page:16:champion 1:server-ask-stop-night:16 1:server-stop-night:16
  1:server-member:16 1:server-games:16:100000000000000002:1 1:server-game:16:100000000000000002
  1:server-void:16:100000000000000002:71:1
  1:keys:71 1:notes:71 1:noted:71 1:other-games
  1:again:4,10,0,10.0.0 1:peg:71:1:10 1:solo:numbers 1:page:all:numbers::1 1:repick:71:a19a
  1:try-riddle:numbers:gentle:a12430.a15330.612330`
  .trim()
  .split(/\s+/);

test('each posted id means what it meant, and is still made the same way', async () => {
  const lines = POSTED.map((id) => {
    const parsed = parseId(id);
    expect(parsed && makeId(parsed.action, ...parsed.values)).toBe(id);
    return `${id} ${JSON.stringify(parsed.values)}\n`;
  });
  await expect(lines.join('')).toMatchFileSnapshot('released/custom-ids.txt');
});

test('every action has a sample here, and exactly one handler', () => {
  const actions = Object.keys(ACTIONS).sort();
  expect([...new Set(POSTED.map((id) => id.split(':')[1]))].sort()).toEqual(actions);
  expect(COMMANDS.flatMap((command) => Object.keys(command.actions ?? {})).sort()).toEqual(actions);
});

test('each posted id is still handled', async () => {
  const moderator = openTable().moderator();
  const answerTo = async (id) => (await moderator.act({ private: true }, id, ['1234'])).text;
  const unknown = await answerTo('1:no-such-action');
  for (const id of POSTED) {
    expect(await answerTo(id), id).not.toBe(unknown);
    await answerTo('1:settings-reset:15:');
  }
});

test('an id that the bot does not make gets the general refusal', async () => {
  const moderator = openTable().moderator();
  for (const id of ['1:server', '1:end-season:1', '1:apply-settings:..large.']) {
    expect(await moderator.act({ private: true }, id), id).toMatchObject({
      private: true,
      updated: false,
      text: 'That button does not work here. Run its command again.',
    });
  }
});

test('stored looks keep their meaning, so these lists only grow at the end', async () => {
  const lists = Object.entries({ PAINTS, PATTERNS, THEMES, SIZES });
  const text = lists.map(([name, list]) => `${name}: ${list.join(' ')}\n`).join('');
  await expect(text).toMatchFileSnapshot('released/looks.txt');

  const styles = { 1: { paint: 'pink', pattern: 'stripes' }, 3: { paint: 'grey' } };
  expect(makePegStyles(styles)).toBe('81--b');
  expect(parsePegStyles('81--b')).toMatchObject(styles);
});
