import { ApplicationFormPartialSchema } from 'discord-api-spec/zod';
import { ApplicationFlags } from 'discord-api-types/v10';
import { BOT, MEMBER_PERMISSIONS } from '../cast.js';
import { checkSchema } from '../checks/schema.js';
import { userJson } from '../events.js';
import type { World } from '../world.js';
import { type Answer, rejectAny } from './errors.js';
import type { Call, Route } from './route.js';

function listGuilds({ guildIds, settings }: World, { query }: Call): Answer {
  const limit = Number(query.get('limit') ?? 200);
  const [after, before] = [query.get('after') ?? '0', query.get('before')];
  if (!(limit >= 1 && limit <= 200)) rejectAny(['limit: must be 1 to 200']);
  if (!/^\d+$/.test(after + (before ?? ''))) rejectAny(['after and before must be ids']);
  const ids = [...guildIds]
    .map(BigInt)
    .filter((id) => id > BigInt(after) && (!before || id < BigInt(before)))
    .sort((a, b) => (a < b ? -1 : 1));
  const size = Math.min(limit, settings.guildsAPage);
  const body = (before ? ids.slice(-size) : ids.slice(0, size)).map((id) => ({
    id: String(id),
    name: 'Playground',
    icon: null,
    owner: false,
    permissions: String(MEMBER_PERMISSIONS),
    features: [],
  }));
  return { status: 200, body };
}

function permissionsAsText(key: string, value: unknown): unknown {
  return key === 'permissions' ? String(value) : value;
}

export function applicationRoutes(world: World): Route[] {
  const { settings, gateway } = world;
  const connection = (): unknown => ({
    url: gateway.url,
    shards: settings.shards,
    session_start_limit: {
      total: 1000,
      remaining: gateway.identifiesLeft,
      reset_after: settings.identifiesResetMs,
      max_concurrency: settings.maxConcurrency,
    },
  });
  const application = {
    id: BOT.id,
    name: BOT.name,
    icon: null,
    description: '',
    bot: userJson(BOT),
    bot_public: true,
    bot_require_code_grant: false,
    flags: settings.activities ? ApplicationFlags.Embedded : 0,
    privacy_policy_url: settings.privacyUrl,
    terms_of_service_url: settings.termsUrl,
    integration_types_config: settings.userInstalls ? { 0: {}, 1: {} } : { 0: {} },
  };
  const current = (): Answer => ({
    status: 200,
    body: { ...application, approximate_guild_count: world.guildIds.size },
  });
  return [
    {
      name: 'gateway',
      pattern: /^GET \/gateway\/bot$/,
      answer: () => ({ status: 200, body: connection() }),
    },
    {
      name: 'application',
      pattern: /^GET (\/oauth2)?\/applications\/@me$/,
      answer: current,
    },
    {
      name: 'application',
      pattern: /^PATCH \/applications\/@me$/,
      answer({ json }) {
        rejectAny(checkSchema(ApplicationFormPartialSchema, json));
        // Each field that is sent is replaced whole, so a kind of install that is left out is lost.
        Object.assign(application, JSON.parse(JSON.stringify(json), permissionsAsText));
        return current();
      },
    },
    {
      name: 'application',
      pattern: /^GET \/users\/@me$/,
      answer: () => ({ status: 200, body: application.bot }),
    },
    {
      name: 'guilds',
      pattern: /^GET \/users\/@me\/guilds$/,
      answer: (call) => listGuilds(world, call),
    },
  ];
}
