import { createRequire } from 'node:module';
import { listTimeZones, type TimeZone } from '../engine/time-zones.js';

let zones: readonly TimeZone[] | undefined;

/** The zones are loaded on first use, because only an admin who sets one needs their cities. */
export function timeZones(): readonly TimeZone[] {
  zones ??= listTimeZones(createRequire(import.meta.url)('@vvo/tzdb/raw-time-zones.json'));
  return zones;
}
