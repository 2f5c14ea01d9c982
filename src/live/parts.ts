import type { RequestParts } from '../bot/request.js';
import type { Observer } from '../discord/observer.js';
import type { Requests } from '../discord/requests.js';
import type { Painter } from '../pictures/types.js';
import type { Records } from './records.js';

/** What everything in this folder works with. */
export interface LiveParts extends Pick<RequestParts, 'services' | 'emoji'> {
  readonly requests: Requests;
  readonly records: Records;
  readonly painter: Painter;
  readonly observer: Observer;
  /** A picture could not be drawn, and its message is sent without it. */
  pictureFailed(error: unknown): void;
}
