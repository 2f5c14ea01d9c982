import { createRequire } from 'node:module';
import { listTimeZones, type TimeZone } from '../engine/time-zones.js';

let zones: readonly TimeZone[] | undefined;

/** Loaded on first use, since only an admin who sets a zone needs the cities. */
export function timeZones(): readonly TimeZone[] {
  zones ??= listTimeZones(createRequire(import.meta.url)('@vvo/tzdb/raw-time-zones.json'));
  return zones;
}
