import { DAILY_CAP } from '../../engine/points.js';
import type { Leaderboard, Placing, Winners } from '../../play/rankings/outcomes.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow, MOST_OPTIONS, selectRow } from '../kit/controls.js';
import { embedsOf } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { ActionRow, Message } from '../kit/message.js';
import { dateText, nameList, nameText, withEmoji } from '../kit/text.js';

const MEDALS = ['🥇', '🥈', '🥉'];

function resultText(
  { t }: Look,
  { ranking }: Leaderboard,
  { points, wins, guesses }: Placing,
): string {
  return t(ranking === 'daily' ? 'leaderboard.puzzles' : 'leaderboard.points', {
    points,
    wins,
    guesses,
  });
}

function placingLine(look: Look, board: Leaderboard, placing: Placing): string {
  const { rank } = placing;
  const values = {
    player: nameText(look, placing.player),
    result: resultText(look, board, placing),
  };
  if (look.theme === 'text') return look.t('leaderboard.sentence', { rank, ...values });
  return `\`${rank}\` ${MEDALS[rank - 1] ?? ''} ${look.t('leaderboard.line', values)}`.replace(
    '  ',
    ' ',
  );
}

function ownLine(look: Look, board: Leaderboard): string {
  const { own, direct, asker } = board;
  const player = nameText(look, asker);
  if (!own) return look.t('leaderboard.unplaced', { player });
  const result = resultText(look, board, own);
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

export function winnersLine(look: Look, winners: Winners): string {
  return look.t('season.winners', { count: winners.count, players: countedNames(look, winners) });
}

function footerOf({ t }: Look, { ranking, placings, own, page, pages }: Leaderboard): string {
  const countsWins = ranking !== 'daily' && (placings.length > 0 || own !== null);
  return [
    ...(pages > 1 ? [t('leaderboard.page', { page: page + 1, pages })] : []),
    ...(countsWins ? [t('leaderboard.counted', { cap: DAILY_CAP })] : []),
  ].join('\n');
}

function pager({ t }: Look, board: Leaderboard): ActionRow {
  const { period, ranking, page, pages } = board;
  const season = period === 'all' ? board.season : null;
  const to = (target: number): string => makeId('page', period, ranking, season, target);
  return buttonRow(
    button(t('button.previous'), to(Math.max(0, page - 1)), 'plain', { disabled: page === 0 }),
    button(t('button.next'), to(page + 1), 'plain', { disabled: page === pages - 1 }),
  );
}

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

export function leaderboardMessage(look: Look, board: Leaderboard): Message {
  const { t } = look;
  const { period, ranking, season, lastDay, winners, placings, pages, direct } = board;
  const when = period === 'all' && !direct ? t('season.name', { season }) : t(`period.${period}`);
  const empty = t(ranking === 'daily' ? 'leaderboard.emptyDaily' : 'leaderboard.empty');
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
        ],
        placings.map((placing) => placingLine(look, board, placing)),
        [placings.length > 0 || board.own ? ownLine(look, board) : empty],
      ],
      footer: footerOf(look, board) || undefined,
    }),
    components: [
      ...(pages > 1 ? [pager(look, board)] : []),
      ...(period === 'all' && board.currentSeason > 1 ? [seasonPicker(look, board)] : []),
    ],
  };
}
