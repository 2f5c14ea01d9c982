import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

export interface Metrics {
  answered(kind: string, seconds: number): void;
  failed(step: string): void;
  readonly registry: Registry;
}

export interface Readings {
  solverQueue(): number;
  gateway(): boolean;
  /** When the newest backup was made, or 0. */
  backedUpAt(): number;
}

/** The last bucket is Discord's deadline. */
const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3];

export function createMetrics(readings: Readings): Metrics {
  const registry = new Registry();
  const registers = [registry];
  // Event-loop lag, memory and CPU, under the names that dashboards for Node expect.
  collectDefaultMetrics({ register: registry });
  const interactions = new Counter({
    name: 'mastermind_interactions_total',
    help: 'Interactions that the bot answered or tried to.',
    labelNames: ['kind'],
    registers,
  });
  const latency = new Histogram({
    name: 'mastermind_reply_seconds',
    help: "From an interaction's arrival until Discord accepted or refused the first answer.",
    buckets: SECONDS,
    registers,
  });
  const errors = new Counter({
    name: 'mastermind_errors_total',
    help: 'Faults, by the step that failed.',
    labelNames: ['step'],
    registers,
  });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  gauge('mastermind_solver_queue', 'Solver jobs waiting or running.', readings.solverQueue);
  gauge('mastermind_gateway_up', '1 while every shard is connected.', () =>
    Number(readings.gateway()),
  );
  gauge(
    'mastermind_backup_timestamp_seconds',
    'When the newest backup was made, or 0.',
    () => readings.backedUpAt() / 1000,
  );
  return {
    registry,
    answered(kind, seconds) {
      interactions.inc({ kind });
      latency.observe(seconds);
    },
    failed: (step) => errors.inc({ step }),
  };
}
