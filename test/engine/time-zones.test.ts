import { expect, test } from 'vitest';
import { dayStart } from '../../src/engine/calendar.js';
import { LOCAL_CITY_NAMES } from '../../src/engine/local-city-names.js';
import { parseTimeZone, searchTimeZones } from '../../src/engine/time-zones.js';
import { timeZones } from '../../src/play/time-zones.js';

const parse = (typed) => parseTimeZone(timeZones(), typed);
const search = (typed, day = '2026-01-15') => searchTimeZones(timeZones(), typed, Date.parse(day));
/** As many as Discord shows. */
const suggest = (typed, day) => search(typed, day).slice(0, 25);

test.each([
  ['utc', 'UTC'],
  [' europe/LONDON ', 'Europe/London'],
  ['new york', 'America/New_York'],
  ['São Paulo', 'America/Sao_Paulo'],
  ['Kyiv', 'Europe/Kyiv'],
  ['Kolkata', 'Asia/Kolkata'],
  ['Faroe', 'Atlantic/Faroe'],
  ['Buenos Aires', 'America/Argentina/Buenos_Aires'],
  ['Mumbai', 'Asia/Kolkata'],
  ['san francisco', 'America/Los_Angeles'],
  ['Roma', 'Europe/Rome'],
  ['kobenhavn', 'Europe/Copenhagen'],
  ['МОСКВА', 'Europe/Moscow'],
  ['US/Eastern', 'America/New_York'],
])('"%s" is %s', (typed, zone) => {
  expect(parse(typed)).toBe(zone);
});

test.each(['', ' ', '/', 'york', 'Europe', 'BST', 'CST', 'Mars/Olympus', '.*'])(
  '"%s" is no zone',
  (typed) => {
    expect(parse(typed)).toBeUndefined();
  },
);

test('a search finds part of a name, and starts from UTC', () => {
  expect(search('los ang')).toEqual(['America/Los_Angeles']);
  expect(search('')[0]).toBe('UTC');
  expect(search('atlantis')).toEqual([]);
});

test("a city's own name is accepted, and suggests its zone first", () => {
  for (const [zone, names] of Object.entries(LOCAL_CITY_NAMES)) {
    for (const name of names.split(', ')) {
      expect([parse(name), search(name)[0]], name).toEqual([zone, zone]);
    }
  }
});

test.each([
  ['rom', 'Europe/Rome', 'Europe/Bucharest'],
  ['Roma', 'Europe/Rome', 'Europe/Bucharest'],
  ['lis', 'Europe/Lisbon', 'Pacific/Wallis'],
  ['ho', 'Asia/Hong_Kong', 'Europe/Stockholm'],
  ['au', 'America/Port-au-Prince', 'America/Sao_Paulo'],
])('"%s" suggests %s before %s', (typed, first, later) => {
  expect(search(typed).filter((zone) => zone === first || zone === later)).toEqual([first, later]);
});

test('every suggestion is accepted as it stands, and has days', () => {
  for (const zone of search('')) {
    expect(parse(zone)).toBe(zone);
    const offset = dayStart('2026-03-04', zone) - Date.parse('2026-03-04');
    expect(Math.abs(offset), zone).toBeLessThanOrEqual(14 * 3_600_000);
  }
});

test.each([
  ['Mumbai', 'Asia/Kolkata'],
  ['Munich', 'Europe/Berlin'],
  ['Beijing', 'Asia/Shanghai'],
  ['San Francisco', 'America/Los_Angeles'],
  ['Roma', 'Europe/Rome'],
  ['Warsz', 'Europe/Warsaw'],
  ['東京', 'Asia/Tokyo'],
  ['Japan', 'Asia/Tokyo'],
  ['GMT', 'UTC'],
  ['EST', 'America/New_York'],
  ['pdt', 'America/Los_Angeles'],
  ['UTC+5:45', 'Asia/Kathmandu'],
  ['gmt -3:30', 'America/St_Johns'],
])('"%s" suggests %s first', (typed, zone) => {
  expect(search(typed)[0]).toBe(zone);
});

test('an offset suggests the zones that keep it, and in summer those whose clocks show it', () => {
  expect(suggest('GMT')).toContain('Europe/London');
  expect(suggest('UTC+2')).toEqual(
    expect.arrayContaining(['Europe/Kyiv', 'Europe/Athens', 'Africa/Cairo', 'Africa/Johannesburg']),
  );
  expect(search('UTC+2')).not.toContain('Europe/Berlin');
  expect(suggest('UTC+2', '2026-07-15')).toContain('Europe/Berlin');
  expect(search('UTC+99')).toEqual([]);
});
