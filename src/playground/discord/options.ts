import { GUILD_ID } from './cast.js';
import type { Readable } from './checks/reading.js';
import type { Lag } from './lag.js';

export interface Settings {
  /** The port on 127.0.0.1. Default: a free one. */
  readonly port: number;
  /** The only bot token that is accepted. */
  readonly token: string;
  /** The clock behind ids, the deadline and a token's life. Default: `Date.now`. */
  readonly now: () => number;
  /** Time allowed for an acknowledgement, by `now`. Default: 3000. */
  readonly deadlineMs: number;
  /**
   * The least time between one user's taps, as their ids tell it. A script taps faster than a person
   * can, so the ids' clock runs ahead to keep this gap. Default: 2000. With 0, ids go by `now`.
   */
  readonly tapGapMs: number;
  /** Real time after which any wait rejects. Default: 60,000. */
  readonly patienceMs: number;
  /** The network's delays at first, such as `LAG`. Default: none. */
  readonly lag: Lag | null;
  /** The shards that the bot is asked for. Default: 1. */
  readonly shards: number;
  /** Identifies left for the day, counted down. Default: 1000. */
  readonly identifiesLeft: number;
  /** The time until the identifies are renewed. Default: a day. */
  readonly identifiesResetMs: number;
  /** Shards that may identify at once. Default: 16, so that none has to wait 5 s. */
  readonly maxConcurrency: number;
  readonly heartbeatMs: number;
  /** The servers that the bot is in at first. Default: `GUILD_ID`. */
  readonly guildIds: readonly string[];
  /** The most servers on a page of their list. Under 200, pages are short with more to come. */
  readonly guildsAPage: number;
  /** True leaves a translation that equals its default out of a registered command. */
  readonly dropsEqualTranslations: boolean;
  /** True gives the application an Entry Point command, which a bulk overwrite must keep. */
  readonly activities: boolean;
  /** True lets users install the application, and its commands say so. */
  readonly userInstalls: boolean;
  /** The application's Privacy Policy URL and Terms of Service URL. Default: none. */
  readonly privacyUrl: string | undefined;
  readonly termsUrl: string | undefined;
  /** Run on every message and modal, such as `checkLists`. What they find is a violation. */
  readonly extraChecks: readonly ((shown: Readable) => string[])[];
  /** False skips the checks on messages, modals and suggestions, for load tests. */
  readonly checks: boolean;
  /** False keeps no request log and no file's bytes, for load tests. */
  readonly history: boolean;
  /** The most interactions, messages and log entries kept, each. Default: 30,000. */
  readonly capacity: number;
}

export const DEFAULTS: Settings = {
  port: 0,
  token: 'stand-in.bot.token',
  now: () => Date.now(),
  deadlineMs: 3000,
  tapGapMs: 2000,
  patienceMs: 60_000,
  lag: null,
  shards: 1,
  identifiesLeft: 1000,
  identifiesResetMs: 86_400_000,
  maxConcurrency: 16,
  heartbeatMs: 41_250,
  guildIds: [GUILD_ID],
  guildsAPage: 200,
  dropsEqualTranslations: false,
  activities: false,
  userInstalls: false,
  privacyUrl: undefined,
  termsUrl: undefined,
  extraChecks: [],
  checks: true,
  history: true,
  capacity: 30_000,
};
