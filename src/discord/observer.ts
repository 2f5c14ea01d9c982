import type { Input } from '../bot/incoming.js';

/** Hears what happens on the way to and from Discord. It is never given a token or a request. */
export interface Observer {
  info(line: string): void;
  warn(line: string): void;
  /** A request or a connection failed, and the bot carries on. */
  failed(step: Step, cause: string): void;
  /** From an interaction's arrival until Discord accepted or refused the first answer to it. */
  answered(kind: Input['kind'], seconds: number): void;
}

export type Step =
  'gateway' | 'interaction' | 'reply' | 'edit' | 'follow-up' | 'tidy' | 'post' | 'role';
