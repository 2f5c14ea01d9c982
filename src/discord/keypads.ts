import type { REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { FollowedGame } from '../views/kit/message.js';
import type { EditQueue } from './edit-queue.js';
import { causeOf } from './faults.js';
import type { Observer } from './observer.js';
import type { Editable } from './webhook.js';
import { editMessage, isExpired, keyOf } from './webhook.js';

const MAX_GAMES = 10_000;
/** Of one player in one game. Older ones have scrolled away, and catch up when tapped. */
const KEYPADS_FOLLOWED = 2;

/** Redraws each player's latest private views of a game when the game moves on without it. */
export interface Keypads {
  shown(target: Editable, follows: FollowedGame): Promise<void>;
  movedOn(gameId: number, turn: number): Promise<void>;
  /** The message is about to show something else. */
  replaced(messageId: string): void;
}

export interface KeypadOptions {
  readonly rest: REST;
  readonly edits: EditQueue;
  readonly observer: Observer;
  readonly now: () => number;
}

interface OpenKeypad {
  readonly target: Editable;
  readonly redraw: FollowedGame['redraw'];
  turn: number;
}

interface FollowedViews {
  turn: number;
  /** The keys of each player's messages, oldest first. */
  readonly byPlayer: Map<string, string[]>;
}

export function createKeypads({ rest, edits, observer, now }: KeypadOptions): Keypads {
  const games = new LRUCache<number, FollowedViews>({ max: MAX_GAMES });
  const keypads = new LRUCache<string, OpenKeypad>({ max: MAX_GAMES });

  function viewsOf(gameId: number): FollowedViews {
    const views = games.get(gameId) ?? { turn: 0, byPlayer: new Map() };
    games.set(gameId, views);
    return views;
  }

  async function redraw(key: string, turn: number): Promise<void> {
    const keypad = keypads.get(key);
    if (!keypad || keypad.turn >= turn || isExpired(keypad.target, now())) return;
    keypad.turn = turn;
    try {
      const readAt = performance.now();
      const message = await keypad.redraw();
      if (message)
        await edits.write(key, readAt, () => editMessage(rest, observer, keypad.target, message));
    } catch (error) {
      // Most often, the player has dismissed it.
      keypads.delete(key);
      observer.failed('tidy', causeOf(error));
    }
  }

  async function movedOn(gameId: number, turn: number): Promise<void> {
    const views = viewsOf(gameId);
    views.turn = Math.max(views.turn, turn);
    await Promise.all([...views.byPlayer.values()].flat().map((key) => redraw(key, views.turn)));
  }

  return {
    movedOn,
    shown(target, { gameId, playerId, turn, redraw }) {
      const key = keyOf(target);
      const { byPlayer } = viewsOf(gameId);
      const others = (byPlayer.get(playerId) ?? []).filter((other) => other !== key);
      byPlayer.set(playerId, [...others, key].slice(-KEYPADS_FOLLOWED));
      keypads.set(key, { target, turn, redraw });
      return movedOn(gameId, turn);
    },
    replaced: (messageId) => void keypads.delete(messageId),
  };
}
