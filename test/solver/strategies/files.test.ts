import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { buildTree } from '../../../src/solver/strategies/build.js';
import { checkStrategies, listStrategies } from '../../../src/solver/strategies/library.js';
import {
  FILE_LIMITS,
  makeStrategyFile,
  parseStrategy,
} from '../../../src/solver/strategies/strategy-file.js';
import { playAll, shapeOf } from '../plain.js';

const rules = shapeOf(3, 4);
const GOOD = { name: 'Café', rules, tree: buildTree({ shape: rules, method: 'optimal' }) };
const TEXT = JSON.stringify(GOOD, null, 2);
const ASCII = TEXT.replace('é', '\\u00e9');
const changed = (change) => JSON.stringify({ ...GOOD, ...change });
const withBranch = (key, branch) =>
  changed({ tree: { ...GOOD.tree, next: { ...GOOD.tree.next, [key]: branch } } });
const nested = (depth) =>
  `${'{"guess":"111","next":{"0,0":'.repeat(depth)}"222"${'}}'.repeat(depth)}`;

const root = mkdtempSync(join(tmpdir(), 'strategies-'));
afterAll(() => rmSync(root, { recursive: true }));

test.each([
  ['plain', Buffer.from(TEXT)],
  ['with a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['with CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['as UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['as big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['with decomposed accents', Buffer.from(TEXT.normalize('NFD'))],
  ['with a replacement character in a note', Buffer.from(changed({ note: '\ufffd' }))],
  ['with fields of its own', Buffer.from(changed({ author: 'Player 1' }))],
])('a file saved %s is read', (_, bytes) => {
  expect(parseStrategy(bytes)).toMatchObject({ strategy: GOOD, figures: { total: 206 } });
});

test.each(
  [
    ['', /is empty/],
    [TEXT.slice(0, 200), /not valid JSON/],
    [Buffer.from(TEXT, 'latin1'), /^"name" .* save the file as UTF-8/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), /not valid JSON in UTF-8/],
    [Buffer.from(ASCII, 'utf16le'), /not valid JSON in UTF-8/],
    [TEXT.replace('"112"', '"11\u200b2"'), /a guess is 3 digits .* not "11\\u\{200b\}2"/],
    ['[]', /must be an object/],
    [changed({ name: undefined }), /"name" must be text/],
    [changed({ name: ' \u200d ' }), /needs a letter/],
    [changed({ name: 'x'.repeat(51) }), /longer than 50/],
    [changed({ name: 'two\nlines' }), /control or invisible/],
    [changed({ name: 'back\u202ewards' }), /control or invisible/],
    [changed({ name: 'half\ud83d' }), /control or invisible/],
    [changed({ rules: null }), /"rules" must be an object/],
    [changed({ rules: { ...rules, pegs: 40 } }), /pegs must be a whole number from 3 to 6/],
    [changed({ rules: { ...rules, colours: '4' } }), /"colours" must be a number/],
    [changed({ rules: { pegs: 3, colours: 4 } }), /"repeats" must be true or false/],
    [changed({ rules: shapeOf(4, 3, false) }), /need at least 4 colours/],
    [changed({ rules: shapeOf(3, 4, false) }), /3 different digits/],
    [changed({ tree: undefined }), /"tree" is missing/],
    [changed({ tree: '111' }), /incomplete: the code 112 is never solved/],
    [changed({ tree: { guess: '111', next: [] } }), /"next" must be an object/],
    [withBranch('0,0', undefined), /incomplete: the code 333 .* 112 scores 0,0/],
    [withBranch('0,0', '125'), /at tree > 0,0: .* 1 to 4 .* "125"/],
    [withBranch('0,0', '120'), /1 to 4 .* "120"/],
    [changed({ rules: shapeOf(3, 10), tree: '12a' }), /3 digits from 0 to 9 .* "12a"/],
    [changed({ rules: shapeOf(3, 10), tree: '110' }), /the code 111 .* follows 110 scores 2,0/],
    [changed({ rules: shapeOf(6, 10) }), /1000000 codes, and the limit is 262144/],
    [withBranch('0,0', 333), /in quotes, not 333/],
    [withBranch('2,1', '111'), /score 2,1 cannot exist/],
    [withBranch('__proto__', '111'), /not a score/],
    [changed({ tree: 0 }).replace(':0}', `:${nested(100_000)}}`), /nested too deeply/],
  ].map(([text, fault]) => ({ text, fault })),
)('a fault is named: $fault', ({ text, fault }) => {
  expect(parseStrategy(Buffer.from(text))).toEqual({
    kind: 'fault',
    fault: expect.stringMatching(fault),
  });
});

test.each(['Мой', '中', 'می\u200cروم', '👩\u200d💻'])('the name %s is read whole', (name) => {
  for (const encoding of ['utf8', 'utf16le']) {
    expect(parseStrategy(Buffer.from(`\ufeff${changed({ name })}`, encoding)).strategy.name).toBe(
      name,
    );
  }
});

test.each([shapeOf(3, 8), shapeOf(3, 9, false), shapeOf(3, 10, false), shapeOf(3, 10)])(
  'a tree for %o comes back from its file, which holds only digits',
  (shape) => {
    const strategy = { name: 'Mine', rules: shape, tree: buildTree({ shape, method: 'knuth' }) };
    const file = makeStrategyFile(strategy);
    expect(JSON.stringify(JSON.parse(file).tree).replace(/guess|next/g, '')).not.toMatch(/[a-z]/);
    expect(parseStrategy(Buffer.from(file))).toEqual({
      kind: 'strategy',
      strategy,
      figures: expect.objectContaining(playAll(shape, strategy.tree)),
    });
  },
);

test('a tree may be 20 guesses deep, and no more', () => {
  const faultAt = (depth) =>
    parseStrategy(Buffer.from(changed({ tree: JSON.parse(nested(depth - 1)) }))).fault;
  expect(faultAt(20)).toMatch(/incomplete/);
  expect(faultAt(21)).toMatch(/too deeply: the limit is 20/);
});

describe('a damaged file gives one short line, or a tree that solves every code', () => {
  const settings = { seed: 3, numRuns: 1000 };
  function expectSound(bytes) {
    const reading = parseStrategy(bytes);
    if (reading.kind === 'fault') return void expect(reading.fault).toMatch(/^\P{Cc}{10,600}$/u);
    expect(reading.figures).toMatchObject(playAll(reading.strategy.rules, reading.strategy.tree));
  }
  const pathsIn = (value) =>
    Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...pathsIn(inner).map((path) => [key, ...path]),
    ]);

  test('any bytes', () => fc.assert(fc.property(fc.uint8Array(), expectSound), settings));

  test('bytes spliced in', () => {
    const bytes = Buffer.from(changed({}));
    const patches = fc.oneof(
      fc.uint8Array({ maxLength: 3 }),
      fc.nat(9).map((n) => Buffer.from(`${n}`)),
    );
    const splice = (at, cut, patch) =>
      expectSound(Buffer.concat([bytes.subarray(0, at), patch, bytes.subarray(at + cut)]));
    fc.assert(fc.property(fc.nat(bytes.length), fc.nat(2), patches, splice), settings);
  });

  test('any value in any place', () => {
    const values = fc.oneof(fc.jsonValue(), fc.stringMatching(/^[1-5]{3}$/), fc.nat(9));
    const replace = (path, value) => {
      const file = structuredClone(GOOD);
      path.slice(0, -1).reduce((node, key) => node[key], file)[path.at(-1)] = value;
      expectSound(Buffer.from(JSON.stringify(file)));
    };
    fc.assert(fc.property(fc.constantFrom(...pathsIn(GOOD)), values, replace), settings);
  });
});

