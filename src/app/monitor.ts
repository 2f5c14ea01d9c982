import type { Incoming, Input } from '../bot/incoming.js';
import type { Observer } from '../discord/observer.js';
import type { BackupObserver } from '../ops/backups.js';
import { watchDatabase } from '../ops/database-health.js';
import { type HealthServer, serveHealth } from '../ops/health.js';
import { faultOf, type Log } from '../ops/log.js';
import type { Metrics, Readings } from '../ops/metrics.js';
import { noteFault } from '../store/backup-files.js';
import type { Connection } from '../store/database-care.js';
import { isCorruption, isStorageFault, RESTORE_COMMAND } from '../store/database-faults.js';
import { OperatorError } from './operator-error.js';

const STORAGE_ADVICE = 'The database failed. Check its disk, and run "mastermind-bot doctor".';
const DAMAGE_ADVICE = `The database is damaged. Stop the bot, and type: ${RESTORE_COMMAND}`;

/** Turns what happens into log lines, metrics and the health check's answer. */
export interface Monitor extends BackupObserver {
  readonly observer: Observer;
  /** Reports a fault that happened while answering a player. */
  report(error: unknown, incoming: Incoming): void;
  pictureFailed(error: unknown): void;
  /** Reports a fault in background work, which will be tried again. */
  choreFailed(chore: string, cause: string, error: unknown): void;
  serve(host: string, port: number, readings: Omit<Readings, 'backedUpAt'>): Promise<void>;
  close(): void;
}

export function createMonitor(log: Log, db: Connection): Monitor {
  const database = watchDatabase(db);
  let metrics: Metrics | undefined;
  let server: HealthServer | undefined;
  let backedUpAt = 0;

  function noteError(error: unknown): void {
    database.noteError(error);
    if (isCorruption(error)) noteFault(db.name, DAMAGE_ADVICE);
  }

  return {
    backedUp(file, madeAt) {
      backedUpAt = madeAt;
      log.info(`The newest backup is ${file}.`);
    },
    backupFailed(cause) {
      metrics?.failed('backup');
      log.error(`The backup failed, and will be tried again. ${cause}`);
    },
    observer: {
      info: (line) => log.info(line),
      warn: (line) => log.warn(line),
      failed(step, cause) {
        metrics?.failed(step);
        // Members delete old boards, and tidying those is no fault of anyone's.
        log[step === 'tidy' ? 'debug' : 'warn']({ step, cause }, 'A call to Discord failed.');
      },
      answered(kind, seconds) {
        metrics?.answered(kind, seconds);
        if (log.isLevelEnabled('debug')) log.debug({ kind, seconds }, 'Answered.');
      },
    },
    pictureFailed(error) {
      metrics?.failed('picture');
      log.warn({ fault: faultOf(error) }, 'A message was sent without its picture.');
    },
    report(error, { id, input }) {
      const isStorage = isStorageFault(error);
      noteError(error);
      metrics?.failed(isStorage ? 'storage' : 'command');
      const advice = isStorage ? STORAGE_ADVICE : 'A command failed.';
      const command = input.kind === 'action' ? undefined : input.name;
      log.error(
        { interaction: id, kind: input.kind, command, fault: faultOf(error, typedIn(input)) },
        isCorruption(error) ? DAMAGE_ADVICE : advice,
      );
    },
    choreFailed(chore, cause, error) {
      noteError(error);
      metrics?.failed('chore');
      const next = isCorruption(error) ? DAMAGE_ADVICE : 'It will be tried again.';
      log.warn({ cause }, `Could not ${chore}. ${next}`);
    },
    async serve(host, port, readings) {
      const { createMetrics } = await import('../ops/metrics.js');
      metrics = createMetrics({ ...readings, backedUpAt: () => backedUpAt });
      const checks = { gateway: readings.gateway, database: database.isHealthy };
      server = await serveHealth({ host, port, metrics, ...checks }).catch((error) => {
        throw new OperatorError(
          `Cannot serve health checks on ${host}, port ${port} (${error.code}). Change HEALTH_PORT or HEALTH_HOST.`,
        );
      });
      log.info(`Health: ${server.url}/healthz and ${server.url}/metrics`);
    },
    close: () => server?.close(),
  };
}

/**
 * The texts of an input that must stay out of the log: a typed value may be a secret code, and a
 * custom id may hold a guess.
 */
function typedIn(input: Input): string[] {
  if (input.kind === 'action') return [input.customId, ...input.values];
  return Object.values(input.options).filter((value) => typeof value === 'string');
}
