import type { Setup } from '../../engine/game.js';
import { DAILY_CAP } from '../../engine/points.js';
import { levelOf } from '../../engine/rules.js';
import { categoryOf, rankedLevel } from '../../engine/standing.js';
import type { Award, Board, Finale } from '../../play/outcomes.js';
import { makeId } from '../ids/custom-ids.js';
import { type Button, button, buttonRow } from '../kit/controls.js';
import type { Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { codeText } from '../kit/marks.js';
import type { ActionRow } from '../kit/message.js';
import { adorn, nameList, nameText, relativeTime } from '../kit/text.js';

function verdict(look: Look, board: Board, ending: Finale): string {
  const { t } = look;
  const guesses = board.rows.length;
  if (ending.how === 'lost') return adorn(look, '🔒', t('ending.lost'));
  if (ending.how === 'given-up') {
    return adorn(look, '🏳️', t('ending.givenUp', { player: nameText(look, ending.endedBy) }));
  }
  if (board.mode === 'solve') return adorn(look, '🤖', t('ending.solved', { guesses }));
  if (guesses === 1) return adorn(look, '🍀', t('ending.wonFirst'));
  return adorn(
    look,
    '🎉',
    t(guesses === board.rules.guesses ? 'ending.wonLast' : 'ending.won', { guesses }),
  );
}

function awardLine(look: Look, { player: name, points, gain, hinted }: Award): string {
  const player = nameText(look, name);
  if (hinted) return look.t('points.hinted', { player });
  const key = gain < points ? 'points.capped' : 'points.earned';
  return look.t(key, { player, points, gain });
}

function pointLines(look: Look, board: Board, { how, awards }: Finale): Line[] {
  const { t } = look;
  if (!rankedLevel(categoryOf(board.mode, board.rules))) {
    return [
      how === 'won' && (board.mode === 'fair' || board.mode === 'devious') && t('points.unranked'),
    ];
  }
  if (how !== 'won') return [t('points.none')];
  return [
    ...awards.map((award) => awardLine(look, award)),
    awards.some(({ points, gain }) => gain < points) && t('points.cap', { cap: DAILY_CAP }),
  ];
}

function challengeLines(look: Look, board: Board, { how, awards, round }: Finale): Line[] {
  const { t } = look;
  const maker = nameText(look, board.starter);
  const opponent = nameText(look, board.sole?.name ?? null);
  const played = how === 'won' && awards.length > 0 ? awards : board.rows;
  const names = [...new Set(played.map(({ player }) => player))];
  const breakers = board.sole ? opponent : names.length > 0 && nameList(look, names);
  return [
    breakers && t(how === 'won' ? 'challenge.broken' : 'challenge.unbroken', { maker, breakers }),
    round &&
      (round.points === null
        ? t('challenge.void')
        : t('challenge.round', { maker, points: round.points })),
    round?.totals &&
      t('challenge.match', {
        maker,
        opponent,
        makerPoints: round.totals.maker,
        opponentPoints: round.totals.opponent,
      }),
  ];
}

function dailyLines({ t }: Look, { streaks, nextAt }: NonNullable<Finale['daily']>): Line[] {
  return [
    t('daily.streak', { ...streaks }),
    nextAt === null ? t('daily.waiting') : t('daily.next', { time: relativeTime(nextAt) }),
  ];
}

export function endingParagraphs(look: Look, board: Board, ending: Finale): Line[][] {
  const code = codeText(look, ending.code);
  return [
    [verdict(look, board, ending), look.t('ending.code', { code })],
    pointLines(look, board, ending),
    board.mode === 'challenge' ? challengeLines(look, board, ending) : [],
    ending.daily ? dailyLines(look, ending.daily) : [],
  ];
}

/** What starts another game like this one. */
export function setupOf({ rules, sole, mode }: Board): Setup {
  return { rules, solo: sole !== null, devious: mode === 'devious' };
}

function nextGameButton({ t }: Look, board: Board): Button {
  const { id, mode, rules } = board;
  if (mode === 'daily') return button(t('button.share'), makeId('share-daily', id), 'primary');
  if (mode === 'challenge') return button(t('button.swap'), makeId('swap', id), 'primary');
  const again =
    mode === 'solve' ? makeId('solve', levelOf(rules)) : makeId('again', setupOf(board));
  return button(t('button.again'), again, 'primary');
}

export function endingButtons(look: Look, board: Board): ActionRow {
  const { t } = look;
  const disabled = board.rows.length === 0;
  return buttonRow(
    nextGameButton(look, board),
    button(t('button.review'), makeId('review', board.id), 'plain', { disabled }),
    button(t('button.explain'), makeId('explain', board.id), 'plain', { disabled }),
  );
}