describe("an operator's folder", () => {
  test('has its bad files skipped, each with its name and fault', () => {
    const dir = join(root, 'mixed');
    mkdirSync(join(dir, 'folder.json'), { recursive: true });
    const files = {
      'a.JSON': TEXT,
      'b.json': changed({ name: 'CAFÉ' }),
      'c.json': changed({ name: 'Guaranteed' }),
      'cut.json': '{',
      'huge.json': '',
      'knuth.json': changed({ name: 'knuth' }),
      'notes.txt': 'not a strategy',
      '._a.json': 'left by an archiver',
    };
    for (const [file, text] of Object.entries(files)) writeFileSync(join(dir, file), text);
    truncateSync(join(dir, 'huge.json'), FILE_LIMITS.bytes + 1);
    symlinkSync(join(dir, 'gone'), join(dir, 'link.json'));

    const warnings = [];
    const listed = listStrategies(dir, (message) => warnings.push(message));
    expect(listed.filter(({ shape }) => shape.pegs === 3).map(({ name }) => name)).toEqual([
      'Café',
      'knuth',
    ]);
    expect(warnings).toEqual(
      [
        /b\.json: the name "CAFÉ" is taken .*a\.JSON/,
        /c\.json: .* kept for the default/,
        /cut\.json: .* not valid JSON/,
        /folder\.json: .* not a regular file/,
        /huge\.json: .* limit is 16 MiB/,
        /link\.json: .* no such file/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    const sound = checkStrategies(dir).filter(({ kind }) => kind === 'strategy');
    expect(sound.map(({ path }) => basename(path))).toEqual(
      listed.map(({ path }) => basename(path)),
    );
  });

  test('may be missing, but not a file', () => {
    const warnings = [];
    listStrategies(join(root, 'missing'), (message) => warnings.push(message));
    expect(warnings).toEqual([]);
    writeFileSync(join(root, 'file'), '');
    listStrategies(join(root, 'file'), (message) => warnings.push(message));
    expect(warnings).toEqual([expect.stringMatching(/file: the folder cannot be read/)]);
  });
});
