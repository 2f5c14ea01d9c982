import { claimEffect } from '../store/effects.js';
import { rememberName } from '../store/players.js';
import { resumeUnranking } from '../store/servers.js';
import type { Durability } from '../store/store.js';
import type { Context } from './context.js';
import { isRefusal, type Refusal } from './outcomes/refusal.js';

/**
 * Runs `work` in one transaction, at most once for each interaction. A refusal rolls everything
 * back. `outlasts` is the worst failure that the write must survive.
 */
export function commit<Outcome>(
  { services: { store, clock }, actor, place, interactionId }: Context,
  work: () => Outcome | Refusal,
  outlasts: Durability = 'power-cut',
): Outcome | Refusal {
  return store.transact(
    (): Outcome | Refusal => {
      if (!claimEffect(store, interactionId, clock())) return { refused: 'repeated-event' };
      rememberName(store, place.serverId, actor.id, actor.name);
      resumeUnranking(store, place.serverId, actor.id);
      return work();
    },
    { keep: (outcome) => !isRefusal(outcome), outlasts },
  );
}

/**
 * As `commit`, for work that may begin a game and play a first guess in it. Where the guess is
 * refused the game is kept, so that the refusal's button has a game to try again in.
 */
export function commitOpening<Outcome>(
  context: Context,
  work: () => Outcome | Refusal,
): Outcome | Refusal {
  const kept = commit(context, () => {
    const outcome = work();
    return isRefusal(outcome) && !('retryIn' in outcome) ? outcome : { outcome };
  });
  return isRefusal(kept) ? kept : kept.outcome;
}
