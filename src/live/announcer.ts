import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Announcement,
  deleteAnnouncement,
  findDueAnnouncement,
  postponeAnnouncement,
  subjectReplacedBy,
} from '../store/announcements.js';
import { noteChange } from '../store/revisions.js';
import { announce } from './announcements.js';
import type { LiveParts } from './parts.js';
import type { Attempt } from './post-live.js';
import { backOffMs } from './send.js';
import type { Work } from './work.js';

/** About 22 a second: 10,000 in eight minutes, and two copies of the bot stay under Discord's 50. */
const BETWEEN_POSTS_MS = 44;
/** Enough requests at once to hold that rate when each takes a second. */
const MOST_UNDER_WAY = 24;
/** Longer than a request may take, so that nobody tries a post again while it is under way. */
const CLAIM_MS = 15_000;

/** Sends every announcement that is due. It may run beside itself, here or in another copy. */
export type Announcer = (
  signal?: AbortSignal,
  pause?: (milliseconds: number) => Promise<unknown>,
) => Promise<void>;

export function createAnnouncer(parts: LiveParts, work: Work): Announcer {
  const { store, clock } = parts.services;
  let underWay = 0;
  let unpaidFailures = 0;

  function finish(announcement: Announcement): void {
    deleteAnnouncement(store, announcement.id);
    const replaced = subjectReplacedBy(announcement);
    if (replaced) noteChange(store, replaced);
  }

  /** Takes the next that is due, unless it is out of date or another copy has just taken it. */
  function claim(): Announcement | undefined {
    const take = (): Announcement | undefined => {
      const due = findDueAnnouncement(store, clock());
      if (!due || due.expiresAt <= clock()) return void (due && finish(due));
      const claimed = { ...due, attempts: due.attempts + 1 };
      postponeAnnouncement(store, claimed, clock() + CLAIM_MS);
      return claimed;
    };
    return store.transact(take, { outlasts: 'kill' });
  }

  function settle(claimed: Announcement, { sent, isFinal }: Attempt): void {
    if (sent && sent.kind !== 'sent') {
      parts.observer.failed('post', sent.cause);
      unpaidFailures++;
    }
    const waitMs = sent?.kind === 'put-off' ? sent.waitMs : backOffMs(claimed.attempts);
    parts.records.save(() =>
      isFinal ? finish(claimed) : postponeAnnouncement(store, claimed, clock() + waitMs),
    );
  }

  async function send(claimed: Announcement): Promise<void> {
    underWay++;
    try {
      settle(claimed, await announce(parts, claimed));
    } finally {
      underWay--;
    }
  }

  return async (signal, pause = sleep) => {
    while (!signal?.aborted && parts.records.catchUp() && findDueAnnouncement(store, clock())) {
      const started = performance.now();
      const claimed = underWay < MOST_UNDER_WAY ? claim() : undefined;
      if (claimed) work.add(send(claimed));
      // Discord bans an address for 10,000 refusals in ten minutes, so each costs two more turns.
      const turns = (claimed ? 1 : 0) + 2 * unpaidFailures;
      unpaidFailures = 0;
      await pause(Math.max(1, turns * BETWEEN_POSTS_MS - (performance.now() - started)));
    }
  };
}
