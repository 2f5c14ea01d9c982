import type { Channel } from '../../src/playground/discord/stand-in.js';
import { rankedNow, rememberBoards } from './boards.js';
import { HOUR, type Intent, type Model, REFUSED, type Rule, type Server, ZONES } from './model.js';
import { type Level, levelOf } from './rules.js';

function administer(change: (server: Server, intent: Intent, model: Model) => void): Rule {
  return (model, intent) => {
    if (!intent.moderator) return REFUSED;
    change(model.server(intent.server), intent, model);
    return {};
  };
}

/** A member's 25 latest ranked wins and losses in a server, each with what a void is marked on. */
function recentGames(model: Model, server: string, member: unknown) {
  const here = model.finished
    .filter(({ mode, rules }) => ['fair', 'solo', 'race'].includes(mode) && levelOf(rules))
    .filter((game) => game.server === server)
    .flatMap((game) =>
      game.results
        .filter(({ player, outcome }) => player === member && outcome !== 'void')
        .map((result) => ({ game, result, counts: result.points > 0 })),
    );
  const puzzles = model.puzzleResults
    .filter((result) => result.server === server && result.player === member)
    .map((result) => ({ game: result.game, result, counts: result.game.ending === 'won' }));
  return [...here, ...puzzles]
    .filter(({ game }) => Number(game.endedAt) >= model.now - 62 * 24 * HOUR)
    .sort((a, b) => Number(b.game.endedAt) - Number(a.game.endedAt) || b.game.id - a.game.id)
    .slice(0, 25);
}

const voidResult: Rule = (model, { moderator, server, fields: [, member, gameId, voided] }) => {
  const found = recentGames(model, server, member).find(({ game }) => game.id === Number(gameId));
  if (!moderator || !found?.counts) return REFUSED;
  rememberBoards(model, server, found.game.day);
  found.result.voided = voided === '1';
  return { says: found.result.voided ? /result is void/ : /Void this result/ };
};

export const SERVER_RULES: Record<string, Rule> = {
  '/server': administer((server, { options: { timezone, daily, hour } }, { now }) => {
    const { morning } = server;
    if (timezone) {
      server.hoursAhead = ZONES[timezone as keyof typeof ZONES];
      server.zoneSetAt = now;
    }
    if (hour !== undefined) Object.assign(morning, { hour, setAt: now });
    if (!daily) return;
    const channel = (daily as Channel).id;
    if (morning.channel === null) morning.turnedOnAt = now;
    Object.assign(morning, { channel, setAt: now, chosenAt: now });
    morning.channelsChosen.add(channel);
  }),
  'server-stop': administer(({ morning }, { fields: [, what] }) => {
    if (what === 'post') morning.channel = null;
  }),
  'server-pick': administer((server, { fields: [panel = '', field], value }) => {
    if (field === 'level') server.pickedLevels.set(panel, value as Level);
  }),
  'server-apply': administer((server, { fields: [panel = ''] }) => {
    server.level = server.pickedLevels.get(panel) ?? server.level;
    server.pickedLevels.delete(panel);
  }),
  'server-rank': administer(({ unranked }, { server, fields: [, , change], value = '' }, model) => {
    rememberBoards(model, server);
    if (change === 'back') unranked.delete(value);
    else unranked.add(value);
  }),
  'server-end-season': administer((server, { server: id, fields }, model) => {
    if (Number(fields[0]) !== server.season) return;
    const ended = `s${server.season++}`;
    server.seasons.push(...rankedNow(model, id).filter(({ period }) => period === ended));
  }),
  'server-void': voidResult,
};
