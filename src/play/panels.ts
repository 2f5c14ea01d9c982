import { latestPicks, type Picked } from '../engine/picks.js';
import { deletePicks, findPicks, type PanelKey, savePicks } from '../store/panels.js';
import { commit } from './commit.js';
import type { Context } from './context.js';
import type { PanelState } from './outcomes/panel.js';
import type { Refusal } from './outcomes/refusal.js';

/** What a menu's value means for the settings. */
export type WithPick<Settings> = (settings: Settings, pick: Picked) => Settings;

/**
 * An open `/settings` or `/server`. Its picks are stored, not carried by its message, which may be
 * stale when tapped. They are laid over what is saved at that moment, so nothing else is written back.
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

/** The panel with any further picks. Previewing is only looking, so it stores no name. */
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
