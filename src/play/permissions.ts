import type { StoredGame } from '../store/games.js';
import type { Context } from './context.js';
import { idleAt } from './idle.js';
import { nameIn } from './names.js';
import type { Refusal } from './outcomes/refusal.js';
import { actorAsViewer } from './view.js';

/** Why the actor is not one of this game's codebreakers, if they are not. */
export function barredFrom(context: Context, game: StoredGame): Refusal | undefined {
  const { services, actor } = context;
  if (game.makerId === actor.id) return { refused: 'maker-cannot-play' };
  if (game.onlyPlayerId === null || game.onlyPlayerId === actor.id) return undefined;
  return {
    refused: 'not-your-game',
    owner: nameIn(services, game, actorAsViewer(context), game.onlyPlayerId),
  };
}

/** A game whose starter has deleted their data is anyone's to end. */
export function mayEnd({ services, actor }: Context, game: StoredGame): boolean {
  return (
    game.starterId === null ||
    actor.id === game.starterId ||
    actor.id === game.onlyPlayerId ||
    actor.mayManageMessages ||
    services.clock() >= idleAt(game)
  );
}
