import type { Game } from './game.js';
import { type Intent, type Model, REFUSED, type Rule } from './model.js';
import { LEVELS, type Level, levelOf } from './rules.js';

export function soloOf(model: Model, asker: Pick<Intent, 'player' | 'server'>): Game | undefined {
  const game = model.solos.get(`${asker.player} ${asker.server}`);
  return game?.ending ? undefined : game;
}

function begin(model: Model, intent: Intent, level: unknown): Game {
  const rules = LEVELS[(level as Level) || model.server(intent.server).level];
  const game = model.begin(intent, 'solo', rules);
  model.solos.set(`${intent.player} ${intent.server}`, game);
  return game;
}

export const solo: Rule = (model, intent) => {
  const level = intent.options.level ?? intent.fields[0];
  const open = soloOf(model, intent);
  if (open && level && level !== levelOf(open.rules)) return { game: open, says: /Give it up/ };
  const game = open ?? begin(model, intent, level);
  return intent.value === undefined ? { game, live: true } : model.play(intent, game, intent.value);
};

export const SOLO_RULES: Record<string, Rule> = {
  '/solo': solo,
  solo,
  'solo-replace'(model, intent) {
    const ended = soloOf(model, intent);
    if (ended?.id !== Number(intent.fields[0])) return REFUSED;
    model.finish(ended, 'given-up', intent.player);
    return { ended, game: begin(model, intent, intent.fields[1]), live: true };
  },
};
