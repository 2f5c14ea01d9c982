import { LEVELS } from '../../../engine/rules.js';
import { roundPoints } from '../../../engine/tournament.js';
import type { RaceEnding, RaceResult, RaceView } from '../../../play/modes/race/outcomes.js';
import { makeId } from '../../ids/custom-ids.js';
import { button, buttonRow, MOST_OPTIONS, selectRow } from '../../kit/controls.js';
import { embedsOf, fitted, type Page } from '../../kit/embeds.js';
import { type Look, lookFor } from '../../kit/look.js';
import { codeText } from '../../kit/marks.js';
import type { ActionRow, Message } from '../../kit/message.js';
import { nameLabel, nameText, withEmoji } from '../../kit/text.js';
import { breakButtons, cardMessage, firstLines, raceTitle } from './card.js';
import { placeMark, runText } from './result.js';
import { finalLines, hasWinner, nextLine, tableLines } from './table.js';

/**
 * With more racers than this, the menu of boards leaves out their results, to make room for the
 * names.
 */
const MOST_WITH_RESULTS = 20;

/**
 * A racer's line of the results. In a tournament it adds their points for the round, and it has no
 * medal if the final table is shown above it.
 */
function resultLine(
  look: Look,
  result: RaceResult,
  { results, table, unrated }: RaceEnding,
): string {
  const { place, player, solvedInMs } = result;
  const points = table && unrated !== 'unranked' && roundPoints(result, results);
  const line = `${nameText(look, player)} · ${runText(look, result, results)}`;
  if (place === null) return line;
  const mark = placeMark(look, place, solvedInMs !== null && !table?.ending);
  return points ? `${mark} ${line} · +${points}` : `${mark} ${line}`;
}

function verdict(look: Look, { ending, results, joined, round }: RaceEnding): string {
  const { t } = look;
  if (ending === 'void') return t(round ? 'tournament.roundVoid' : 'race.void');
  const [first, second] = results;
  if (!first) return t(joined === 0 ? 'race.nobodyJoined' : 'race.nobodyGuessed');
  if ((first.place ?? 1) === 1 && first.solvedInMs === null)
    return withEmoji(look, '🔒', t('race.unbroken'));
  const player = nameText(look, first.player);
  // The winner may have tied, or have deleted their data under release 1.1, which kept nothing.
  const alone = first.place === 1 && second?.place !== 1;
  if (round) return alone ? t('tournament.roundWon', { player }) : t('tournament.roundShared');
  return withEmoji(look, '🏆', alone ? t('race.won', { player }) : t('race.finished'));
}

function boardMenus(look: Look, { results }: RaceEnding): ActionRow[] {
  const options = results.flatMap((result) => {
    if (result.gameId === null) return [];
    const name = nameLabel(look, result.player) || '?';
    const value = String(result.gameId);
    // The place tells apart two names that were cut to the same beginning.
    return results.length > MOST_WITH_RESULTS
      ? { label: [result.place, name].filter(Boolean).join(' · '), value }
      : { label: name, description: runText(look, result, results), value };
  });
  return Array.from({ length: Math.ceil(options.length / MOST_OPTIONS) }, (_, menu) =>
    selectRow(
      makeId('race-board', menu),
      look.t('race.pickBoard'),
      options.slice(menu * MOST_OPTIONS, (menu + 1) * MOST_OPTIONS),
    ),
  );
}

function endingPage(look: Look, race: RaceEnding): Page {
  const { t } = look;
  const { results, table, round } = race;
  const code = t('ending.code', { code: codeText(look, race.code) });
  const line = (result: RaceResult): string => resultLine(look, result, race);
  const runs = table ? firstLines(look, results, line) : results.map(line);
  const unrated = race.unrated && t(`race.unrated.${race.unrated}`);
  if (table?.ending && round) {
    // If nobody joined, the line above the table has said so already.
    const omitsVerdict = results.length > 0 || table.ending === 'deserted';
    return {
      title: t('title.tournament', { level: t(`category.${race.level}`) }),
      accent: hasWinner(table) ? 'won' : 'aside',
      paragraphs: [
        finalLines(look, race, table),
        tableLines(look, table),
        [
          t('tournament.lastRound', { ...round }),
          !omitsVerdict && verdict(look, race),
          code,
          ...runs,
          unrated,
        ],
      ],
    };
  }
  return {
    title: raceTitle(look, race),
    accent: results.some(({ solvedInMs }) => solvedInMs !== null) ? 'won' : 'lost',
    paragraphs: [
      [verdict(look, race), code],
      runs,
      [unrated],
      ...(table ? [tableLines(look, table), [nextLine(look, race, table)]] : []),
    ],
  };
}

function endingMessage(look: Look, race: RaceEnding): Message {
  const { t } = look;
  const { id, table } = race;
  const buttons = buttonRow(
    ...(table?.next ? breakButtons(look, id, table.next) : []),
    (!table || table.ending !== null) &&
      button(t('button.again'), makeId('race-next', id), 'primary'),
    look.byUserInstall === true && button(t('button.privacy'), makeId('privacy')),
  );
  return {
    embeds: embedsOf(endingPage(look, race)),
    components: [...boardMenus(look, race), ...(buttons.components.length > 0 ? [buttons] : [])],
  };
}

/** A race's card or its ending, which is kept up to date. */
export function raceMessage(look: Look, race: RaceView): Message {
  const message =
    'ending' in race
      ? fitted(lookFor(look, LEVELS[race.level]), (each) => endingMessage(each, race))
      : cardMessage(look, race);
  const layout = { language: look.t.language, byUserInstall: look.byUserInstall || undefined };
  return { ...message, live: { subject: { kind: 'race', id: race.id }, layout } };
}
