import { type Race, racesUnseenSince, saveSeen, timePlaying } from '../../../store/races.js';
import type { Services } from '../../context.js';

const LOOK_EVERY_MS = 2000;
/** A longer gap between two looks means that the bot was down, cut off or stalled. */
const LONGEST_GAP_MS = 5000;

/** Adds the time since the bot last looked at the race, if it was away and someone was playing. */
export function noteMissedTime({ store, clock }: Services, race: Race, seenAt: number): Race {
  const until = Math.min(clock(), race.endsAt);
  const missed = until - seenAt > LONGEST_GAP_MS ? timePlaying(store, race.id, seenAt, until) : 0;
  const seen = { ...race, seenAt: clock(), missedMs: race.missedMs + missed };
  saveSeen(store, seen);
  return seen;
}

/** Call it several times a second, but only while the bot can take guesses. */
export function watchRaces(services: Services): void {
  const { store, clock } = services;
  const unseen = (): Race[] => racesUnseenSince(store, clock() - LOOK_EVERY_MS);
  if (unseen().length === 0) return;
  const look = (): void => {
    for (const race of unseen()) noteMissedTime(services, race, race.seenAt ?? race.startedAt);
  };
  store.transact(look, { outlasts: 'kill' });
}
