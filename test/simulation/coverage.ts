import { MODE_NAMES } from '../../src/engine/modes.js';
import type { Game } from './game.js';
import { MISHAPS } from './mishaps.js';
import type { Intent, Model, Verdict } from './model.js';
import { hasDigits } from './rules.js';

/** What every run has to meet, however short. */
const REQUIRED: Record<string, readonly string[]> = {
  Moves: MODE_NAMES,
  Interactions: ['DM', 'group', 'channel', 'thread', 'server that lacks the bot'],
  'Rows played by': ['/guess', '/solo', '/daily', 'submit', 'typed', 'picked'],
  'Rows of digits played by': ['/guess'],
  Met: [
    ...['second tap', 'Try again', 'deletion', 'row in turns', "row in a DM's one message"],
    ...['rated race', 'unranking', 'void', '/solve as a hint'],
    'round that started by itself',
  ],
  'Up to date': [
    'board',
    'keypad',
    'card',
    'podium',
    'shrunk message',
    'morning post',
    'final table',
  ],
  Faults: [
    ...MISHAPS,
    'repeated event',
    'reordered burst',
    'any, on channelPost',
    'any, on channelEdit',
  ],
};
const UNSUMMED = ['Faults', 'Met'];

/** Counts of what a run met, by topic. */
export class Coverage {
  readonly #topics = new Map<string, Record<string, number>>();
  readonly #movesCounted = new WeakMap<Game, number>();

  add(topic: string, name: string, count = 1): void {
    const counts = this.of(topic);
    if (count > 0) counts[name] = (counts[name] ?? 0) + count;
    this.#topics.set(topic, counts);
  }

  of(topic: string): Record<string, number> {
    return this.#topics.get(topic) ?? {};
  }

  addVerdict({ action, server, fields }: Intent, { game, ignored, refused, live }: Verdict): void {
    this.add('Commands and controls', action);
    if (ignored) this.add('Met', 'second tap');
    if (ignored || refused) return;
    if (action === 'round-next' && live) this.add('Met', 'round started by a tap');
    if (action === 'erase') this.add('Met', 'deletion');
    if (action === 'server-rank' && fields[2] !== 'back') this.add('Met', 'unranking');
    if (action === 'server-void') this.add('Met', 'void');
    if (action === 'solve-as-hint') this.add('Met', '/solve as a hint');
    if (action === 'rows-as-hint') this.add('Met', 'own rows as a hint');
    if (action.endsWith('-rows') && game?.riddle?.grade === 'own')
      this.add('Met', 'riddle of own rows');
    if (action === 'retype' || action === 'repick') this.add('Met', 'Try again');
    if (!game) return;
    const counted = this.#movesCounted.get(game);
    this.#movesCounted.set(game, game.moves.length);
    if (counted === undefined) this.add('Games', game.mode);
    if (game.moves.length <= (counted ?? 0)) return;
    this.add('Moves', game.mode);
    this.add('Rows played by', action);
    if (hasDigits(game.rules)) this.add('Rows of digits played by', action);
    if (game.takesTurns) this.add('Met', 'row in turns');
    if (game.channel && server === 'dm' && action !== '/guess') {
      this.add('Met', "row in a DM's one message");
    }
  }

  addEndings({ games, finished, tournaments }: Model, capped: number): void {
    for (const { ending } of tournaments) this.add('Tournaments', ending ?? 'open');
    for (const { ending } of games.values()) this.add('Endings', ending ?? 'open');
    const results = finished.flatMap((game) => game.results);
    this.add('Met', 'result with a hint', results.filter(({ hinted }) => hinted).length);
    this.add('Met', 'result over the daily cap', capped);
    this.add('Met', 'day', new Set(finished.map(({ day }) => day)).size);
  }

  missing(): string[] {
    return Object.entries(REQUIRED).flatMap(([topic, names]) =>
      names.filter((name) => !this.of(topic)[name]).map((name) => `${topic}: ${name}`),
    );
  }

  toString(): string {
    const line = ([topic, counts]: [string, Record<string, number>]): string => {
      const parts = Object.entries(counts).sort(([a], [b]) => a.localeCompare(b));
      const total = parts.reduce((sum, [, count]) => sum + count, 0);
      const sum = UNSUMMED.includes(topic) ? '' : ` (${total})`;
      return `${topic}${sum}: ${parts.map(([name, count]) => `${name}: ${count}`).join(', ')}`;
    };
    return [...this.#topics].map(line).join('\n');
  }
}
