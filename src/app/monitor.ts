import type { Incoming, Input } from '../bot/incoming.js';
import type { Observer } from '../discord/observer.js';
import { watchDatabase } from '../ops/database-health.js';
import { type HealthServer, serveHealth } from '../ops/health.js';
import { faultOf, type Log } from '../ops/log.js';
import type { Metrics, Readings } from '../ops/metrics.js';
import { isStorageFault } from '../store/database.js';
import type { Connection } from '../store/database-care.js';
import { OperatorError } from './operator-error.js';

const STORAGE_ADVICE = 'The database failed. Check its disk, and run "mastermind-bot doctor".';

/** Turns what happens into log lines, metrics and the health check's answer. */
export interface Monitor {
  readonly observer: Observer;
  /** A fault in answering a player. */
  report(error: unknown, incoming: Incoming): void;
  pictureFailed(error: unknown): void;
  /** A fault in background work, which will be tried again. */
  choreFailed(chore: string, cause: string, error: unknown): void;
  serve(host: string, port: number, readings: Readings): Promise<void>;
  close(): void;
}

export function createMonitor(log: Log, db: Connection): Monitor {
  const database = watchDatabase(db);
  let metrics: Metrics | undefined;
  let server: HealthServer | undefined;

  return {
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
      database.witness(error);
      metrics?.failed(isStorage ? 'storage' : 'command');
      const command = input.kind === 'action' ? undefined : input.name;
      log.error(
        { interaction: id, kind: input.kind, command, fault: faultOf(error, typedIn(input)) },
        isStorage ? STORAGE_ADVICE : 'A command failed.',
      );
    },
    choreFailed(chore, cause, error) {
      database.witness(error);
      metrics?.failed('chore');
      log.warn({ cause }, `Could not ${chore}. It will be tried again.`);
    },
    async serve(host, port, readings) {
      const { createMetrics } = await import('../ops/metrics.js');
      metrics = createMetrics(readings);
      const checks = { gateway: readings.gateway, database: database.isWell };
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

/** Any of these may be a secret code. A custom id may hold a guess. */
function typedIn(input: Input): string[] {
  if (input.kind === 'action') return [input.customId, ...input.values];
  return Object.values(input.options).filter((value) => typeof value === 'string');
}
