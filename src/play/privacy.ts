import { createKeyedQueue, type KeyedQueue } from '../keyed-queue.js';
import { inBatches } from '../store/batches.js';
import { isStorageFault } from '../store/database-faults.js';
import {
  beginErasure,
  eraseFinishedGames,
  eraseRest,
  gamesDependingOn,
  playersBeingErased,
} from '../store/erasure.js';
import { exportPlayer } from '../store/export.js';
import { anonymiseRacers, holdTournaments, holdTries } from '../store/former-players.js';
import { findGame } from '../store/games.js';
import { openRacesOf } from '../store/races.js';
import type { Store } from '../store/store.js';
import { commit } from './commit.js';
import type { Context, Services } from './context.js';
import { writeExport } from './export-file.js';
import { finishGame } from './finish.js';
import { closeLapsedPuzzlesOf } from './modes/daily/lapse.js';
import { isRunning, noteProgress } from './modes/race/rules.js';
import type { Erased, Exported } from './outcomes/privacy.js';
import { isRefusal, type Refusal } from './outcomes/refusal.js';
import { makePlacesFinal } from './rankings/final.js';

/** This batch is smaller than the others, because ending a devious game means drawing its code. */
const GAMES_VOIDED_A_BATCH = 10;

/** A player's exports and erasures run one at a time. */
const queuesByStore = new WeakMap<Store, KeyedQueue>();

function queueOf(store: Store): KeyedQueue {
  const queue = queuesByStore.get(store) ?? createKeyedQueue();
  queuesByStore.set(store, queue);
  return queue;
}

/** `fileLimit` is the most bytes that a file may have where the player is. */
export async function exportData(
  { services, actor }: Context,
  fileLimit?: number,
): Promise<Exported | Refusal> {
  const { store, clock } = services;
  if (queueOf(store).isBusy(actor.id)) return { refused: 'export-running' };
  closeLapsedPuzzlesOf(services, actor.id);
  const heading = { player_id: actor.id, exported_at: clock() };
  return queueOf(store).run(actor.id, () =>
    writeExport(heading, exportPlayer(store, actor.id), fileLimit),
  );
}

/**
 * Ends one batch of the games that depend on this player's id, and returns true when none is left.
 * Without the id, anyone could play a game reserved for them, and they could guess a code that they
 * set.
 */
function voidGames(services: Services, player: string): boolean {
  const ids = gamesDependingOn(services.store, player, GAMES_VOIDED_A_BATCH);
  for (const id of ids) {
    const game = findGame(services.store, id);
    // Nobody gave it up, so it is a loss for nobody.
    if (game) finishGame(services, game, 'given-up', null);
  }
  return ids.length < GAMES_VOIDED_A_BATCH;
}

/** In an open race the player counts as done, which may end it. Returns true when no race is left. */
function leaveRaces(services: Services, player: string): boolean {
  const open = openRacesOf(services.store, player);
  const isLast = anonymiseRacers(services.store, player);
  for (const race of open) if (isRunning(services, race)) noteProgress(services, race);
  return isLast;
}

/**
 * Erases one batch, and returns true when nothing is left. Each batch goes through every step
 * again, so that a game played during the erasure is erased too.
 */
function eraseBatch(services: Services, player: string): boolean {
  const { store } = services;
  holdTries(store, player, services.clock());
  holdTournaments(store, player, services.clock());
  return (
    voidGames(services, player) &&
    leaveRaces(services, player) &&
    eraseFinishedGames(store, player) &&
    eraseRest(store, player)
  );
}

function finishErasure(services: Services, player: string, signal?: AbortSignal): Promise<void> {
  const { store } = services;
  const hasMore = (): boolean =>
    store.transact(
      () => playersBeingErased(store).includes(player) && !eraseBatch(services, player),
    );
  return queueOf(store).run(player, async () => {
    await inBatches(hasMore, signal);
    store.flushLog();
  });
}

/**
 * Deletes the actor's data. One transaction is enough for most players, and the rest of a long
 * history is deleted by the `pending` promise.
 */
export function eraseData(
  context: Context,
): 'erased' | { readonly pending: Promise<Erased> } | Refusal {
  const { services, actor } = context;
  const { store } = services;
  closeLapsedPuzzlesOf(services, actor.id);
  const isDone = commit(context, () => {
    beginErasure(store, actor.id, services.clock());
    makePlacesFinal(services, actor.id);
    // An export that is under way must not have rows taken from under it.
    return !queueOf(store).isBusy(actor.id) && eraseBatch(services, actor.id);
  });
  if (isRefusal(isDone)) return isDone;
  if (isDone) {
    store.flushLog();
    return 'erased';
  }
  const cutShort = (error: unknown): Erased => {
    if (isStorageFault(error)) return 'erasing';
    throw error;
  };
  return { pending: finishErasure(services, actor.id).then((): Erased => 'erased', cutShort) };
}

/** Resumes the erasures that a killed process or a failing database interrupted. */
export async function finishErasures(services: Services, signal?: AbortSignal): Promise<void> {
  for (const player of playersBeingErased(services.store)) {
    if (!signal?.aborted) await finishErasure(services, player, signal);
  }
}
