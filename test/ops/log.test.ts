import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { createLog, faultOf, plainLines } from '../../src/ops/log.js';

test("neither the bot's token nor an interaction's reaches a line", () => {
  const lines = [];
  const log = createLog('info', 'abc.def.ghi', { write: (line) => lines.push(JSON.parse(line)) });
  const error = new Error('POST /api/v10/webhooks/12/aW50ZXJhY3Rpb24-_/messages/@original failed');
  log.error(
    { fault: faultOf(error), more: ['Bot abc.def.ghi'] },
    '/interactions/3/dG9rZW4/callback',
  );
  expect(lines).toMatchObject([
    {
      level: 'error',
      msg: '/interactions/3/[hidden]/callback',
      more: ['Bot [hidden]'],
      fault: { message: 'POST /api/v10/webhooks/12/[hidden]/messages/@original failed' },
    },
  ]);
});

test("a fault keeps its kind and place, and loses its luggage and the player's text", () => {
  const luggage = { code: 'E_READ', requestBody: 'blue' };
  const error = Object.assign(new RangeError('Cannot read "red\n at green"'), luggage);
  const fault = faultOf(error, ['', 'red', 'red\n at green']);
  expect(fault).toMatchObject({
    type: 'RangeError',
    code: 'E_READ',
    message: 'Cannot read "[hidden]"',
  });
  expect(fault.at[0]).toContain('log.test.ts');
  expect(JSON.stringify(fault)).not.toMatch(/green|blue/);
});

test('for a terminal an event is plain words, with the token still hidden', () => {
  const lines = [];
  const terminal = plainLines({ write: (line) => lines.push(stripVTControlCharacters(line)) });
  createLog('info', 'abc.def.ghi', terminal).warn({ shards: 2 }, 'Bot abc.def.ghi waits.');
  expect(lines).toEqual([
    expect.stringMatching(/^\[\d\d:\d\d:\d\d\] WARN: Bot \[hidden\] waits\.\s+shards: 2\s$/),
  ]);
});
