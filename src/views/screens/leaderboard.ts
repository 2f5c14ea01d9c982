import { MODE_NAMES } from '../../engine/modes.js';
import { DAILY_CAP } from '../../engine/points.js';
import type { Leaderboard, Placing, Winners } from '../../play/rankings/outcomes.js';
import { embedsOf, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { MEDALS } from '../kit/marks.js';
import type { Message } from '../kit/message.js';
import { dateText, nameList, nameText, withEmoji } from '../kit/text.js';
import { puzzleTitle } from '../modes/daily/title.js';
import { MODE_VIEWS } from '../modes/index.js';
import type { RankingView } from '../modes/mode-view.js';
import { leaderboardControls } from './leaderboard-controls.js';

const POINTS: RankingView = {
  result: ({ t }, _board, { points, wins }) =>
    t('leaderboard.points', { points: points ?? 0, wins }),
  rule: ({ t }) => t('leaderboard.counted', { cap: DAILY_CAP }),
  emptyLine: ({ t }) => t('leaderboard.empty'),
};

/** How to word a leaderboard. A mode may have its own way, and every other board counts points. */
function rankingViewOf({ ranking }: Leaderboard): RankingView {
  const mode = MODE_NAMES.find((name) => name === ranking);
  return (mode && MODE_VIEWS[mode].ranking) ?? POINTS;
}

export function rankLine(
  look: Look,
  { rank, player }: Pick<Placing, 'rank' | 'player'>,
  result: string,
  earnsMedal: boolean,
): string {
  const values = { player: nameText(look, player), result };
  if (look.theme === 'text') return look.t('leaderboard.sentence', { rank, ...values });
  const medal = earnsMedal ? MEDALS[rank - 1] : undefined;
  return `${medal ?? `\`${rank}\``} ${look.t('leaderboard.line', values)}`;
}

/** The asker's own place, if the page does not list them. */
function ownLine(look: Look, board: Leaderboard): Line {
  const { own, direct, asker, placings } = board;
  if (placings.some(({ isAsker }) => isAsker)) return null;
  const player = nameText(look, asker);
  if (!own) return look.t('leaderboard.unplaced', { player });
  const result = rankingViewOf(board).result(look, board, own);
  return look.t(direct ? 'leaderboard.direct' : 'leaderboard.own', {
    player,
    rank: own.rank,
    result,
  });
}

/** Some names, and how many more there are. */
export function countedNames(look: Look, { names, count }: Winners): string {
  return nameList(look, names) + (count > names.length ? ` (+${count - names.length})` : '');
}

function winnersLine(look: Look, winners: Winners): string {
  return look.t('season.winners', { count: winners.count, players: countedNames(look, winners) });
}

function footerOf(look: Look, board: Leaderboard): string {
  const { placings, own, page, pages } = board;
  return [
    pages > 1 && look.t('leaderboard.page', { page: page + 1, pages }),
    (placings.length > 0 || own) && rankingViewOf(board).rule(look, board),
  ]
    .filter(Boolean)
    .join('\n');
}

function placingLine(look: Look, board: Leaderboard, placing: Placing): string {
  return rankLine(
    look,
    placing,
    rankingViewOf(board).result(look, board, placing),
    placing.wins > 0,
  );
}

/** The first three places of a board, with those who share them as far as its first page goes. */
export function podiumLines(look: Look, board: Leaderboard): string[] {
  const podium = board.placings.filter(({ rank }) => rank <= MEDALS.length);
  return [
    ...(board.winners ? [withEmoji(look, '🏆', winnersLine(look, board.winners))] : []),
    ...podium.map((placing) => placingLine(look, board, placing)),
  ];
}

/** On today's board, each puzzle has a paragraph under its name. */
function placingParagraphs(look: Look, board: Leaderboard): Line[][] {
  const days = [...new Set(board.placings.map(({ day }) => day))];
  return days.map((day) => [
    day && puzzleTitle(look, day),
    ...board.placings
      .filter((placing) => placing.day === day)
      .map((placing) => placingLine(look, board, placing)),
  ]);
}

export function leaderboardMessage(look: Look, board: Leaderboard): Message {
  const { t } = look;
  const { period, ranking, season, lastDay, winners, placings, direct } = board;
  const view = rankingViewOf(board);
  const isPast = period === 'last-week' || period === 'last-month';
  const emptyLine = isPast || lastDay ? t('leaderboard.emptyPast') : view.emptyLine(look, board);
  const when = period === 'all' && !direct ? t('season.name', { season }) : t(`period.${period}`);
  return {
    embeds: embedsOf({
      title: withEmoji(
        look,
        '🏆',
        t('leaderboard.title', { ranking: t(`category.${ranking}`), period: when }),
      ),
      accent: 'aside',
      paragraphs: [
        [
          lastDay && t('season.ended', { date: dateText(look, lastDay) }),
          winners && winnersLine(look, winners),
          isPast && !direct && !board.isFinal && t('leaderboard.notFinal'),
        ],
        ...placingParagraphs(look, board),
        [placings.length > 0 || board.own ? ownLine(look, board) : emptyLine],
      ],
      footer: footerOf(look, board) || undefined,
    }),
    components: leaderboardControls(look, board),
  };
}
