import type { RaceEnding, TableLine, TournamentTable } from '../../../play/modes/race/outcomes.js';
import type { Line } from '../../kit/embeds.js';
import type { Look } from '../../kit/look.js';
import { nameText, withEmoji } from '../../kit/text.js';
import { firstLines, nextRoundText } from './card.js';
import { placeMark, timeText } from './result.js';

/** Whether the table is final, and so has a podium. */
export function hasWinner({ ending, rows }: TournamentTable): boolean {
  return ending !== null && ending !== 'stopped' && (rows[0]?.points ?? 0) > 0;
}

/** For a player who is level on points with others, the totals that decide the tie. */
function tieBreaks({ t }: Look, row: TableLine, rows: readonly TableLine[]): string[] {
  const onPoints = rows.filter((other) => other !== row && other.points === row.points);
  if (row.points === 0 || onPoints.length === 0) return [];
  const onSolved = onPoints.filter(({ solved }) => solved === row.solved);
  const onGuesses = onSolved.filter(({ guesses }) => guesses === row.guesses);
  const times = onGuesses.map(({ timeMs }) => timeMs);
  return [
    onSolved.length < onPoints.length && t('tournament.solved', { solved: row.solved }),
    onGuesses.length < onSolved.length && t('tournament.guesses', { guesses: row.guesses }),
    onGuesses.length > 0 && timeText(row.timeMs, times),
  ].filter((part) => part !== false);
}

function tableLine(look: Look, row: TableLine, table: TournamentTable): string {
  const { place, player, points } = row;
  const line = [
    `${placeMark(look, place, hasWinner(table) && points > 0)} ${nameText(look, player)}`,
    look.t('tournament.points', { points }),
    tieBreaks(look, row, table.rows).join(look.t('list.comma')),
  ];
  return line.filter(Boolean).join(' · ');
}

export function tableLines(look: Look, table: TournamentTable): Line[] {
  const { t } = look;
  const { rows, ending } = table;
  if (rows.length === 0) return [];
  const hasTie = rows.some(({ points }, index) => points > 0 && points === rows[index + 1]?.points);
  return [
    ending === null && t('tournament.soFar'),
    ...firstLines(look, rows, (row) => tableLine(look, row, table)),
    hasTie && `-# ${t('tournament.ties')}`,
  ];
}

function winnerLine(look: Look, table: TournamentTable): string {
  const { t } = look;
  const [first, second] = table.rows;
  if (table.ending === 'stopped') return t('tournament.stopped');
  if (!first || !hasWinner(table)) return t('tournament.noWinner');
  const alone = second?.place !== 1;
  const player = nameText(look, first.player);
  return withEmoji(look, '🏆', alone ? t('tournament.won', { player }) : t('tournament.shared'));
}

/** Who won the tournament, and why it ended early if it did. */
export function finalLines(look: Look, { round }: RaceEnding, table: TournamentTable): Line[] {
  const last = round?.number ?? 1;
  return [
    winnerLine(look, table),
    table.ending === 'deserted' && look.t('tournament.deserted', { round: last }),
    table.ending === 'lapsed' && look.t('tournament.lapsed', { round: last + 1 }),
  ];
}

export function nextLine(look: Look, { round }: RaceEnding, { next }: TournamentTable): Line {
  return next && round && nextRoundText(look, round.number + 1, next);
}
