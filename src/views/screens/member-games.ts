import type { GameView } from '../../play/outcomes/board.js';
import type { MemberGame, MemberGames, RankedGame } from '../../play/outcomes/server.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow, pageButtons, selectRow } from '../kit/controls.js';
import { embedsOf, fittedPage, type Line } from '../kit/embeds.js';
import { type Look, lookFor } from '../kit/look.js';
import { codeText } from '../kit/marks.js';
import type { Message } from '../kit/message.js';
import { keysOnlyRow, rowsText } from '../kit/rows.js';
import { teamRowLines } from '../kit/team-rows.js';
import { dateText, nameText } from '../kit/text.js';
import { MODE_VIEWS } from '../modes/index.js';

function resultText({ t }: Look, { game, won, points, voided }: RankedGame): string {
  if (!won) return t('leaderboard.unsolved');
  return t(voided ? 'moderate.voided' : 'moderate.won', { guesses: game.rows.length, points });
}

export function memberGamesMessage(look: Look, panel: string, listed: MemberGames): Message {
  const { t } = look;
  const { member, games, count, pages } = listed;
  const options = games.map((each) => ({
    label: `${MODE_VIEWS[each.game.mode].title(look, each.game)} · ${dateText(look, each.day)}`,
    description: resultText(look, each),
    value: String(each.gameId),
  }));
  const intro =
    games.length > 0
      ? t('moderate.intro', { player: nameText(look, member.name), count })
      : t('moderate.none');
  const id = makeId('server-game', panel, member.id);
  const toPage = (page: number): string => makeId('server-games', panel, member.id, page);
  return {
    embeds: embedsOf({ title: t('moderate.title'), accent: 'aside', paragraphs: [[intro]] }),
    components: [
      ...(games.length > 0 ? [selectRow(id, t('moderate.pick'), options)] : []),
      buttonRow(
        button(t('button.back'), makeId('server-ranked', panel, 0)),
        ...(pages > 1 ? pageButtons(look, listed, toPage) : []),
      ),
    ],
  };
}

function rowParagraphs(look: Look, game: GameView): Line[][] {
  if (game.shows === 'keys') {
    const rows = game.rows.map(({ score }, index) => keysOnlyRow(look, score, index));
    return [rows, [look.t('moderate.hidden')]];
  }
  const { rows, team, ending } = game;
  const lines = rowsText(look, rows);
  return [
    team ? teamRowLines(look, lines, rows) : lines,
    [ending && look.t('ending.code', { code: codeText(look, ending.code) })],
  ];
}

export function memberGameMessage(look: Look, panel: string, shown: MemberGame): Message {
  const { t } = look;
  const { member, game, gameId, day, counts, voided } = shown;
  const seconds = Math.round(shown.tookMs / 1000);
  const change = makeId('server-void', panel, member.id, gameId, !voided);
  const buttons = buttonRow(
    button(t('button.back'), makeId('server-games', panel, member.id, shown.page)),
    counts &&
      button(t(voided ? 'button.unvoid' : 'button.void'), change, voided ? 'plain' : 'danger'),
  );
  return fittedPage(
    lookFor(look, game.rules),
    (each) => ({
      title: MODE_VIEWS[game.mode].title(each, game),
      accent: 'aside',
      paragraphs: [
        [
          t('leaderboard.line', {
            player: nameText(each, member.name),
            result: resultText(each, shown),
          }),
          t('moderate.when', {
            date: dateText(each, day),
            minutes: Math.floor(seconds / 60),
            seconds: seconds % 60,
          }),
        ],
        ...rowParagraphs(each, game),
        [counts && t(voided ? 'moderate.isVoid' : 'moderate.mayVoid')],
      ],
    }),
    { components: [buttons] },
  );
}
