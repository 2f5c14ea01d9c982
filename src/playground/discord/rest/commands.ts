import { isDeepStrictEqual } from 'node:util';
import { BOT } from '../cast.js';
import { checkCommands } from '../checks/commands.js';
import { USER_INSTALL } from '../installs.js';
import { type Command, isEntryPoint } from '../shapes.js';
import { GLOBAL, type World } from '../world.js';
import { type Answer, Rejection, rejectAny } from './errors.js';
import type { Call, Route } from './route.js';

const PATH = /^(GET|PUT) \/applications\/(?<app>\d+)(\/guilds\/(?<guild>\d+))?\/commands$/;

const ENTRY_POINT = {
  type: 4,
  name: 'launch',
  description: 'Launch an activity',
  handler: 2,
  contexts: [0, 1, 2],
  id: '',
  version: '',
};

function withoutEqualTranslations(command: Command): Command {
  function drop(this: Record<string, unknown>, key: string, value: unknown): unknown {
    if (!key.endsWith('_localizations') || !value) return value;
    const usual = this[key.replace('_localizations', '')];
    const kept = Object.entries(value).filter(([, wording]) => wording !== usual);
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  }
  return JSON.parse(JSON.stringify(command, drop));
}

function without<T>(value: T, drop: (key: string, inner: unknown) => boolean): T {
  return JSON.parse(JSON.stringify(value, (key, inner) => (drop(key, inner) ? undefined : inner)));
}

/** Discord does not give back what equals its default. */
function isDefault(key: string, value: unknown): boolean {
  if (key === 'options' || key === 'choices') return !(value as unknown[] | null)?.length;
  return value === null || (value === false && (key === 'required' || key === 'autocomplete'));
}

function register(world: World, sent: Command, guildId: string | undefined): Command {
  const earlier = world.commands.get(guildId ?? GLOBAL)?.find(({ name }) => name === sent.name);
  const scope = guildId
    ? { guild_id: guildId }
    : { dm_permission: true, contexts: null, integration_types: [0] };
  const command = {
    type: 1,
    application_id: BOT.id,
    default_member_permissions: null,
    name_localizations: null,
    description_localizations: null,
    nsfw: false,
    ...scope,
    ...without(
      world.settings.dropsEqualTranslations ? withoutEqualTranslations(sent) : sent,
      (key, value) =>
        isDefault(key, value) || (!!guildId && (key === 'contexts' || key === 'integration_types')),
    ),
    id: earlier?.id ?? world.nextId(),
    version: earlier?.version ?? '',
  };
  return isDeepStrictEqual(command, earlier) ? command : { ...command, version: world.nextId() };
}

function answer(world: World, { method, params: { guild }, query, json }: Call): Answer {
  if (guild && !world.guildIds.has(guild)) throw new Rejection(50001);
  if (method === 'PUT') {
    rejectAny(checkCommands(json));
    const needsUsers = (json as Command[]).filter((c) =>
      c.integration_types?.includes(USER_INSTALL),
    );
    if (!world.settings.userInstalls) {
      rejectAny(needsUsers.map(({ name }) => `${name}: the application allows no user installs`));
    }
    const hasEntryPoint = world.commands.get(guild ?? GLOBAL)?.some(isEntryPoint);
    if (hasEntryPoint && !(json as Command[]).some(isEntryPoint)) {
      throw new Rejection(50240, ['the Entry Point command is missing']);
    }
    const commands = (json as Command[]).map((command) => register(world, command, guild));
    world.commands.set(guild ?? GLOBAL, commands);
  }
  const commands = world.commands.get(guild ?? GLOBAL) ?? [];
  const whole = method === 'PUT' || /^(true|1)$/i.test(query.get('with_localizations') ?? '');
  return {
    status: 200,
    body: whole ? commands : without(commands, (key) => key.endsWith('_localizations')),
  };
}

/** Discord makes the Entry Point command itself when Activities are switched on. */
export function addEntryPoint(world: World): void {
  world.commands.set(GLOBAL, [register(world, ENTRY_POINT, undefined)]);
}

export function commandRoutes(world: World): Route[] {
  return [{ name: 'commands', pattern: PATH, answer: (call) => answer(world, call) }];
}
