import type { Channel } from '../../src/playground/discord/stand-in.js';
import { type Intent, type Model, REFUSED, type Rule, type Server, ZONES } from './model.js';
import type { Level } from './rules.js';

function administer(change: (server: Server, intent: Intent, model: Model) => void): Rule {
  return (model, intent) => {
    if (!intent.moderator) return REFUSED;
    change(model.server(intent.server), intent, model);
    return {};
  };
}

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
  'server-rank': administer(({ unranked }, { fields: [, , change], value = '' }) => {
    if (change === 'back') unranked.delete(value);
    else unranked.add(value);
  }),
  'server-end-season': administer((server, { fields }) => {
    if (Number(fields[0]) !== server.season) return;
    server.leftOut.set(server.season++, new Set(server.unranked));
  }),
};
