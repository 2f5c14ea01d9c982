import type { Input } from '../bot/incoming.js';

/**
 * Is told about requests and connections, for logs and metrics. It is never given a token or a
 * request's contents.
 */
export interface Observer {
  info(line: string): void;
  warn(line: string): void;
  /** A request or a connection failed, and the bot carries on. */
  failed(step: Step, cause: string): void;
  /**
   * Records the time from an interaction's arrival until Discord accepted or refused its first
   * answer.
   */
  answered(kind: Input['kind'], seconds: number): void;
}

export type Step =
  'gateway' | 'interaction' | 'reply' | 'edit' | 'follow-up' | 'tidy' | 'post' | 'role';
