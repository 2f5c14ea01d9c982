import { EDIT_EVERY_MS } from '../../engine/morning.js';
import { findServerDay, noteEdit } from '../../store/server-days.js';
import type { Services } from '../context.js';

/** How long a morning post must wait for its next edit. The time is stored, to outlast a restart. */
export function waitForEdit({ store, clock }: Services, dayId: number): number {
  const editedAt = findServerDay(store, dayId)?.editedAt;
  // An edit that seems to lie ahead was dated by a clock that has since been put right.
  if (!editedAt || editedAt > clock()) return 0;
  return Math.max(0, editedAt + EDIT_EVERY_MS - clock());
}

/** As `waitForEdit`, but where there is no wait it counts an edit as made. */
export function claimEdit(services: Services, dayId: number): number {
  const { store, clock } = services;
  const claim = (): number => {
    const waitMs = waitForEdit(services, dayId);
    if (waitMs === 0) noteEdit(store, dayId, clock());
    return waitMs;
  };
  return store.transact(claim, { outlasts: 'kill' });
}
