import type { RequestParts } from '../bot/request.js';
import type { Observer } from '../discord/observer.js';
import type { Requests } from '../discord/requests.js';
import type { Painter } from '../pictures/types.js';

/** What everything in this folder works with. */
export interface LiveParts extends Pick<RequestParts, 'services' | 'emoji'> {
  readonly requests: Requests;
  readonly painter: Painter;
  readonly observer: Observer;
  /** A picture could not be drawn, and its message is sent without it. */
  pictureFailed(error: unknown): void;
}

/** Only a kill has to be outlasted: a record that a power cut loses costs one needless request. */
export function record({ services }: LiveParts, write: () => void): void {
  services.store.transact(write, { outlasts: 'kill' });
}
