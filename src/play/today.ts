import { type Day, dayOf } from '../engine/calendar.js';
import { serverSettings } from '../store/servers.js';
import type { Services } from './context.js';

/** The date in a server's time zone. */
export function today({ store, clock }: Services, serverId: string | null): Day {
  return dayOf(clock(), serverSettings(store, serverId).zone);
}
