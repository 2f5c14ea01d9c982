import { LEVELS } from '../../../engine/rules.js';
import type { RaceEnding, RaceResult, RaceView } from '../../../play/modes/race/outcomes.js';
import { makeId } from '../../ids/custom-ids.js';
import { button, buttonRow, MOST_OPTIONS, selectRow } from '../../kit/controls.js';
import type { Line } from '../../kit/embeds.js';
import { embedsOf, fitted } from '../../kit/embeds.js';
import { type Look, lookFor } from '../../kit/look.js';
import { codeText, MEDALS } from '../../kit/marks.js';
import type { ActionRow, Message } from '../../kit/message.js';
import { nameLabel, nameText, withEmoji } from '../../kit/text.js';
import { cardMessage, raceTitle } from './card.js';
import { runText } from './result.js';

const MOST_IN_TALLY = 5;
/** A larger field says each result once, to leave room for the names. */
const SMALL_FIELD = 20;

function resultLine(look: Look, result: RaceResult, field: readonly RaceResult[]): string {
  const { place, player, solvedInMs } = result;
  const line = `${nameText(look, player)} · ${runText(look, result, field)}`;
  if (place === null) return line;
  const medal = solvedInMs !== null && look.theme !== 'text' ? MEDALS[place - 1] : undefined;
  return `${medal ?? `\`${place}\``} ${line}`;
}

function verdict(look: Look, { ending, results, joined }: RaceEnding): string {
  const { t } = look;
  if (ending === 'void') return t('race.void');
  const [first, second] = results;
  if (!first) return t(joined === 0 ? 'race.nobodyJoined' : 'race.nobodyGuessed');
  if ((first.place ?? 1) === 1 && first.solvedInMs === null)
    return withEmoji(look, '🔒', t('race.unbroken'));
  const player = nameText(look, first.player);
  // The winner may have tied, or have deleted their data under release 1.1, which kept nothing.
  const alone = first.place === 1 && second?.place !== 1;
  return withEmoji(look, '🏆', alone ? t('race.won', { player }) : t('race.finished'));
}

function tallyLine(look: Look, { round, wins }: RaceEnding): Line {
  if (round === 1 || wins.length === 0) return null;
  const leaders = wins
    .slice(0, MOST_IN_TALLY)
    .map((each) => `${nameText(look, each.player)} ${each.wins}`);
  const others = wins.length - leaders.length;
  if (others > 0) leaders.push(look.t('ending.others', { count: others }));
  return look.t('race.tally', { wins: leaders.join(look.t('list.comma')) });
}

function boardMenus(look: Look, { results }: RaceEnding): ActionRow[] {
  const options = results.flatMap((result) => {
    if (result.gameId === null) return [];
    const name = nameLabel(look, result.player) || '?';
    const value = String(result.gameId);
    // The place tells apart two names that were cut to the same beginning.
    return results.length > SMALL_FIELD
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

function endingMessage(look: Look, race: RaceEnding): Message {
  const { t } = look;
  const { results } = race;
  return {
    embeds: embedsOf({
      title: raceTitle(look, race),
      accent: results.some(({ solvedInMs }) => solvedInMs !== null) ? 'won' : 'lost',
      paragraphs: [
        [verdict(look, race), t('ending.code', { code: codeText(look, race.code) })],
        results.map((result) => resultLine(look, result, results)),
        [race.unrated && t(`race.unrated.${race.unrated}`), tallyLine(look, race)],
      ],
    }),
    components: [
      ...boardMenus(look, race),
      buttonRow(
        button(t('button.nextRound'), makeId('race-next', race.id), 'primary'),
        look.byUserInstall === true && button(t('button.privacy'), makeId('privacy')),
      ),
    ],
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
