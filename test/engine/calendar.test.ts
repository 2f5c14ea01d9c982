import { expect, test } from 'vitest';
import {
  addDays,
  dayOf,
  dayStart,
  daysBetween,
  hourStart,
  mondayOf,
} from '../../src/engine/calendar.js';

test.each([
  ['UTC', '2022-03-14', '2022-03-14T00:00Z'],
  ['America/New_York', '2022-03-13', '2022-03-13T05:00Z'],
  ['America/New_York', '2022-03-14', '2022-03-14T04:00Z'],
  ['America/New_York', '2022-11-07', '2022-11-07T05:00Z'],
  ['Asia/Kathmandu', '2022-01-01', '2021-12-31T18:15Z'],
  ['Pacific/Kiritimati', '2022-01-01', '2021-12-31T10:00Z'],
  ['Pacific/Pago_Pago', '2022-01-01', '2022-01-01T11:00Z'],
  // Cuba's clocks skip from 00:00 to 01:00 in March, and pass 00:00 twice in November.
  ['America/Havana', '2022-03-13', '2022-03-13T05:00Z'],
  ['America/Havana', '2022-11-06', '2022-11-06T04:00Z'],
])('in %s, %s starts at %s', (zone, day, start) => {
  const time = Date.parse(start);
  expect(dayStart(day, zone)).toBe(time);
  expect([dayOf(time - 1, zone), dayOf(time, zone)]).toEqual([addDays(day, -1), day]);
});

test.each([
  // Troll's clocks jump from 01:00 to 03:00, and Chatham's from 02:45 to 03:45.
  ['Antarctica/Troll', '2022-03-27', 2, '2022-03-27T01:00Z'],
  ['Pacific/Chatham', '2022-09-25', 3, '2022-09-24T14:00Z'],
])('in %s on %s, the skipped hour %i starts at the jump', (zone, day, hour, start) => {
  expect(hourStart(day, hour, zone)).toBe(Date.parse(start));
});

test("Samoa's 30 December 2011, which never was, starts with the 31st", () => {
  expect(dayStart('2011-12-30', 'Pacific/Apia')).toBe(Date.parse('2011-12-30T10:00Z'));
});

test.each([
  ['2024-02-28', 1, '2024-02-29'],
  ['2023-02-28', 1, '2023-03-01'],
  ['2024-01-01', -1, '2023-12-31'],
  ['2024-01-01', 366, '2025-01-01'],
])('%s and %i days is %s', (from, days, to) => {
  expect([addDays(from, days), daysBetween(from, to)]).toEqual([to, days]);
});

test.each([
  ['2026-03-02', '2026-03-02'],
  ['2026-03-08', '2026-03-02'],
  ['2026-01-01', '2025-12-29'],
])('the week of %s starts on %s', (day, monday) => {
  expect(mondayOf(day)).toBe(monday);
});
