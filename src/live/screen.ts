import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Sent } from '../discord/requests.js';
import { type Subject, subjectKey } from '../engine/subject.js';
import { createKeyedQueue, type KeyedQueue } from '../keyed-queue.js';
import { isBeingAnnounced } from '../store/announcements.js';
import { type MessageState, messagesOf, staleSubjects } from '../store/live-messages.js';
import { SHRUNK } from './draw.js';
import { type Edit, editsFor, lowestOf } from './edits.js';
import type { LiveParts } from './parts.js';
import { redraw } from './redraw.js';
import { backOffMs } from './send.js';
import { LIVE_KINDS } from './subjects.js';
import type { Work } from './work.js';

export const TICK_MS = 100;
/** How many of the subjects that can wait are seen to at each tick. */
const SUBJECTS_A_TICK = { idle: 50, busy: 1 };
const FAULT_PAUSE_MS = 5000;
/** How many edits that can wait go through channels at each tick. */
const CHANNEL_EDITS_A_TICK = 2;

/** Keeps every live message showing what is stored. */
export interface Screen {
  /** Requests overtake each other, so each message has one writer, which sends one at a time. */
  readonly writers: KeyedQueue;
  /** Redraws the messages of whatever has changed. Shrinking and races' cards wait for a tick. */
  update(): void;
  /** Call it every `TICK_MS`. */
  tick(isBusy: boolean): void;
  /** Finds what a restart has left out of date. */
  sweep(): void;
  /**
   * A new message of the subject is on its way to this player, or with null to the channel. Until the
   * returned function is called, those that it will stand below are left alone.
   */
  expect(subject: Subject, playerId: string | null): () => void;
  /** Whether the channel has a message that can show the subject, once any edit of it is done. */
  isInChannel(subject: Subject): Promise<boolean>;
}

export function createScreen(parts: LiveParts, work: Work, isCrowded: () => boolean): Screen {
  const { store, clock } = parts.services;
  const writers = createKeyedQueue();
  /** The end of a race redraws fifty boards, so each waits for its own turn of the event loop. */
  const drawingLine = pLimit(1);
  const expected = new Map<string, number>();
  /** By message, how many edits in a row have failed. */
  const failures = new LRUCache<string, number>({ max: 10_000 });
  const waiting = new Map<string, { subject: Subject; until: number }>();
  /** Subjects whose edits wait for room in Discord's limit, longest first. */
  const heldBack = new Map<string, Subject>();
  let channelEditsLeft = 0;

  const audienceKey = (subject: Subject, playerId: string | null): string =>
    `${subjectKey(subject)} ${playerId}`;

  function putOff(subject: Subject, waitMs: number): void {
    const key = subjectKey(subject);
    const until = Math.max(waitMs && clock() + waitMs, waiting.get(key)?.until ?? 0);
    waiting.set(key, { subject, until });
  }

  function isAboutToBeReplaced(subject: Subject, { isPrivate, playerId }: MessageState): boolean {
    if (expected.has(audienceKey(subject, isPrivate ? playerId : null))) return true;
    return !isPrivate && isBeingAnnounced(store, subject);
  }

  function editsDue(subject: Subject): Edit[] {
    return editsFor(messagesOf(store, subject, clock())).filter(
      ({ message, shrinks }) => shrinks || !isAboutToBeReplaced(subject, message),
    );
  }

  function waitAfter(id: string, sent: Sent | undefined): number {
    if (sent?.kind === 'put-off') return sent.waitMs;
    const inARow = sent?.kind === 'unknown' ? (failures.get(id) ?? 0) + 1 : 0;
    if (inARow > 0) failures.set(id, inARow);
    else failures.delete(id);
    return inARow && backOffMs(inARow);
  }

  async function rewrite(subject: Subject, id: string): Promise<void> {
    let pauseMs = FAULT_PAUSE_MS;
    try {
      pauseMs = await writers.run(id, async () => {
        await drawingLine(nextTurn);
        const edit = editsDue(subject).find(({ message }) => message.id === id);
        if (!edit) return 0;
        const turnInMs = LIVE_KINDS[subject.kind].ration?.claim(parts.services, subject.id);
        if (turnInMs) return turnInMs;
        const waitMs = waitAfter(id, await redraw(parts, edit));
        return Math.max(waitMs, LIVE_KINDS[subject.kind].pauseMs);
      });
    } finally {
      if (pauseMs > 0) putOff(subject, pauseMs);
      else refresh(subject, false);
    }
  }

  /** A message whose last edit failed may be no more than a title, so it is not held back. */
  function takeTurn({ hasToken, revision }: MessageState): boolean {
    return hasToken === 1 || revision === null || channelEditsLeft-- > 0;
  }

  /** Whoever is writing a message refreshes its subject afterwards, so it can be passed over here. */
  function refresh(subject: Subject, isTick: boolean): void {
    // Until the records are true again, an edit could repeat one that has been made.
    if (!parts.records.catchUp()) {
      putOff(subject, FAULT_PAUSE_MS);
      return;
    }
    const { pauseMs, ration } = LIVE_KINDS[subject.kind];
    for (const { message, shrinks } of editsDue(subject)) {
      if (writers.isBusy(message.id)) continue;
      const canWait = shrinks || ration || (pauseMs > 0 && message.revision !== SHRUNK);
      if (canWait && !isTick) putOff(subject, ration?.waitMs(parts.services, subject.id) ?? 0);
      else if (canWait && !takeTurn(message)) heldBack.set(subjectKey(subject), subject);
      else work.add(rewrite(subject, message.id));
    }
  }

  function update(): void {
    for (const [key, subject] of store.changed) {
      store.changed.delete(key);
      refresh(subject, false);
    }
  }

  return {
    writers,
    update,
    tick(isBusy) {
      parts.records.catchUp();
      update();
      let left = isBusy ? SUBJECTS_A_TICK.busy : SUBJECTS_A_TICK.idle;
      const now = clock();
      channelEditsLeft = isCrowded() ? 0 : Math.min(left, CHANNEL_EDITS_A_TICK);
      for (const [key, subject] of heldBack) {
        if (channelEditsLeft <= 0) break;
        heldBack.delete(key);
        if ((waiting.get(key)?.until ?? 0) <= now) refresh(subject, true);
      }
      // One morning post a tick, or thousands of them would queue in `heldBack` ahead of races' cards.
      let mayEditRationed = true;
      for (const [key, { subject, until }] of waiting) {
        const { ration } = LIVE_KINDS[subject.kind];
        if (until > now || (ration && !mayEditRationed)) continue;
        if (ration) mayEditRationed = false;
        waiting.delete(key);
        refresh(subject, true);
        if (--left === 0) return;
      }
    },
    sweep() {
      for (const subject of staleSubjects(store, clock())) putOff(subject, 0);
    },
    expect(subject, playerId) {
      const key = audienceKey(subject, playerId);
      expected.set(key, (expected.get(key) ?? 0) + 1);
      return () => {
        const left = (expected.get(key) ?? 1) - 1;
        if (left > 0) expected.set(key, left);
        else expected.delete(key);
      };
    },
    async isInChannel(subject) {
      const lowest = (): MessageState | undefined => lowestOf(messagesOf(store, subject, clock()));
      const before = lowest();
      if (before) await writers.finished(before.id);
      return lowest() !== undefined;
    },
  };
}
