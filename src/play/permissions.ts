import type { StoredGame } from '../store/games.js';
import { commit } from './commit.js';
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

/** Refuses anyone who may not manage the server, and any place that is not a server. */
export function notAdmin(context: Context): Refusal | undefined {
  if (context.place.kind !== 'server') return { refused: 'needs-server' };
  return context.actor.mayManageServer ? undefined : { refused: 'needs-manage-server' };
}

/** As `commit`, for work that only a server's admin may do. */
export function administer<Outcome>(
  context: Context,
  work: () => Outcome | Refusal,
): Outcome | Refusal {
  return notAdmin(context) ?? commit(context, work);
}
