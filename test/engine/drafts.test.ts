import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankDrafts, clearPlayedRow, currentRow, editDrafts } from '../../src/engine/drafts.js';
import { LEVELS } from '../../src/engine/rules.js';

/** Reads `3` as a peg, `slot:2` and `row:0` as picks, and `copy:1234` as an earlier guess. */
function editOf(word: string) {
  const [kind, value] = word.split(':');
  if (/\d/.test(kind)) return { kind: 'peg', peg: Number(kind) };
  return { kind, index: Number(value), code: value };
}

function after(edits: string, shape = LEVELS.normal) {
  return edits
    .split(' ')
    .reduce((drafts, word) => editDrafts(shape, drafts, editOf(word)), blankDrafts(shape));
}

test.each([
  ['1 2', ['1200']],
  ['1 2 erase', ['1000']],
  ['erase', ['0000']],
  ['slot:2 5 1', ['1050']],
  ['1 2 3 4 slot:1 6', ['1634']],
  ['1 2 3 4 slot:1 erase', ['1034']],
  ['1 slot:9 2', ['1200']],
  ['1 slot:3 clear 2', ['2000']],
  ['add add', ['0000']],
  ['1 add 2 row:0 3', ['1300', '2000']],
  ['1 add 2 clear', ['1000', '0000']],
  ['1 add clear', ['1000']],
  ['1 row:4 2', ['1200']],
  ['copy:1234', ['1234']],
  ['1 copy:1234', ['1000', '1234']],
  ['1 add row:0 copy:1234', ['1000', '1234']],
])('"%s" leaves %j', (edits, rows) => {
  expect(after(edits).rows).toEqual(rows);
});

test.each([
  ['1 2 3 4 5', 'row-full'],
  ['7', 'not-in-play'],
  ['1 1', 'repeated'],
  ['1 2 slot:1 1', 'repeated'],
  ['1 add 2 add 3 add 4 add 5 add', 'too-many-drafts'],
])('on easy, "%s" is turned away as %s', (edits, kind) => {
  expect(after(edits, LEVELS.easy).kind).toBe(kind);
});

test('on easy, a peg may be put back in its own slot', () => {
  expect(after('1 2 slot:1 2', LEVELS.easy).rows).toEqual(['1200']);
});

test('a played draft goes, and a blank row takes its place under Submit', () => {
  const left = clearPlayedRow(after('1 add 2'));
  expect([left.rows, currentRow(left)]).toEqual([['1000', '0000'], '0000']);
  expect(clearPlayedRow(after('1')).rows).toEqual(['0000']);
});

test('no run of taps makes a draft that the rules forbid', () => {
  const words = '1 2 3 6 7 erase clear add slot:0 slot:3 slot:4 row:0 row:2 row:5 copy:1234'.split(
    ' ',
  );
  const taps = fc.array(fc.constantFrom(...words), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(taps, (edits) => {
      let drafts = blankDrafts(LEVELS.easy);
      for (const word of edits) {
        const edited = editDrafts(LEVELS.easy, drafts, editOf(word));
        if ('rows' in edited) drafts = edited;
      }
      expect(drafts.rows.length).toBeLessThanOrEqual(5);
      for (const row of [currentRow(drafts), ...drafts.rows])
        expect(row).toMatch(/^(?!.*([1-6]).*\1)[0-6]{4}$/);
    }),
  );
});
