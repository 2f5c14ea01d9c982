import { BOARDS, type BoardName, type Span } from '../../engine/standing.js';
import type { Leaderboard } from '../../play/rankings/outcomes.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow, MOST_OPTIONS, pageButtons, selectRow } from '../kit/controls.js';
import type { Look } from '../kit/look.js';
import type { ActionRow } from '../kit/message.js';

const SHORTEST_FIRST: readonly Span[] = ['today', 'week', 'month', 'all'];
const PAST: readonly Span[] = ['last-week', 'last-month'];

/** Shows the seasons around the chosen one, so that all can be reached however many there are. */
function seasonPicker({ t }: Look, { ranking, season, currentSeason }: Leaderboard): ActionRow {
  const newest = Math.min(
    currentSeason,
    Math.max(MOST_OPTIONS, season + Math.floor(MOST_OPTIONS / 2)),
  );
  const options = Array.from({ length: Math.min(MOST_OPTIONS, newest) }, (_, back) => {
    const number = newest - back;
    return {
      label: t(number === currentSeason ? 'season.current' : 'season.name', { season: number }),
      value: String(number),
      default: number === season,
    };
  });
  return selectRow(makeId('season', ranking), t('season.pick'), options);
}

/** `period` and `season` are what the next board opens on. */
export function boardPicker(
  { t }: Look,
  shown: BoardName,
  period: Span,
  season: number | null,
): ActionRow {
  const options = BOARDS.map((each) => ({
    label: t(`category.${each}`),
    value: each,
    default: each === shown,
  }));
  const id = makeId('ranking', period, season);
  return selectRow(id, t('leaderboard.pick'), options);
}

/** The button of the current period stays enabled, and a tap on it refreshes the leaderboard. */
function periodButtons(
  { t }: Look,
  { period, chosen }: Leaderboard,
  spans: readonly Span[],
): ActionRow {
  return buttonRow(
    ...spans.map((each) =>
      button(
        t(`choice.${each}`),
        makeId('period', each, chosen),
        each === period ? 'primary' : 'plain',
      ),
    ),
  );
}

/**
 * The controls that every leaderboard has come last, so that they stay put as the message changes
 * height.
 */
export function leaderboardControls(look: Look, board: Leaderboard): ActionRow[] {
  const { period, ranking, chosen, season, lastDay } = board;
  const to = (page: number): string =>
    makeId('page', period, chosen, period === 'all' ? season : null, page);
  return [
    ...(board.pages > 1 ? [buttonRow(...pageButtons(look, board, to))] : []),
    ...(board.period === 'all' && board.currentSeason > 1 ? [seasonPicker(look, board)] : []),
    ...(period === 'all' || period === 'today' ? [] : [periodButtons(look, board, PAST)]),
    boardPicker(look, ranking, period, lastDay === null ? null : season),
    periodButtons(look, board, SHORTEST_FIRST),
  ];
}
