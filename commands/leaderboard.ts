import { replyPublicly, update } from '../src/bot/answers.js';
import { type Command, choices, described, slashCommand } from '../src/bot/command.js';
import { choiceOption, chosenNumber } from '../src/bot/options.js';
import type { Request } from '../src/bot/request.js';
import { BOARDS, RANKING_OF_A_DAY, RANKINGS, SPANS } from '../src/engine/standing.js';
import { showLeaderboard } from '../src/play/rankings/leaderboard.js';
import type { LeaderboardQuery } from '../src/play/rankings/outcomes.js';
import { showRatings } from '../src/play/rankings/ratings.js';
import type { Message } from '../src/views/kit/message.js';
import { leaderboardMessage } from '../src/views/screens/leaderboard.js';
import { ratingsMessage } from '../src/views/screens/ratings.js';

function table(request: Request, query: LeaderboardQuery): Message {
  return leaderboardMessage(request.shared, showLeaderboard(request.context, query));
}

function ratings(request: Request, page = 0): Message {
  return ratingsMessage(request.shared, showRatings(request.context, page));
}

export const leaderboard: Command = {
  definition: slashCommand('leaderboard')
    .addStringOption((option) =>
      described(option, 'period', 'option.period').addChoices(
        choices(SPANS, (period) => `choice.${period}`),
      ),
    )
    .addStringOption((option) =>
      described(option, 'board', 'option.board').addChoices(
        choices(BOARDS, (ranking) => `category.${ranking}`),
      ),
    ),

  run(request) {
    if (choiceOption(request, 'board', BOARDS) === 'rating') return replyPublicly(ratings(request));
    const period = choiceOption(request, 'period', SPANS) ?? 'all';
    const ranking = choiceOption(request, 'board', RANKINGS) ?? null;
    return replyPublicly(table(request, { period, ranking, season: null, page: 0 }));
  },

  actions: {
    page: (request, period, ranking, season, page) =>
      update(table(request, { period, ranking, season, page })),

    period: (request, period, ranking) =>
      update(table(request, { period, ranking, season: null, page: 0 })),

    ratings: (request, page) => update(ratings(request, page)),

    ranking(request, shown, season) {
      if (request.values[0] === 'rating') return update(ratings(request));
      const ranking = RANKINGS.find((each) => each === request.values[0]) ?? null;
      const period = shown === 'today' && ranking !== RANKING_OF_A_DAY ? 'all' : shown;
      return update(table(request, { period, ranking, season, page: 0 }));
    },

    season: (request, ranking) =>
      update(table(request, { period: 'all', ranking, season: chosenNumber(request), page: 0 })),
  },
};
