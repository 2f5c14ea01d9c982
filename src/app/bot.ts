import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Access } from '../discord/application.js';
import { createCheckedClock } from '../discord/checked-clock.js';
import { createGateway, type Gateway } from '../discord/gateway.js';
import { createRequests } from '../discord/requests.js';
import { createLive } from '../live/live.js';
import { keepBackups } from '../ops/backups.js';
import type { Log } from '../ops/log.js';
import { createPainter } from '../pictures/painter.js';
import type { Services } from '../play/context.js';
import { queueMorningPosts } from '../play/morning/queue.js';
import { runNights } from '../play/night/run.js';
import { createSolver } from '../solver/solver.js';
import { storageAt } from '../store/backup-files.js';
import { inBatches } from '../store/batches.js';
import { openDatabase } from '../store/database.js';
import { type OpenStorage, openStorage } from '../store/database-start.js';
import { MIGRATIONS } from '../store/migrations.js';
import { skipPostsBeforeRestore } from '../store/restored-data.js';
import { createStore } from '../store/store.js';
import type { Policies } from '../views/screens/about.js';
import { assemble } from './assemble.js';
import { type Chores, createChores } from './chores.js';
import { createMonitor } from './monitor.js';
import type { Settings } from './settings.js';

/** These three waits add up to less than the ten seconds that Docker gives a process to stop. */
const DISCONNECT_MS = 1_000;
const FINISH_REPLIES_MS = 7_000;
const CLOSE_WORKERS_MS = 1_000;

interface BotOptions {
  readonly access: Access;
  readonly databasePath: string;
  readonly settings: Settings;
  readonly log: Log;
  /** The playground has a clock of its own, and makes no backups. */
  readonly playground?: { readonly clock: () => number };
}

/** The bot's parts, wired together and not yet connected. */
export interface Bot {
  readonly services: Services;
  readonly gateway: Gateway;
  readonly chores: Chores;
  /** Makes `/about` link to this privacy policy and these terms of service. */
  linkPolicies(policies: Policies): void;
  /** From now on, keeps every live message up to date, sends announcements and makes backups. */
  keepScreen(): void;
  /** Sends the announcements that are due now, as after a jump of the clock. */
  announceNow(): Promise<void>;
  /** Starts the health server, if there is to be one. */
  openHealth(): Promise<void>;
  /** Takes no more interactions, finishes the replies under way, and closes everything. */
  stop(): Promise<void>;
}

export function createBot(options: BotOptions): Bot {
  const { access, databasePath, settings, log, playground } = options;
  const strategiesDir = settings('STRATEGIES_DIR');
  const [port, host] = [settings('HEALTH_PORT'), settings('HEALTH_HOST')];
  const supportUrl = settings('SUPPORT_URL');
  const storage = storageAt(databasePath, playground ? undefined : settings('BACKUP_DIR'));
  const { db, news, close } = playground ? openUnguarded(databasePath) : openStorage(storage);
  for (const line of news) log.info(line);
  const stopping = new AbortController();
  const store = createStore(db);
  const monitor = createMonitor(log, db);
  const { observer, report, pictureFailed } = monitor;
  const checkedClock = createCheckedClock(observer.warn);
  const clock = playground?.clock ?? checkedClock.now;

  const solver = createSolver({ strategiesDir, warn: observer.warn });
  const services = { store, solver, clock, random: randomInt };
  const chores = createChores(services, monitor);
  const { emoji } = chores;
  const painter = createPainter();
  const requests = createRequests(access, chores.commandIds);
  let policies: Policies | undefined;
  const live = createLive(
    { services, emoji, requests, painter, observer, pictureFailed },
    assemble({ ...services, emoji, report, supportUrl, policies: () => policies }),
  );
  const gateway = createGateway(
    access,
    observer,
    live.answer,
    playground ? undefined : checkedClock,
  );

  return {
    services,
    gateway,
    chores,
    linkPolicies(given) {
      policies = given;
    },
    keepScreen() {
      skipPostsBeforeRestore(store, clock());
      chores.keepScreen(live, gateway.isConnected);
      if (!playground)
        void keepBackups({ store, now: clock, signal: stopping.signal }, storage, monitor);
    },
    async announceNow() {
      await inBatches(() => queueMorningPosts(services) || runNights(services));
      await live.announce();
      await live.keepRoles();
      await live.drain();
    },
    async openHealth() {
      if (port === 'off') return;
      await monitor.serve(host, port, {
        gateway: gateway.isConnected,
        solverQueue: () => solver.queued(),
      });
    },
    async stop() {
      stopping.abort();
      chores.stop();
      await within(DISCONNECT_MS, gateway.close());
      await within(FINISH_REPLIES_MS, live.drain());
      await within(CLOSE_WORKERS_MS, Promise.all([solver.close(), painter.close()]));
      monitor.close();
      close();
    },
  };
}

function openUnguarded(path: string): OpenStorage {
  const db = openDatabase(path, MIGRATIONS, { copiesFirst: false });
  return { db, news: [], close: () => db.close() };
}

function within(milliseconds: number, work: Promise<unknown>): Promise<unknown> {
  return Promise.race([Promise.allSettled([work]), sleep(milliseconds)]);
}
