import { isPrivate, MODES } from '../engine/modes.js';
import type { StoredGame } from '../store/games.js';
import { hasFinished, resultsOfGame } from '../store/results.js';
import { cluesOf } from './clues.js';
import type { Context, Services, Viewer } from './context.js';
import { MODE_PLAY } from './modes/index.js';
import { nameIn } from './names.js';
import type { Board, GameSummary, GameView, Name } from './outcomes/board.js';
import { awardsOf } from './rankings/awards.js';
import { wasConceded } from './rankings/result.js';

const GAMES_AS_NEWCOMER = 3;

function maySeePegs(game: StoredGame, { player, knowsCode }: Viewer): boolean {
  if (!isPrivate(game.mode) || player?.id === game.onlyPlayerId) return true;
  return game.ending !== null && (knowsCode || MODES[game.mode].codeShownTo === 'everyone');
}

/** What anyone may see of a game, which is none of its pegs. */
export function summaryOf(services: Services, game: StoredGame, viewer: Viewer): GameSummary {
  const name = (playerId: string | null): Name => nameIn(services, game, viewer, playerId);
  const { id, mode, rules, moves, ending: how } = game;
  return {
    id,
    mode,
    rules,
    starter: name(game.starterId),
    onlyPlayer: game.onlyPlayerId === null ? null : { name: name(game.onlyPlayerId) },
    rows: moves.map(({ score, playerId }) => ({ score, player: name(playerId) })),
    ending: how && { how },
    details: MODE_PLAY[mode].detailsFor(services, game, viewer),
  };
}

/** The one place where a stored game becomes something to show, and so where secrets are left out. */
export function viewOf(services: Services, game: StoredGame, viewer: Viewer): GameView {
  const name = (playerId: string | null): Name => nameIn(services, game, viewer, playerId);
  const { id, mode, rules, moves, ending: how, code } = game;
  const summary = summaryOf(services, game, viewer);
  if (!maySeePegs(game, viewer)) return { ...summary, shows: 'keys' };
  const rows = moves.map(({ guess, score }, turn) => ({
    guess,
    score,
    player: summary.rows[turn]?.player ?? null,
  }));
  const { player } = viewer;
  const board = {
    ...summary,
    shows: 'pegs',
    clues: cluesOf(services, game),
    rows,
    waiting: how === null && (MODE_PLAY[mode].contest?.isDone(services, game) ?? false),
    takesTurns: game.takesTurns,
    team: new Set(moves.map(({ playerId }) => playerId)).size > 1,
    forNewcomer:
      player !== null && !hasFinished(services.store, player.id, GAMES_AS_NEWCOMER, rules),
  } as const;
  if (how === null || code === null) {
    const lostByGivingUp = player?.id === MODE_PLAY[mode].loserOnGivingUp(game, services);
    return { ...board, ending: null, lostByGivingUp };
  }
  const results = resultsOfGame(services.store, id);
  const hinted = results.filter((result) => result.hinted).map(({ playerId }) => name(playerId));
  return {
    ...board,
    ending: {
      how,
      code,
      endedBy: name(game.endedBy),
      conceded: wasConceded(game),
      unranked: game.unranked,
      awards: awardsOf(services, game, results, viewer),
      hinted,
    },
    lostByGivingUp: false,
  };
}

export function actorAsViewer({ actor, place }: Context): Viewer {
  return { player: actor, place };
}

/** The actor's view of a game that they have been found to be allowed to see. */
export function boardOf(context: Context, game: StoredGame): Board {
  const view = viewOf(context.services, game, actorAsViewer(context));
  if (view.shows !== 'pegs')
    throw new Error('A board was asked for by someone who may not see it.');
  return view;
}
