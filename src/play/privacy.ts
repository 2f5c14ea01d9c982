import { erasePlayer, exportPlayer, flushLog } from '../store/privacy.js';
import { commit } from './commit.js';
import type { Context } from './context.js';
import type { Refusal } from './outcomes/refusal.js';
import { isRefusal } from './outcomes/refusal.js';

export function exportData({ services: { store, clock }, actor }: Context): object {
  return { player_id: actor.id, exported_at: clock(), ...exportPlayer(store, actor.id) };
}

export function eraseData(context: Context): 'erased' | Refusal {
  const { store } = context.services;
  const outcome = commit(context, () => {
    erasePlayer(store, context.actor.id);
    return 'erased' as const;
  });
  if (!isRefusal(outcome)) flushLog(store);
  return outcome;
}
