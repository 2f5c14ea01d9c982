import type { RawTimeZone } from '@vvo/tzdb';
import { UTC } from './calendar.js';
import { LOCAL_CITY_NAMES } from './local-city-names.js';
import { fold as foldWord } from './typing/fold.js';

/**
 * A time zone, with what people call it. Every text but `name` has been through `fold`, for
 * searching.
 */
export interface TimeZone {
  readonly name: string;
  readonly path: string;
  readonly cities: readonly string[];
  /** Its country, and its everyday name, such as Pacific Time. */
  readonly regions: readonly string[];
  readonly abbreviations: readonly string[];
  /** Minutes ahead of UTC outside summer time. */
  readonly offset: number | null;
  readonly hasSummerTime: boolean;
  /** How many names it has, which is the data's only sign of how widely it is used. */
  readonly aliases: number;
}

/**
 * These populous zones are suggested first, since Discord shows only 25 and the data has no
 * populations.
 */
const POPULOUS = new Set(
  Object.entries({
    Africa: 'Cairo Johannesburg Lagos Nairobi',
    America: 'Bogota Chicago Denver Los_Angeles Mexico_City New_York Sao_Paulo Toronto',
    Asia: 'Bangkok Dhaka Dubai Jakarta Karachi Kolkata Manila Riyadh Seoul Shanghai Tokyo',
    Australia: 'Sydney',
    Europe: 'Athens Berlin Bucharest Istanbul Kyiv London Madrid Moscow Paris Rome Warsaw',
  }).flatMap(([area, cities]) => cities.split(' ').map((city) => `${area}/${city}`)),
);

const OFFSET = /^(?:utc|gmt)? ?([+−-]) ?(\d{1,2})(?::?(\d\d))?$/;

function fold(text: string): string {
  return text
    .split(/[\s_]+/)
    .map(foldWord)
    .join(' ')
    .trim();
}

/** The one name that Intl has for all of a zone's names. */
function canonical(zone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone: zone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

function describe(name: string, facts?: RawTimeZone): TimeZone {
  const folded = (texts: readonly (string | undefined)[] = []): string[] =>
    texts.flatMap((text) => (text ? fold(text) : []));
  return {
    name,
    path: fold(name),
    cities: folded([...(facts?.mainCities ?? []), ...(LOCAL_CITY_NAMES[name]?.split(', ') ?? [])]),
    regions: folded([facts?.countryName, facts?.alternativeName]),
    abbreviations: folded([facts?.abbreviation, facts?.dstAbbreviation]),
    offset: facts?.rawOffsetInMinutes ?? null,
    hasSummerTime: facts?.dstAbbreviation !== undefined,
    aliases: facts?.group.length ?? 0,
  };
}

/** Every zone that this Node knows: UTC, then the most used. Intl's former names come last. */
export function listTimeZones(facts: readonly RawTimeZone[]): TimeZone[] {
  const known = new Set(Intl.supportedValuesOf('timeZone'));
  const described = facts
    .filter(({ name }) => known.has(name) || (canonical(name) ?? UTC) !== UTC)
    .map((zone) => describe(zone.name, zone))
    .sort(
      (a, b) =>
        Number(POPULOUS.has(b.name)) - Number(POPULOUS.has(a.name)) || b.aliases - a.aliases,
    );
  for (const { name } of [{ name: UTC }, ...described]) known.delete(name);
  const utc = { ...describe(UTC), abbreviations: ['utc', 'gmt'], offset: 0 };
  return [utc, ...described, ...[...known].map((name) => describe(name))];
}

function parseOffset(folded: string): number | undefined {
  const [, sign, hours, minutes = 0] = OFFSET.exec(folded) ?? [];
  return sign ? (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) : undefined;
}

/** People give either their zone's usual offset or, in summer, the one on their clock. */
function hasOffset(
  { name, offset, hasSummerTime }: TimeZone,
  wanted: number,
  now: number,
): boolean {
  if (offset === wanted) return true;
  if (offset === null || !hasSummerTime || wanted < offset || wanted > offset + 60) return false;
  const format = new Intl.DateTimeFormat('en-US', { timeZone: name, timeZoneName: 'longOffset' });
  const shown = format.formatToParts(now).find(({ type }) => type === 'timeZoneName');
  return (parseOffset(fold(shown?.value ?? '')) ?? 0) === wanted;
}

function isNamed({ path }: TimeZone, wanted: string): boolean {
  return `/${path}`.endsWith(`/${wanted}`);
}

/** The zones that fit a name, city, country, abbreviation or offset, the closest fit first. */
export function searchTimeZones(zones: readonly TimeZone[], typed: string, now: number): string[] {
  const wanted = fold(typed);
  const offset = parseOffset(wanted);
  const begins = (name: string): boolean => name.startsWith(wanted);
  const fits: ((zone: TimeZone) => boolean)[] =
    offset !== undefined
      ? [(zone) => hasOffset(zone, offset, now)]
      : [
          (zone) => isNamed(zone, wanted) || zone.abbreviations.includes(wanted),
          ({ cities, regions }) => [...cities, ...regions].includes(wanted),
          ({ path, cities }) => [path, ...path.split('/'), ...cities].some(begins),
          ({ regions }) => regions.some(begins),
          ({ path, cities }) =>
            [path, ...cities].flatMap((each) => each.split(/[ -]/)).some(begins),
          ({ path }) => path.includes(wanted),
        ];
  return [...new Set(fits.flatMap((fit) => zones.filter(fit).map(({ name }) => name)))];
}

/** Reads a zone's name, or a large city where only one zone has it. */
export function parseTimeZone(zones: readonly TimeZone[], typed: string): string | undefined {
  const wanted = fold(typed);
  const exact = zones.find(({ path }) => path === wanted);
  if (exact) return exact.name;
  const named = zones.filter((zone) => isNamed(zone, wanted));
  const found = named.length > 0 ? named : zones.filter(({ cities }) => cities.includes(wanted));
  if (new Set(found.map(({ name }) => canonical(name))).size === 1) return found[0]?.name;
  // Abbreviations and offsets are only suggested: "CST" is Chicago, Havana and Shanghai.
  return wanted.includes('/') ? canonical(wanted.replaceAll(' ', '_')) : undefined;
}
