import { type Drafts, type Edit, editDrafts } from './drafts.js';
import type { Shape } from './rules.js';

/** No tap arrives later than this, since Discord gives up on an interaction after three seconds. */
const OVERTAKEN_MS = 5000;
const MOST_TAPS_KEPT = 16;

/** `turn` is how many rows the player could see. */
export type Key = Edit | { readonly kind: 'submit'; readonly turn: number };

interface Tap {
  /** The interaction's id. Discord's ids rise with time, whatever order they arrive in. */
  readonly id: string;
  readonly key: Key;
}

/** A player's latest taps, kept so that one that arrives late can take its true place. */
export interface RecentTaps {
  /** When the last of them arrived. */
  readonly at: number;
  /** The drafts before the first of them. */
  readonly before: Drafts;
  /** The id of the last tap that `before` includes. A tap with an earlier id is dropped. */
  readonly settledId: string;
  readonly taps: readonly Tap[];
}

export function isEarlier(id: string, than: string): boolean {
  return BigInt(id) < BigInt(than);
}

/** Inserts a tap in the order of the ids. Returns null if it has come too late to count. */
export function withTap(
  shape: Shape,
  drafts: Drafts,
  recent: RecentTaps | null,
  tap: Tap,
  at: number,
): RecentTaps | null {
  if (!recent || Math.abs(at - recent.at) > OVERTAKEN_MS) {
    return { at, before: drafts, settledId: '0', taps: [tap] };
  }
  if (isEarlier(tap.id, recent.settledId)) return null;
  const place = recent.taps.filter(({ id }) => isEarlier(id, tap.id)).length;
  const taps = recent.taps.toSpliced(place, 0, tap);
  const [oldest, ...rest] = taps;
  if (!oldest || oldest === tap || taps.length <= MOST_TAPS_KEPT) return { ...recent, at, taps };
  const { id, key } = oldest;
  const edited = key.kind === 'submit' ? recent.before : editDrafts(shape, recent.before, key);
  return { at, before: 'kind' in edited ? recent.before : edited, settledId: id, taps: rest };
}
