import { MODE_NAMES } from '../../engine/modes.js';
import { PARS, type Par } from '../../engine/par.js';
import { LEVEL_NAMES } from '../../engine/rules.js';
import { type Category, levelOfCategory } from '../../engine/standing.js';
import type { Key } from '../../i18n/catalogues.js';
import type { Stats, Tally } from '../../play/rankings/outcomes.js';
import { embedsOf, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';
import { nameText } from '../kit/text.js';
import { MODE_VIEWS } from '../modes/index.js';
import { riddleStatsLines } from '../modes/riddle/messages.js';
import { ratingLines } from './ratings.js';

interface Section {
  readonly category: Category;
  readonly name: Key;
}

const SECTIONS: readonly Section[] = [
  ...LEVEL_NAMES.map((level): Section => ({ category: level, name: `category.${level}` })),
  ...MODE_NAMES.flatMap((mode): Section[] => {
    const name = MODE_VIEWS[mode].statsName;
    return name ? [{ category: mode, name }] : [];
  }),
  { category: 'custom', name: 'category.custom' },
];

/** Perfect play is no fair measure for someone who is still learning the rules. */
const GAMES_BEFORE_PAR = 5;

function recordText({ t }: Look, { games, wins }: Tally): string {
  return t('stats.record', { games, wins, rate: wins / games });
}

function averageText({ t }: Look, { wins, guesses }: Tally, par: Par | null): Line {
  const key = par ? (par.proven ? 'stats.beside' : 'stats.besideKnown') : 'stats.average';
  return wins > 0 && t(key, { average: guesses / wins, par: par?.guesses ?? 0 });
}

function tallyLine({ t }: Look, name: Key, ...parts: Line[]): string {
  const record = parts.filter(Boolean).join(' · ');
  return record ? t('stats.category', { category: t(name), record }) : `**${t(name)}**`;
}

/**
 * A paragraph for each category played. Each level's par, the average of the best strategy, is
 * given once. A record that repeats the total is left out, unless there is nothing else to say.
 */
function categoryParagraphs(look: Look, { categories, trend, total }: Stats): Line[][] {
  const showsPar = total.games >= GAMES_BEFORE_PAR;
  const played = SECTIONS.filter(({ category }) => categories.has(category));
  const levels = played.map(({ category }) => levelOfCategory(category));
  return played.map(({ category, name }, index) => {
    const tally = categories.get(category) as Tally;
    const level = levels[index];
    const par = showsPar && level && levels.indexOf(level) === index ? PARS[level] : null;
    const record = (played.length > 1 || tally.wins === 0) && recordText(look, tally);
    const average = averageText(look, tally, par);
    return [
      ...(par
        ? [tallyLine(look, name, record), average]
        : [tallyLine(look, name, record, average)]),
      trend?.category === category && look.t('stats.trend', { ...trend }),
    ];
  });
}

function distributionText({ t }: Look, { distribution, total }: Stats): string {
  const bars = distribution.flatMap((wins, bar) =>
    wins > 0 ? t('stats.bar', { wins, guesses: bar + 1 }) : [],
  );
  const losses = t('stats.losses', { losses: total.games - total.wins });
  return t('stats.distribution', { bars: t.list([...bars, losses]) });
}

export function statsMessage(look: Look, stats: Stats): Message {
  const { t } = look;
  const { total, team } = stats;
  const player = nameText(look, stats.player);
  if (total.games + team.games + stats.riddles.length === 0)
    return { content: t('stats.none', { player }) };

  const record = total.games > 0 && recordText(look, total);
  const alt = distributionText(look, stats);
  const write = (image?: string): Message => ({
    embeds: embedsOf({
      title: t('stats.title'),
      accent: 'aside',
      paragraphs: [
        [
          record ? t(team.games > 0 ? 'stats.alone' : 'stats.player', { player, record }) : player,
          record && t('stats.streak', { ...stats.streaks }),
          stats.dailyStreaks.best > 0 && t('daily.streak', { ...stats.dailyStreaks }),
        ],
        stats.rating ? ratingLines(look, stats.rating) : [],
        ...categoryParagraphs(look, stats),
        [
          team.games > 0 &&
            tallyLine(look, 'stats.team', recordText(look, team), averageText(look, team, null)),
        ],
        riddleStatsLines(look, stats),
        [record && (image ? t('stats.chart') : alt)],
      ],
      image,
    }),
  });
  if (look.theme === 'text' || !record) return write();
  const name = 'guesses.png';
  const drawing = {
    kind: 'chart',
    wins: stats.distribution,
    losses: total.games - total.wins,
  } as const;
  return { ...write(name), picture: { name, drawing, alt }, fallback: write() };
}
