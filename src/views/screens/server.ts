import { LEVEL_NAMES } from '../../engine/rules.js';
import type { ServerSettings } from '../../engine/settings.js';
import type { PostSettings, PostWarnings } from '../../play/morning/outcomes.js';
import type { PanelState } from '../../play/outcomes/panel.js';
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
import { embedsOf, fitted, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { ActionRow, Message } from '../kit/message.js';
import { nameLabel, nameList } from '../kit/text.js';
import { languageSelect } from './language-menu.js';
import { countedNames, podiumLines } from './leaderboard.js';
import { postControls, postLines, warningLines } from './morning-settings.js';
import { choose, previewMessage, statusLine, themeSelect } from './preview.js';

export interface ServerExtras {
  /** What was just saved apart from the panel's picks. */
  readonly news?: readonly Line[];
  readonly warnings?: PostWarnings;
  readonly languagePage?: number;
}

/** The controls stay in the admin's own look. `sample` is the one that the draft gives the server. */
export function serverMessage(
  look: Look,
  sample: Look,
  state: PanelState<ServerSettings>,
  post: PostSettings | null,
  applicationId: string,
  { news = [], warnings, languagePage }: ServerExtras = {},
): Message {
  const { t } = look;
  const { id, draft } = state;
  const levels = LEVEL_NAMES.map((level) => ({
    label: t('server.levelOption', { level: t(`category.${level}`) }),
    value: level,
  }));
  const lines = [
    ...news,
    statusLine(look, state),
    t('server.intro'),
    t('server.zone', { zone: draft.zone }),
    t('season.current', { season: draft.season }),
    ...postLines(look, post, applicationId),
    // A phone shows the end of so tall a message, and would cut these off at its top.
    ...(warnings ? warningLines(look, warnings, applicationId) : []),
    `\n${sample.t('server.sample')}`,
  ];
  return previewMessage(sample, t('server.title'), lines, [
    selectRow(makeId('server-pick', id, 'level'), t('server.level'), choose(levels, draft.level)),
    themeSelect(look, makeId('server-pick', id, 'theme'), draft.theme, false),
    languageSelect(look, makeId('server-pick', id, 'language'), draft.language, languagePage),
    buttonRow(
      button(t('button.apply'), makeId('server-apply', id), 'success'),
      button(t('button.rankings'), makeId('server-ranked', id, 0)),
      button(t('button.newSeason'), makeId('server-ask-season', id)),
    ),
    ...postControls(look, id, post),
  ]);
}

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
  const { ranked, unranked, page, pages } = members;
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
        [unranked.length > 0 ? t('ranked.off', { players }) : t('ranked.everyone')],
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
    makeId('server-view', panel),
  );
}

export function seasonEndMessage(look: Look, board: Leaderboard): Message {
  const { season } = board;
  const news = look.t('season.new', { ended: season, season: season + 1 });
  return fitted(look, (each) => ({ content: [news, ...podiumLines(each, board)].join('\n') }));
}
