import { EDIT_EVERY_MS } from '../../engine/morning.js';
import { findServerDay, noteEdit } from '../../store/server-days.js';
import type { Services } from '../context.js';

/** How long a morning post must wait for its next edit. The time is stored, to outlast a restart. */
export function waitForEdit({ store, clock }: Services, dayId: number): number {
  const editedAt = findServerDay(store, dayId)?.editedAt;
  // An edit time in the future came from a clock that has since been corrected.
  if (!editedAt || editedAt > clock()) return 0;
  return Math.max(0, editedAt + EDIT_EVERY_MS - clock());
}

/** As `waitForEdit`, but if there is no wait it also records that an edit is being made now. */
export function claimEdit(services: Services, dayId: number): number {
  const { store, clock } = services;
  const claim = (): number => {
    const waitMs = waitForEdit(services, dayId);
    if (waitMs === 0) noteEdit(store, dayId, clock());
    return waitMs;
  };
  return store.transact(claim, { outlasts: 'kill' });
}
