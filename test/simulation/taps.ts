import type { Drafts, Game, Press } from './game.js';
import type { Intent, Model, Verdict } from './model.js';
import { pegNumbered } from './rules.js';

const OVERTAKEN_MS = 5000;
const TAPS_KEPT = 16;

export function isBlank({ held }: Drafts, row: string): boolean {
  return [...row].every((peg, slot) => peg === '0' || peg === held[slot]);
}

function edited(drafts: Drafts, { action, fields }: Press, { rules }: Game): Drafts {
  const { rows, current, held } = drafts;
  const [row = '', key = ''] = [rows[current], fields[2]];
  const withRow = (next: string): Drafts => ({ ...drafts, rows: rows.with(current, next) });
  if (action === 'submit') return drafts;
  if (action === 'peg') {
    const peg = pegNumbered(key);
    const isAllowed = Number(key) <= rules.colours && (rules.repeats || !row.includes(peg));
    return isAllowed ? withRow(row.replace('0', peg)) : drafts;
  }
  if (key === 'erase') {
    const last = [...row].findLastIndex((peg, slot) => peg !== '0' && peg !== held[slot]);
    return last < 0 ? drafts : withRow([...row].with(last, '0').join(''));
  }
  if (!isBlank(drafts, row) || rows.length === 1) return withRow(held);
  return { held, rows: rows.toSpliced(current, 1), current: 0 };
}

/**
 * A peg, Erase, Clear or Submit counts in the order of its id, and a Submit that overtook it is tried
 * again. Gives the verdict on the row that this plays or refuses, if any.
 */
export function press(
  model: Model,
  intent: Intent,
  game: Game,
  { recent, ...stored }: Drafts,
  interactionId: string,
): Verdict | undefined {
  const id = BigInt(interactionId);
  const isFresh = recent && Math.abs(model.now - recent.at) <= OVERTAKEN_MS;
  let { before, settled, taps } = isFresh ? recent : { before: stored, settled: 0n, taps: [] };
  if (id < settled) return undefined;
  if (intent.action === 'peg') model.forms.delete(intent.player);
  const { action, fields } = intent;
  taps = [...taps, { id, action, fields }].sort((a, b) => Number(a.id - b.id));
  const [oldest, ...rest] = taps;
  if (oldest && oldest.id !== id && taps.length > TAPS_KEPT) {
    [before, settled, taps] = [edited(before, oldest, game), oldest.id, rest];
  }
  let drafts = before;
  let played: Verdict | undefined;
  for (const tap of taps) {
    drafts = edited(drafts, tap, game);
    const row = drafts.rows[drafts.current] ?? '';
    const isDue = tap.action === 'submit' && tap.id >= id && !played;
    if (!isDue || Number(tap.fields[2]) !== game.moves.length || row.includes('0')) continue;
    const verdict = model.play(intent, game, row);
    if (verdict.refused && tap.id === id && model.mustWait(intent, game)) return verdict;
    if (verdict.refused) continue;
    const { rows, current, held } = drafts;
    const others = rows.filter((each, at) => at !== current && !isBlank(drafts, each));
    drafts = { held, rows: [...others, held], current: others.length };
    [played, before, settled] = [verdict, drafts, tap.id];
  }
  const kept = { at: model.now, before, settled, taps: taps.filter((tap) => tap.id > settled) };
  game.drafts.set(intent.player, { ...drafts, rows: [...drafts.rows], recent: kept });
  return played;
}
