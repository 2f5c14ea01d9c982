import { PARS } from '../../engine/par.js';
import { LEVEL_NAMES } from '../../engine/rules.js';
import { type Category, rankedLevel } from '../../engine/standing.js';
import type { Stats, Tally } from '../../play/outcomes.js';
import { embedsOf, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';
import { nameText } from '../kit/text.js';

const ORDER = [
  ...LEVEL_NAMES,
  'daily',
  'devious',
  'challenge',
  'custom',
] as const satisfies Category[];

function recordText({ t }: Look, { games, wins }: Tally): string {
  return t('stats.record', { games, wins, rate: wins / games });
}

function categoryLines(look: Look, category: (typeof ORDER)[number], tally: Tally): Line[] {
  const { t } = look;
  const level = category === 'daily' ? 'normal' : rankedLevel(category);
  const par = level && PARS[level];
  const average = tally.guesses / tally.wins;
  const key = par ? (par.proven ? 'stats.beside' : 'stats.besideKnown') : 'stats.average';
  return [
    t('stats.category', { category: t(`category.${category}`), record: recordText(look, tally) }),
    tally.wins > 0 && t(key, { average, par: par?.guesses ?? 0 }),
  ];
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
  const { total, categories } = stats;
  const player = nameText(look, stats.player);
  if (total.games === 0) return { content: t('stats.none', { player }) };

  const alt = distributionText(look, stats);
  const write = (image?: string): Message => ({
    embeds: embedsOf({
      title: t('stats.title'),
      accent: 'aside',
      paragraphs: [
        [
          t('stats.player', { player, record: recordText(look, total) }),
          t('stats.streak', { ...stats.streaks }),
          stats.dailyStreaks.best > 0 && t('daily.streak', { ...stats.dailyStreaks }),
        ],
        ...ORDER.map((category) => {
          const tally = categories.get(category);
          return tally ? categoryLines(look, category, tally) : [];
        }),
        [!image && alt],
      ],
      image,
    }),
  });
  if (look.theme === 'text') return write();
  const name = 'guesses.png';
  const drawing = {
    kind: 'chart',
    wins: stats.distribution,
    losses: total.games - total.wins,
  } as const;
  return { ...write(name), picture: { name, drawing, alt }, fallback: write() };
}
