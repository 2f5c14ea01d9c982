import { DAILY_SCORE } from '../../../engine/points.js';
import type { RankingView } from '../mode-view.js';

export const dailyRanking: RankingView = {
  result({ t }, { period, bySolved }, { points, wins, guesses }) {
    if (period === 'today')
      return wins > 0 ? t('leaderboard.guesses', { guesses }) : t('leaderboard.unsolved');
    return bySolved
      ? t('leaderboard.puzzles', { wins, guesses })
      : t('leaderboard.score', { points, average: guesses / wins });
  },
  rule: ({ t }, { period, bySolved }) =>
    period !== 'today' && !bySolved && t('leaderboard.scored', { score: DAILY_SCORE }),
  emptyLine: ({ t }, { period }) =>
    t(period === 'today' ? 'leaderboard.emptyToday' : 'leaderboard.emptyDaily'),
};
