import { setImmediate as nextTurn } from 'node:timers/promises';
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
  /** Answers come in any order, so `readAt` says which message is the latest, and what each shows. */
  shown(target: Editable, follows: FollowedGame, readAt: number): Promise<void>;
  movedOn(gameId: number, turn: number): Promise<void>;
  /** The message now shows something else. */
  replaced(messageId: string, readAt: number): void;
}

export interface KeypadOptions {
  readonly rest: REST;
  readonly edits: EditQueue;
  readonly observer: Observer;
  readonly now: () => number;
}

interface OpenKeypad {
  readonly target: Editable;
  readonly follows: FollowedGame;
  readonly readAt: number;
  turn: number;
  drawnAt: number;
}

interface FollowedViews {
  turn: number;
  /** The keys of each player's messages, oldest first. */
  readonly byPlayer: Map<string, string[]>;
}

export function createKeypads({ rest, edits, observer, now }: KeypadOptions): Keypads {
  const games = new LRUCache<number, FollowedViews>({ max: MAX_GAMES });
  const keypads = new LRUCache<string, OpenKeypad>({ max: MAX_GAMES });
  const replacedAt = new LRUCache<string, number>({ max: MAX_GAMES });

  const readAtOf = (key: string): number => keypads.get(key)?.readAt ?? 0;

  /** The end of a race redraws fifty at once, so each waits for its own turn of the event loop. */
  let lastInLine: Promise<void> = Promise.resolve();

  function viewsOf(gameId: number): FollowedViews {
    const views = games.get(gameId) ?? { turn: 0, byPlayer: new Map() };
    games.set(gameId, views);
    return views;
  }

  function keypadBehind(key: string, gameId: number, turn: number): OpenKeypad | undefined {
    const keypad = keypads.get(key);
    if (keypad?.follows.gameId !== gameId) return undefined;
    return keypad.turn >= turn || isExpired(keypad.target, now()) ? undefined : keypad;
  }

  async function redraw(key: string, gameId: number, turn: number): Promise<void> {
    if (!keypadBehind(key, gameId, turn)) return;
    lastInLine = lastInLine.then(() => nextTurn());
    await lastInLine;
    const keypad = keypadBehind(key, gameId, turn);
    if (!keypad) return;
    const readAt = performance.now();
    Object.assign(keypad, { turn, drawnAt: readAt });
    try {
      const message = await keypad.follows.redraw();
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
    await Promise.all(
      [...views.byPlayer.values()].flat().map((key) => redraw(key, gameId, views.turn)),
    );
  }

  return {
    movedOn,
    shown(target, follows, readAt) {
      const { gameId, playerId, turn } = follows;
      const key = keyOf(target);
      if (readAt >= Math.max(readAtOf(key), replacedAt.get(key) ?? 0)) {
        keypads.set(key, { target, follows, readAt, turn, drawnAt: readAt });
        const { byPlayer } = viewsOf(gameId);
        const keys = [...new Set(byPlayer.get(playerId)).add(key)];
        keys.sort((a, b) => readAtOf(a) - readAtOf(b));
        byPlayer.set(playerId, keys.slice(-KEYPADS_FOLLOWED));
      }
      return movedOn(gameId, turn);
    },
    replaced(messageId, readAt) {
      if ((keypads.get(messageId)?.drawnAt ?? 0) > readAt) return;
      keypads.delete(messageId);
      replacedAt.set(messageId, readAt);
    },
  };
}
