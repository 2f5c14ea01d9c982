import { DAILY_SCORE } from '../../../engine/points.js';
import type { RankingView } from '../mode-view.js';

export const dailyRanking: RankingView = {
  result({ t }, { period }, { points, wins, guesses }) {
    if (period === 'today')
      return wins > 0 ? t('leaderboard.guesses', { guesses }) : t('leaderboard.unsolved');
    return points === null
      ? t('leaderboard.puzzles', { wins, guesses })
      : t('leaderboard.score', { points, average: guesses / wins });
  },
  rule: ({ t }, { period, placings }) =>
    period !== 'today' &&
    placings[0]?.points !== null &&
    t('leaderboard.scored', { score: DAILY_SCORE }),
  emptyLine: ({ t }, { period }) =>
    t(period === 'today' ? 'leaderboard.emptyToday' : 'leaderboard.emptyDaily'),
};
