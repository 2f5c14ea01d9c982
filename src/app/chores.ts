import { commandDefinitions } from '../../commands/index.js';
import type { Poster } from '../bot/morning-post.js';
import { type Application, fetchServerIds } from '../discord/application.js';
import { CARD_TICK_MS } from '../discord/card-keeper.js';
import { uploadEmoji } from '../discord/emoji.js';
import { causeOf, DiscordOperatorError } from '../discord/faults.js';
import { registerCommands } from '../discord/registration.js';
import { type Chore, logEmptying, pruning, serverCheck } from '../ops/retention.js';
import { keepDoing } from '../ops/routine.js';
import type { Services } from '../play/context.js';
import { closeLapsedPuzzles } from '../play/modes/daily/lapse.js';
import { settleDueRace } from '../play/modes/race/settle.js';
import { finishErasures } from '../play/privacy.js';
import { inBatches } from '../store/batches.js';
import type { Monitor } from './monitor.js';
import { sendDuePosts } from './morning-posts.js';

/** What the bot does besides answering. Play goes on while any of it is pending or failing. */
export interface Chores {
  register(application: Application, serverId: string | null): Promise<void>;
  uploadEmoji(application: Application): Promise<void>;
  /** Empty until the whole set is there, so that no board mixes two kinds of peg. */
  emoji(): ReadonlyMap<string, string>;
  prune(): void;
  keepRaces(keepCards: () => void): void;
  forgetRemovedServers(application: Application): void;
  /** Sends the morning posts that are due, and then each at its time. */
  postMornings(): void;
  /** Sends those that are due now, as after a jump of the clock. */
  postDue(): Promise<void>;
  /** Resolves once no morning post awaits its answer. */
  stop(): Promise<unknown>;
}

const FINISH_ERASURES_EVERY_MS = 30_000;
const CLOSE_PUZZLES_EVERY_MS = 10 * 60_000;

const LOOK_FOR_POSTS_EVERY_MS = 10_000;

export function createChores(services: Services, monitor: Monitor, poster: Poster): Chores {
  const { store } = services;
  const stopping = new AbortController();
  const housekeeping = { store, now: services.clock, signal: stopping.signal };
  let emoji: ReadonlyMap<string, string> = new Map();

  let posting: Promise<unknown> = Promise.resolve();

  function postDue(): Promise<void> {
    const round = posting.then(() => sendDuePosts(services, poster, stopping.signal));
    posting = Promise.allSettled([round]).then(() => {});
    return round;
  }

  /** Resolves after the first try. What only the operator can mend rejects instead. */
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
          const changed = await registerCommands(application, serverId, commandDefinitions());
          const scope = serverId ? `in server ${serverId}` : 'everywhere';
          if (changed) monitor.observer.info(`Registered the commands ${scope}.`);
        },
      }),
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
    keepRaces(keepCards) {
      void start('settle the races that are due', {
        everyMs: CARD_TICK_MS,
        task: () => inBatches(() => settleDueRace(services), stopping.signal),
      });
      void start("update races' cards", { everyMs: CARD_TICK_MS, task: keepCards });
    },
    forgetRemovedServers(application) {
      const check = serverCheck(housekeeping, () => fetchServerIds(application));
      void start('check which servers the bot is in', check);
    },
    postMornings() {
      void start('send the morning posts', { everyMs: LOOK_FOR_POSTS_EVERY_MS, task: postDue });
    },
    postDue,
    stop() {
      stopping.abort();
      return posting;
    },
  };
}
