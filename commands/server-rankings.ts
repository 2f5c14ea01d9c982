import { toChannel, unlessRefused, update } from '../src/bot/answers.js';
import type { Handlers } from '../src/bot/command.js';
import { chosenNumber } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import type { Refusal } from '../src/play/outcomes/refusal.js';
import type { MemberGame, RankedMembers } from '../src/play/outcomes/server.js';
import { rankPlayers, showMembers, unrankMembers } from '../src/play/rankings/members.js';
import { showMemberGame, showMemberGames, voidResult } from '../src/play/rankings/moderation.js';
import { askToEndSeason, endSeason } from '../src/play/rankings/seasons.js';
import { memberGameMessage, memberGamesMessage } from '../src/views/screens/member-games.js';
import {
  rankedMessage,
  seasonEndMessage,
  seasonQuestion,
} from '../src/views/screens/server-rankings.js';

function askSeason(request: Request, id: string): Reply {
  return unlessRefused(request, askToEndSeason(request.context), (question) =>
    update(seasonQuestion(request.own, id, question)),
  );
}

function newSeason(request: Request, season: number, id: string): Reply {
  return unlessRefused(request, endSeason(request.context, season), (ended) =>
    unlessRefused(request, showMembers(request.context, 0), (listed) =>
      update(
        rankedMessage(request.own, id, listed),
        toChannel(seasonEndMessage(request.shared, ended)),
      ),
    ),
  );
}

function members(request: Request, id: string, outcome: RankedMembers | Refusal): Reply {
  return unlessRefused(request, outcome, (listed) =>
    update(rankedMessage(request.own, id, listed)),
  );
}

function games(request: Request, id: string, playerId: string, page: number): Reply {
  return unlessRefused(request, showMemberGames(request.context, playerId, page), (listed) =>
    update(memberGamesMessage(request.own, id, listed)),
  );
}

function game(request: Request, id: string, outcome: MemberGame | Refusal): Reply {
  return unlessRefused(request, outcome, (shown) =>
    update(memberGameMessage(request.own, id, shown)),
  );
}

/** The Rankings page of `/server`, and the pages under it. */
export const rankingsActions: Handlers = {
  'server-ask-season': askSeason,

  'server-end-season': newSeason,

  'server-ranked': (request, id, page) => members(request, id, showMembers(request.context, page)),

  'server-member': (request, id) => games(request, id, request.values[0] ?? '', 0),

  'server-games': games,

  'server-game': (request, id, playerId) =>
    game(request, id, showMemberGame(request.context, playerId, chosenNumber(request))),

  'server-void': (request, id, playerId, gameId, voided) =>
    game(request, id, voidResult(request.context, playerId, gameId, voided)),

  'server-rank': (request, id, page, change) =>
    members(
      request,
      id,
      change === 'member-off'
        ? unrankMembers(request.context, request.people, page)
        : rankPlayers(request.context, request.values, change === 'back', page),
    ),
};
