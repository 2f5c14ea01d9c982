import { racersOf } from '../../../store/racers.js';
import { type Race, racesUnseenSince, saveSeen, timePlaying } from '../../../store/races.js';
import type { Store } from '../../../store/store.js';
import type { Services } from '../../context.js';

const WATCH_EVERY_MS = 2000;
/** A longer gap between two checks of a race means that the bot was down, cut off or stalled. */
export const LONGEST_GAP_MS = 5000;

/** How much of an outage counts: all of it until somebody has joined, and then their playing time. */
function timeLost(store: Store, race: Race, from: number, to: number): number {
  return racersOf(store, race.id).length === 0 ? to - from : timePlaying(store, race.id, from, to);
}

/**
 * Records that the bot is connected now. A long gap since `seenAt` is added to the race's missed
 * time.
 */
export function noteMissedTime({ store, clock }: Services, race: Race, seenAt: number): Race {
  const until = Math.min(clock(), race.endsAt);
  const missed = until - seenAt > LONGEST_GAP_MS ? timeLost(store, race, seenAt, until) : 0;
  const seen = { ...race, seenAt: clock(), missedMs: race.missedMs + missed };
  saveSeen(store, seen);
  return seen;
}

/** Calls `note` on all that is due to be checked. It takes the write lock only if something is. */
export function watch<Item>(
  { store, clock }: Services,
  unseenSince: (store: Store, time: number) => Item[],
  note: (item: Item) => void,
): void {
  const unseen = (): Item[] => unseenSince(store, clock() - WATCH_EVERY_MS);
  if (unseen().length > 0) store.transact(() => unseen().forEach(note), { outlasts: 'kill' });
}

/**
 * Records on each open race that the bot is connected. Call it several times a second, but only
 * while the bot can take guesses.
 */
export function watchRaces(services: Services): void {
  watch(services, racesUnseenSince, (race) => {
    noteMissedTime(services, race, race.seenAt ?? race.startedAt);
  });
}
