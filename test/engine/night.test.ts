import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextNight, WEEKDAYS } from '../../src/engine/night.js';

const HOUR = 3_600_000;

test.each([
  ['friday', 20, 'UTC', '2026-03-06T19:59:59Z', '2026-03-06T20:00:00Z'],
  ['friday', 20, 'UTC', '2026-03-06T20:00:00Z', '2026-03-13T20:00:00Z'],
  ['monday', 0, 'Pacific/Kiritimati', '2026-03-06T00:00:00Z', '2026-03-08T10:00:00Z'],
  ['sunday', 23, 'Pacific/Pago_Pago', '2026-03-09T05:00:00Z', '2026-03-09T10:00:00Z'],
  // New York's clocks go from 02:00 to 03:00 on 8 March, and show 01:00 twice on 1 November.
  ['friday', 20, 'America/New_York', '2026-03-07T01:00:00Z', '2026-03-14T00:00:00Z'],
  ['sunday', 2, 'America/New_York', '2026-03-07T00:00:00Z', '2026-03-08T07:00:00Z'],
  ['sunday', 1, 'America/New_York', '2026-10-31T00:00:00Z', '2026-11-01T05:00:00Z'],
  ['sunday', 1, 'America/New_York', '2026-11-01T05:00:00Z', '2026-11-08T06:00:00Z'],
])('%s at %i in %s, after %s, is at %s', (weekday, hour, zone, after, start) => {
  expect(nextNight({ weekday, hour, zone, lastDay: null }, Date.parse(after))).toBe(
    Date.parse(start),
  );
});

test('nights are a week apart, give or take a change of the clocks, and on their weekday', () => {
  const zones = [
    'UTC',
    'America/Santiago',
    'Australia/Lord_Howe',
    'Asia/Kathmandu',
    'America/Nuuk',
  ];
  const property = fc.property(
    fc.constantFrom(...WEEKDAYS),
    fc.integer({ min: 0, max: 23 }),
    fc.constantFrom(...zones),
    fc.integer({ min: 0, max: 365 * 24 }),
    (weekday, hour, zone, hours) => {
      const time = { weekday, hour, zone, lastDay: null };
      const first = nextNight(time, Date.UTC(2026, 0, 1) + hours * HOUR);
      expect(Math.abs(nextNight(time, first) - first - 168 * HOUR)).toBeLessThanOrEqual(HOUR);
      const name = new Date(first).toLocaleDateString('en', { weekday: 'long', timeZone: zone });
      expect(name.toLowerCase()).toBe(weekday);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});
