import type { PlayerSettings, ServerSettings } from '../engine/settings.js';
import { playerSettings, savePlayerSettings } from '../store/players.js';
import { serverSettings } from '../store/servers.js';
import type { Context, Place, Services } from './context.js';
import type { Panel, WithPick } from './panels.js';

export interface Settings {
  readonly player: PlayerSettings;
  readonly server: ServerSettings;
}

export function readSettings({ store }: Services, playerId: string, place: Place): Settings {
  return { player: playerSettings(store, playerId), server: serverSettings(store, place.serverId) };
}

export function playerPanel(
  { services: { store }, actor }: Context,
  id: string,
  withPick: WithPick<PlayerSettings>,
): Panel<PlayerSettings> {
  return {
    key: { playerId: actor.id, id, serverId: null },
    withPick,
    read: () => playerSettings(store, actor.id),
    save: (settings) => savePlayerSettings(store, actor.id, settings),
  };
}
