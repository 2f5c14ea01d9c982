import { MODE_NAMES, MODES } from '../../engine/modes.js';
import { PARS } from '../../engine/par.js';
import type { Level } from '../../engine/rules.js';
import { LEVEL_NAMES } from '../../engine/rules.js';
import type { Category } from '../../engine/standing.js';
import type { Key } from '../../i18n/catalogues.js';
import type { Stats, Tally } from '../../play/rankings/outcomes.js';
import { embedsOf, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import type { Message } from '../kit/message.js';
import { nameText } from '../kit/text.js';
import { MODE_VIEWS } from '../modes/index.js';

interface Section {
  readonly category: Category;
  readonly name: Key;
  /** The level whose par it is set beside. */
  readonly level: Level | null;
}

const SECTIONS: readonly Section[] = [
  ...LEVEL_NAMES.map((level): Section => ({ category: level, name: `category.${level}`, level })),
  ...MODE_NAMES.flatMap((mode): Section[] => {
    const name = MODE_VIEWS[mode].statsName;
    return name ? [{ category: mode, name, level: MODES[mode].fixedLevel }] : [];
  }),
  { category: 'custom', name: 'category.custom', level: null },
];

function recordText({ t }: Look, { games, wins }: Tally): string {
  return t('stats.record', { games, wins, rate: wins / games });
}

function categoryLines(look: Look, { name, level }: Section, tally: Tally): Line[] {
  const { t } = look;

  const par = level && PARS[level];
  const average = tally.guesses / tally.wins;
  const key = par ? (par.proven ? 'stats.beside' : 'stats.besideKnown') : 'stats.average';
  return [
    t('stats.category', { category: t(name), record: recordText(look, tally) }),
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
        ...SECTIONS.map((section) => {
          const tally = categories.get(section.category);
          return tally ? categoryLines(look, section, tally) : [];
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
