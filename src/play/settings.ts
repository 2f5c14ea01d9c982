import type { PlayerSettings, ServerSettings } from '../engine/settings.js';
import { playerSettings, savePlayerSettings } from '../store/players.js';
import { serverSettings } from '../store/servers.js';
import { commit } from './commit.js';
import type { Context, Place, Services } from './context.js';
import type { Refusal } from './outcomes/refusal.js';

export interface Settings {
  readonly player: PlayerSettings;
  readonly server: ServerSettings;
}

export function readSettings({ store }: Services, playerId: string, place: Place): Settings {
  return { player: playerSettings(store, playerId), server: serverSettings(store, place.serverId) };
}

export function applySettings(
  context: Context,
  settings: PlayerSettings,
): PlayerSettings | Refusal {
  return commit(context, () => {
    savePlayerSettings(context.services.store, context.actor.id, settings);
    return settings;
  });
}
