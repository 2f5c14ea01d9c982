import type { ChampionSettings } from '../../play/champion/outcomes.js';
import type { ServerSchedule } from '../../play/outcomes/server.js';
import { fitted, type Line } from '../kit/embeds.js';
import { rolesInviteLink } from '../kit/invite.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';
import { withEmoji } from '../kit/text.js';
import { countedNames } from './leaderboard.js';
import { warningLines } from './morning-settings.js';
import { type PageFrame, serverPage } from './server-page.js';

/**
 * The warning about the role on the first page of `/server`. A winner who has left the server gets
 * none, because an admin can do nothing about that.
 */
export function championAlert(look: Look, { problem }: ChampionSettings): Line {
  return problem && problem !== 'not-member' && withEmoji(look, '⚠️', look.t('champion.alert'));
}

function holdersLine(look: Look, champion: ChampionSettings): Line {
  const { t } = look;
  const { isOn, roleId, holders, isPending, problem } = champion;
  if (isPending && !problem) return t('champion.pending');
  if (!roleId) return null;
  const role = `<@&${roleId}>`;
  if (holders) return t('champion.held', { role, players: countedNames(look, holders) });
  return isOn && !problem && t('champion.vacant', { role });
}

function writePage(look: Look, frame: PageFrame, champion: ChampionSettings): Message {
  const { t } = look;
  const { isOn, roleId, problem } = champion;
  const mayLackPermission =
    problem === 'no-permission' || problem === 'no-access' || (isOn && !roleId && !problem);
  const link = rolesInviteLink({ id: frame.applicationId });
  const paragraphs = [
    [t(isOn ? 'champion.on' : 'champion.off'), holdersLine(look, champion)],
    [
      problem && withEmoji(look, '⚠️', t(`champion.problem.${problem}`)),
      mayLackPermission && !problem && t('champion.needs'),
      mayLackPermission && `[${t('champion.invite')}](${link})`,
    ],
    frame.warnings ? warningLines(look, frame.warnings, frame.applicationId) : [],
    [isOn && t('champion.howToStop')],
  ];
  return serverPage(look, frame, t('button.champion'), paragraphs, []);
}

export function championPage(look: Look, frame: PageFrame, { champion }: ServerSchedule): Message {
  return fitted(look, (each) => writePage(each, frame, champion));
}
