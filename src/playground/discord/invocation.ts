import { ChannelType, ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import type { Channel, Role, User } from './cast.js';
import { channelJson, resolvedJson, roleJson } from './events.js';
import type { Command, Definition } from './shapes.js';

export type OptionValue = string | number | boolean | User | Channel | Role;
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

/** The command and any subcommands that a name such as `guess` or `admin reset` stands for. */
export function findCommand(commands: readonly Command[], name: string): Definition[] {
  const path: Definition[] = [];
  let candidates: readonly Definition[] = commands;
  for (const word of name.split(' ')) {
    const found = candidates.find((candidate) => candidate.name === word);
    if (!found) throw new Error(`There is no command /${name} here.`);
    path.push(found);
    candidates = (found.options ?? []).filter(({ type = 0 }) => type <= Type.SubcommandGroup);
  }
  if (candidates.length > 0) throw new Error(`/${name} needs a subcommand.`);
  return path;
}

function outside(size: number, least = -Infinity, most = Infinity): string | undefined {
  if (size < least) return `at least ${least}`;
  return size > most ? `at most ${most}` : undefined;
}

const isRole = (value: unknown): value is Role => 'mentionable' in Object(value);
const isChannel = (value: unknown): value is Channel => 'guildId' in Object(value);
const isUser = (value: unknown): value is User =>
  typeof value === 'object' && !isRole(value) && !isChannel(value);

function fitsChannel({ channel_types: types }: Definition, value: OptionValue): boolean {
  if (!isChannel(value)) return false;
  return types?.includes(value.parentId ? ChannelType.PublicThread : ChannelType.GuildText) ?? true;
}

function resolvedOf(values: readonly unknown[], channel: Channel): object | undefined {
  const byId = <T extends { id: string }>(named: T[], json: (each: T) => object): unknown =>
    named.length > 0 ? Object.fromEntries(named.map((each) => [each.id, json(each)])) : undefined;
  if (!values.some((value) => typeof value === 'object')) return undefined;
  return {
    ...resolvedJson(values.filter(isUser), channel),
    channels: byId(values.filter(isChannel), channelJson),
    roles: byId(values.filter(isRole), roleJson),
  };
}

/** What the value would have to be, where Discord's client would not send it. */
function expectation(option: Definition, value: OptionValue): string | undefined {
  const { type, choices } = option;
  if (choices && !choices.some((choice) => choice.value === value)) {
    return `one of ${choices.map((choice) => choice.value).join(', ')}`;
  }
  if (type === Type.Boolean) return typeof value === 'boolean' ? undefined : 'true or false';
  if (type === Type.User) return isUser(value) ? undefined : 'a member';
  if (type === Type.Role) return isRole(value) ? undefined : 'a role';
  if (type === Type.Channel) return fitsChannel(option, value) ? undefined : 'a fitting channel';
  if (type === Type.String) {
    if (typeof value !== 'string') return 'text';
    const bound = outside(value.length, option.min_length, option.max_length ?? 6000);
    return bound && `${bound} characters long`;
  }
  if (type !== Type.Integer && type !== Type.Number) return 'of a type that the stand-in has';
  if (typeof value !== 'number' || !Number.isFinite(value)) return 'a number';
  if (type === Type.Integer && !Number.isInteger(value)) return 'a whole number';
  return outside(value, option.min_value, option.max_value);
}

function optionsJson(command: Definition, values: OptionValues, focused?: string): object[] {
  const options = command.options ?? [];
  const missing = options.find(({ name, required }) => required && values[name] === undefined);
  if (missing && !focused) throw new Error(`The option "${missing.name}" is required.`);
  return Object.entries(values).flatMap(([name, value]): object[] => {
    const option = options.find((candidate) => candidate.name === name);
    if (!option) throw new Error(`/${command.name} has no option "${name}".`);
    if (value === undefined) return [];
    if (name === focused) {
      if (!option.autocomplete) throw new Error(`The option "${name}" has no autocomplete.`);
      return [{ name, type: option.type, value: String(value), focused: true }];
    }
    const expected = expectation(option, value);
    if (expected) throw new Error(`The option "${name}" must be ${expected}.`);
    return [{ name, type: option.type, value: typeof value === 'object' ? value.id : value }];
  });
}

/** The `data` of a command or autocomplete. Throws on what the definition does not allow. */
export function invocationJson(
  path: readonly Definition[],
  values: OptionValues,
  channel: Channel,
  focused?: string,
): object {
  const [command, ...subcommands] = path as [Command, ...Definition[]];
  const options = subcommands.reduceRight(
    (inner, { name, type }): object[] => [{ name, type, options: inner }],
    optionsJson(path.at(-1) ?? command, values, focused),
  );

  return {
    id: command.id,
    type: command.type,
    name: command.name,
    guild_id: command.guild_id,
    options: options.length > 0 ? options : undefined,
    resolved: resolvedOf(Object.values(values), channel),
  };
}
