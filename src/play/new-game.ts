import type { Setup } from '../engine/game.js';
import { isPrivate, MODES } from '../engine/modes.js';
import { type Level, levelOf } from '../engine/rules.js';
import { findOpenGame, insertGame, type NewGame, type StoredGame } from '../store/games.js';
import { findOpenRace } from '../store/races.js';
import { serverSettings } from '../store/servers.js';
import type { Store } from '../store/store.js';
import { findOpenTournament } from '../store/tournaments.js';
import type { Context } from './context.js';
import { contestIn } from './find-game.js';
import { MODE_PLAY } from './modes/index.js';
import { keptForNight } from './night/schedule.js';
import type { Refusal } from './outcomes/refusal.js';
import { barredFrom, mayEnd } from './permissions.js';
import { boardOf } from './view.js';

export function levelOrDefault({ services, place }: Context, level: Level | undefined): Level {
  return level ?? serverSettings(services.store, place.serverId).level;
}

/** Whether a channel has no open game, race or tournament. */
export function isChannelFree(store: Store, channelId: string): boolean {
  return [findOpenGame, findOpenRace, findOpenTournament].every((find) => !find(store, channelId));
}

/**
 * Refuses a new public game while the channel has a game, race, tournament or game night. `setup`
 * is the game that the refusal's Restart button would start.
 */
export function channelTaken(context: Context, setup: Setup | null): Refusal | undefined {
  const kept = keptForNight(context);
  if (kept) return kept;
  const game = findOpenGame(context.services.store, context.place.channelId);
  if (!game) return contestIn(context)?.refusal;
  const restart = mayEnd(context, game) ? setup : null;
  const mayPlay = !barredFrom(context, game);
  const place = context.place.kind === 'dm' ? 'direct' : mayPlay ? 'open' : 'reserved';
  const level = setup && levelOf(setup.rules);
  return { refused: 'game-running', board: boardOf(context, game), restart, place, level };
}

type GameTerms = Pick<NewGame, 'mode' | 'rules' | 'onlyPlayerId'> &
  Partial<Pick<NewGame, 'code' | 'starterId' | 'makerId' | 'takesTurns'>>;

/**
 * Stores a new game, with a server and a channel if its mode has them. The actor is its starter
 * unless `terms` names another.
 */
export function beginGame({ services, actor, place }: Context, terms: GameTerms): StoredGame {
  const { mode, rules } = terms;
  return insertGame(services.store, {
    starterId: actor.id,
    makerId: null,
    takesTurns: false,
    ...terms,
    code: MODES[mode].devious ? null : (terms.code ?? MODE_PLAY[mode].chooseCode(services, rules)),
    serverId: MODES[mode].belongsToServer ? place.serverId : null,
    channelId: isPrivate(mode) ? null : place.channelId,
    startedAt: services.clock(),
  });
}
