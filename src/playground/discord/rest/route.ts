import type { Upload } from './body.js';
import type { Answer } from './errors.js';

/** `original` is any call on a first reply, and `followUp` the sending or changing of a later one. */
export type RouteName =
  | 'gateway'
  | 'application'
  | 'guilds'
  | 'commands'
  | 'emojis'
  | 'roles'
  | 'newRole'
  | 'memberRole'
  | 'channelPost'
  | 'channelEdit'
  | 'callback'
  | 'original'
  | 'followUp';

export interface Call {
  readonly method: string;
  /** The named groups of the route's path. */
  readonly params: Readonly<Record<string, string | undefined>>;
  readonly query: URLSearchParams;
  readonly json: unknown;
  readonly uploads: readonly Upload[];
  /** Records a violation in a request that is accepted all the same. */
  readonly complain: (problems: readonly string[]) => void;
}

export interface Route {
  readonly name: RouteName;
  /** Matches the method, a space and the path after `/api/v10`. */
  readonly pattern: RegExp;
  /** True where the interaction's token in the path stands for the bot token. */
  readonly open?: boolean;
  readonly answer: (call: Call) => Answer;
}

export interface LoggedRequest {
  readonly route: RouteName | 'unknown';
  readonly method: string;
  /** Decoded, after `/api/v10`, without the query. */
  readonly path: string;
  readonly query: string;
  readonly body: unknown;
  readonly uploads: readonly Upload[];
  /** Set once it is answered. */
  status?: number;
  /** Discord's error code, where the answer had one. */
  code?: number;
}

export interface Violation {
  readonly method: string;
  readonly path: string;
  readonly problems: readonly string[];
  readonly body: unknown;
}
