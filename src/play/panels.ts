import { latestPicks, type Picked } from '../engine/picks.js';
import { deletePicks, findPicks, type PanelKey, savePicks } from '../store/panels.js';
import { commit } from './commit.js';
import type { Context } from './context.js';
import type { PanelState } from './outcomes/panel.js';
import type { Refusal } from './outcomes/refusal.js';

/** Returns the settings with one menu's choice applied. */
export type WithPick<Settings> = (settings: Settings, pick: Picked) => Settings;

/**
 * An open `/settings` or `/server`. Its picks are stored in the database, because its message may
 * be stale when it is tapped. They are applied over the settings as saved at that moment, so a
 * setting that was not picked is never overwritten.
 */
export interface Panel<Settings> {
  readonly key: PanelKey;
  readonly withPick: WithPick<Settings>;
  read(): Settings;
  save(settings: Settings): void;
}

function stateWith<Settings>(
  panel: Panel<Settings>,
  picks: readonly Picked[],
): PanelState<Settings> {
  const draft = picks.reduce(panel.withPick, panel.read());
  return { id: panel.key.id, draft, status: picks.length > 0 ? 'preview' : 'saved' };
}

/**
 * Adds picks to a panel without applying them. A preview stores nothing else, not even the player's
 * name.
 */
export function previewPanel<Settings>(
  { services: { store, clock } }: Context,
  panel: Panel<Settings>,
  picked: readonly Picked[] = [],
): PanelState<Settings> {
  if (picked.length === 0) return stateWith(panel, findPicks(store, panel.key));
  return store.transact(
    () => {
      const picks = latestPicks([...findPicks(store, panel.key), ...picked]);
      savePicks(store, panel.key, picks, clock());
      return stateWith(panel, picks);
    },
    { outlasts: 'kill' },
  );
}

/** Saves the panel's picks, and any further ones. */
export function applyPanel<Settings>(
  context: Context,
  panel: Panel<Settings>,
  picked: readonly Picked[] = [],
): PanelState<Settings> | Refusal {
  return commit(context, (): PanelState<Settings> => {
    const { store } = context.services;
    const state = stateWith(panel, [...findPicks(store, panel.key), ...picked]);
    if (state.status === 'saved') return { ...state, status: 'unchanged' };
    panel.save(state.draft);
    deletePicks(store, panel.key);
    return { ...state, status: 'applied' };
  });
}
