import { setMaxListeners } from 'node:events';
import { commandDefinitions } from '../../commands/index.js';
import { type Application, fetchServerIds } from '../discord/application.js';
import { uploadEmoji } from '../discord/emoji.js';
import { causeOf, DiscordOperatorError } from '../discord/faults.js';
import { registerCommands } from '../discord/registration.js';
import type { Live } from '../live/live.js';
import { TICK_MS } from '../live/screen.js';
import { type Chore, logEmptying, pruning, serverCheck } from '../ops/retention.js';
import { keepDoing } from '../ops/routine.js';
import { settleDueContest } from '../play/contests.js';
import type { Services } from '../play/context.js';
import { closeLapsedPuzzles } from '../play/modes/daily/lapse.js';
import { watchRaces } from '../play/modes/race/outages.js';
import { watchWaits } from '../play/modes/race/tournament.js';
import { queueMorningPosts } from '../play/morning/queue.js';
import { runNights } from '../play/night/run.js';
import { finishErasures } from '../play/privacy.js';
import { inBatches } from '../store/batches.js';
import type { Monitor } from './monitor.js';

/** What the bot does besides answering. Play goes on while any of it is pending or failing. */
export interface Chores {
  register(application: Application, serverId: string | null): Promise<void>;
  /** The commands' ids, by name. The map is empty until the commands are registered. */
  commandIds(): ReadonlyMap<string, string>;
  uploadEmoji(application: Application): Promise<void>;
  /**
   * The emoji's ids, by name. The map is empty until all are uploaded, so that no board mixes two
   * kinds of peg.
   */
  emoji(): ReadonlyMap<string, string>;
  prune(): void;
  /**
   * Settles races, queues morning posts, holds game nights, sends announcements, hands on roles and
   * edits live messages. Time for which the gateway is not connected counts as missed in every open
   * race, and no race, tournament or night moves on during it.
   */
  keepScreen(live: Live, isConnected: () => boolean): void;
  forgetRemovedServers(application: Application): void;
  stop(): void;
}

const FINISH_ERASURES_EVERY_MS = 30_000;
const CLOSE_PUZZLES_EVERY_MS = 10 * 60_000;
const LOOK_FOR_DUE_EVERY_MS = 250;

export function createChores(services: Services, monitor: Monitor): Chores {
  const { store } = services;
  const stopping = new AbortController();
  // Every chore waits on this one signal, and Node warns of a leak once more than ten do.
  setMaxListeners(0, stopping.signal);
  const housekeeping = { store, now: services.clock, signal: stopping.signal };
  let emoji: ReadonlyMap<string, string> = new Map();
  let commandIds: ReadonlyMap<string, string> = new Map();

  /**
   * Starts a chore, and resolves after its first try. If that try fails in a way that only the
   * operator can fix, it rejects instead.
   */
  function start(name: string, { task, everyMs }: Chore): Promise<void> {
    return new Promise((resolve, reject) => {
      let isFirst = true;
      const failed = (error: unknown): void => {
        if (isFirst && error instanceof DiscordOperatorError) reject(error);
        else monitor.choreFailed(name, causeOf(error), error);
        isFirst = false;
        resolve();
      };
      const run = async (): Promise<void> => {
        await task();
        resolve();
      };
      void keepDoing({ task: run, everyMs, failed }, stopping.signal);
    });
  }

  return {
    register: (application, serverId) =>
      start('register the commands', {
        async task() {
          const { changed, ids } = await registerCommands(
            application,
            serverId,
            commandDefinitions(),
          );
          commandIds = ids;
          const scope = serverId ? `in server ${serverId}` : 'everywhere';
          if (changed) monitor.observer.info(`Registered the commands ${scope}.`);
        },
      }),
    commandIds: () => commandIds,
    uploadEmoji: (application) =>
      start('upload the emoji, so boards use Unicode pegs', {
        async task() {
          emoji = await uploadEmoji(application);
          monitor.observer.info("The bot's emoji are in use.");
        },
      }),
    emoji: () => emoji,
    prune() {
      void start('prune old records', pruning(housekeeping));
      void start("finish deleting players' data", {
        everyMs: FINISH_ERASURES_EVERY_MS,
        task: () => finishErasures(services, stopping.signal),
      });
      void start("empty the database's log", logEmptying(store));
      void start('close lapsed daily puzzles', {
        everyMs: CLOSE_PUZZLES_EVERY_MS,
        task: () => inBatches(() => closeLapsedPuzzles(services) > 0, stopping.signal),
      });
    },
    keepScreen(live, isConnected) {
      const { signal } = stopping;
      const whenDue = (name: string, task: () => unknown): void =>
        void start(name, { everyMs: LOOK_FOR_DUE_EVERY_MS, task });
      whenDue('note that the open races and tournaments can be played', () => {
        if (!isConnected()) return;
        watchRaces(services);
        watchWaits(services);
      });
      // Without the gateway the bot can still post, and would run through rounds that nobody can join.
      whenDue('settle the races and tournaments that are due', () =>
        inBatches(() => isConnected() && settleDueContest(services), signal),
      );
      whenDue('queue the morning posts', () =>
        inBatches(() => queueMorningPosts(services), signal),
      );
      whenDue('hold the game nights', () =>
        inBatches(() => isConnected() && runNights(services), signal),
      );
      whenDue('send the announcements', () => live.announce(signal));
      whenDue('hand on the Champion roles', () => live.keepRoles(signal));
      void start('find the messages that are out of date', { task: live.sweep });
      void start('update the live messages', { everyMs: TICK_MS, task: live.tick });
    },
    forgetRemovedServers(application) {
      const check = serverCheck(housekeeping, application.id, () => fetchServerIds(application));
      void start('check which servers the bot is in', check);
    },
    stop: () => stopping.abort(),
  };
}
