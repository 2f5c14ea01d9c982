import type { NightState, Skip, Weekday } from '../../engine/night.js';

export type NightStatus =
  | { readonly kind: 'on'; readonly channelId: string; readonly nextAt: number }
  | { readonly kind: 'paused' }
  | { readonly kind: 'no-channel' };

export interface NightSettings {
  readonly weekday: Weekday;
  readonly hour: number;
  readonly status: NightStatus;
  /** Why the last night was not held, unless it was, or an admin called it off. */
  readonly skipped: Exclude<Skip, 'called-off'> | null;
}

export interface NightCard {
  readonly serverId: string;
  readonly startsAt: number;
  readonly state: NightState;
  readonly roleId: string | null;
}
