import type { Finishers, PodiumStep, Recap, ResultGroup } from '../../play/morning/outcomes.js';
import type { Winners } from '../../play/rankings/outcomes.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import { embedsOf, fitted, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { MEDALS } from '../kit/marks.js';
import type { Message } from '../kit/message.js';
import { nameText, timeOfDay, withEmoji } from '../kit/text.js';
import { puzzleTitle } from '../modes/daily/title.js';
import { countedNames } from './leaderboard.js';

/** A server's @everyone role has the server's own id, and a mention of its own. */
export function roleMention(serverId: string, roleId: string): string {
  return roleId === serverId ? '@everyone' : `<@&${roleId}>`;
}

function groupLine(look: Look, group: ResultGroup, index: number): string {
  const { result } = group;
  const players = countedNames(look, group);
  if (typeof result !== 'number') return look.t(`morning.${result}`, { players });
  const line = look.t('morning.solved', { guesses: result, players });
  if (index > 0) return line;
  return look.theme === 'text' ? look.t('morning.best', { line }) : `👑 ${line}`;
}

function stepLine(look: Look, step: PodiumStep): string {
  const { rank, points } = step;
  const values = { player: countedNames(look, step), result: look.t('morning.points', { points }) };
  return look.theme === 'text'
    ? look.t('leaderboard.sentence', { rank, ...values })
    : `${MEDALS[rank - 1]} ${look.t('leaderboard.line', values)}`;
}

function todayLine(look: Look, { named, count }: Finishers): Line {
  const { t } = look;
  const listed = named.map(({ name, guesses }) => {
    const player = nameText(look, name);
    return guesses === null
      ? t('morning.todayUnsolved', { player })
      : t('morning.todaySolved', { player, guesses });
  });
  const more = count > named.length ? ` (+${count - named.length})` : '';
  return count > 0 && t('morning.today', { players: t.list(listed) + more });
}

function nightLine(look: Look, { nightAt }: Recap): Line {
  if (!nightAt) return null;
  return withEmoji(look, '🌙', look.t('morning.night', { time: timeOfDay(nightAt) }));
}

function writePost(look: Look, recap: Recap, mention?: string): Message {
  const { t } = look;
  const { day, groups, streak, weekWinners, puzzleWinners, podium, today } = recap;
  const count = groups.reduce((sum, group) => sum + group.count, 0);
  const winnersLine = (of: 'week' | 'puzzles', winners: Winners | null): Line =>
    winners &&
    withEmoji(
      look,
      '🏆',
      t(`morning.${of}`, { count: winners.count, players: countedNames(look, winners) }),
    );
  return {
    content: mention,
    embeds: embedsOf({
      title: puzzleTitle(look, day),
      accent: 'playing',
      paragraphs: [
        [
          count > 0 ? t('morning.yesterday', { count }) : t('morning.nobody'),
          ...groups.map((group, index) => groupLine(look, group, index)),
        ],
        [
          streak > 0 && withEmoji(look, '🔥', t('morning.streak', { days: streak })),
          winnersLine('week', weekWinners),
          winnersLine('puzzles', puzzleWinners),
        ],
        [nightLine(look, recap)],
        [podium.length > 0 && t('morning.podium'), ...podium.map((step) => stepLine(look, step))],
        [todayLine(look, today)],
      ],
    }),
    components: [buttonRow(button(t('button.playToday'), makeId('daily'), 'primary'))],
  };
}

export function morningPost(look: Look, recap: Recap, mention?: string): Message {
  return fitted(look, (each) => writePost(each, recap, mention));
}
