import type { Member, RankedMembers, SeasonQuestion } from '../../play/outcomes/server.js';
import type { Leaderboard } from '../../play/rankings/outcomes.js';
import { makeId } from '../ids/custom-ids.js';
import {
  button,
  buttonRow,
  confirmation,
  memberSelectRow,
  pageButtons,
  selectRow,
} from '../kit/controls.js';
import { embedsOf, fitted } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { ActionRow, Message } from '../kit/message.js';
import { nameLabel, nameList } from '../kit/text.js';
import { countedNames, podiumLines } from './leaderboard.js';

function playerSelect(
  look: Look,
  id: string,
  placeholder: string,
  members: readonly Member[],
): ActionRow[] {
  const options = members.map(({ id, name }) => ({
    label: name === null ? look.t('ranked.former') : nameLabel(look, name) || id,
    value: id,
  }));
  return options.length > 0 ? [selectRow(id, placeholder, options)] : [];
}

function writeRanked(look: Look, panel: string, members: RankedMembers): Message {
  const { t } = look;
  const { ranked, unranked, season, page, pages } = members;
  const players = nameList(
    look,
    unranked.map(({ name }) => name),
  );
  const to = (target: number): string => makeId('server-ranked', panel, target);
  return {
    embeds: embedsOf({
      title: t('ranked.title'),
      accent: 'aside',
      paragraphs: [
        [
          t('season.current', { season }),
          unranked.length > 0 ? t('ranked.off', { players }) : t('ranked.everyone'),
        ],
        [t('ranked.intro')],
      ],
      footer: pages > 1 ? t('leaderboard.page', { page: page + 1, pages }) : undefined,
    }),
    components: [
      memberSelectRow(makeId('server-rank', panel, page, 'member-off'), t('ranked.takeOff')),
      ...playerSelect(
        look,
        makeId('server-rank', panel, page, 'player-off'),
        t('ranked.takeOffListed'),
        ranked,
      ),
      ...playerSelect(
        look,
        makeId('server-rank', panel, page, 'back'),
        t('ranked.putBack'),
        unranked,
      ),
      memberSelectRow(makeId('server-member', panel), t('ranked.openGames')),
      buttonRow(
        button(t('button.back'), makeId('server-view', panel)),
        button(t('button.newSeason'), makeId('server-ask-season', panel)),
        ...(pages > 1 ? pageButtons(look, members, to) : []),
      ),
    ],
  };
}

export function rankedMessage(look: Look, panel: string, members: RankedMembers): Message {
  return fitted(look, (each) => writeRanked(each, panel, members));
}

export function seasonQuestion(look: Look, panel: string, question: SeasonQuestion): Message {
  const { t } = look;
  const { season, leftOut } = question;
  const warning =
    leftOut.count > 0 ? [t('season.leftOut', { players: countedNames(look, leftOut) })] : [];
  return confirmation(
    look,
    [t('confirm.season', { season }), ...warning].join('\n\n'),
    t('button.newSeason'),
    makeId('server-end-season', season, panel),
    makeId('server-ranked', panel, 0),
  );
}

export function seasonEndMessage(look: Look, board: Leaderboard): Message {
  const { season } = board;
  const news = look.t('season.new', { ended: season, season: season + 1 });
  return fitted(look, (each) => ({ content: [news, ...podiumLines(each, board)].join('\n') }));
}
