import { REST } from 'discord.js';
import {
  type APIApplication,
  ApplicationIntegrationType,
  type RESTGetAPICurrentUserGuildsResult,
  Routes,
} from 'discord-api-types/v10';
import { explainDiscordFault, isTokenRefused, RefusedTokenError } from './faults.js';
import { sendRequest } from './http.js';
import { reportingWaits, type WaitListener } from './rate-limits.js';

export interface Access {
  readonly token: string;
  /** The address of Discord's API, up to and including `/api`. */
  readonly apiUrl: string;
}

export interface Application {
  readonly id: string;
  readonly name: string;
  /**
   * Whether it has an Interactions Endpoint URL. Discord then sends no interaction to the gateway.
   */
  readonly hasEndpoint: boolean;
  /** Whether people may add it to their own accounts, as set in the Developer Portal. */
  readonly allowsUserInstalls: boolean;
  /** How many servers the bot was in when Discord last counted, which may be out of date. */
  readonly serverCount: number;
  /** Addresses from the Developer Portal, where the operator has given them. */
  readonly privacyUrl: string | null;
  readonly termsUrl: string | null;
  readonly rest: REST;
}

export const ENDPOINT_ADVICE =
  'Discord sends this bot nothing while it has an Interactions Endpoint URL. Clear that in the Developer Portal, under General Information.';

const SERVERS_A_PAGE = 200;

export function createRest({ token, apiUrl }: Access, onWait?: WaitListener): REST {
  const rejectOnRateLimit = onWait ? reportingWaits(onWait) : null;
  return new REST({ api: apiUrl, makeRequest: sendRequest, rejectOnRateLimit }).setToken(token);
}

/** The application that the token belongs to. Rejects with a `DiscordOperatorError`. */
export async function fetchApplication(
  access: Access,
  onWait?: WaitListener,
): Promise<Application> {
  const rest = createRest(access, onWait);
  try {
    const found = (await rest.get(Routes.currentApplication())) as APIApplication;
    if (typeof found.id !== 'string') throw new Error("the answer is not Discord's");
    const hasEndpoint = Boolean(found.interactions_endpoint_url);
    const installs = found.integration_types_config ?? {};
    const allowsUserInstalls = ApplicationIntegrationType.UserInstall in installs;
    return {
      id: found.id,
      name: found.name,
      hasEndpoint,
      allowsUserInstalls,
      serverCount: found.approximate_guild_count ?? 0,
      privacyUrl: found.privacy_policy_url || null,
      termsUrl: found.terms_of_service_url || null,
      rest,
    };
  } catch (error) {
    if (isTokenRefused(error)) throw new RefusedTokenError(access.token);
    throw explainDiscordFault(error, access.apiUrl);
  }
}

/** Makes the Add App button ask a server for the scopes and permissions of this invite link. */
export async function setServerInstall({ rest }: Application, invite: string): Promise<void> {
  const asked = new URL(invite).searchParams;
  const [scopes, permissions] = [asked.get('scope')?.split(' '), asked.get('permissions')];
  const { GuildInstall } = ApplicationIntegrationType;
  const before = (await rest.get(Routes.currentApplication())) as APIApplication;
  // A kind of install that is left out may be switched off, so the others are sent as they were.
  const installs = {
    ...before.integration_types_config,
    [GuildInstall]: { oauth2_install_params: { scopes, permissions } },
  };
  // Discord gives permissions as text, and its specification takes them as numbers.
  const integration_types_config = JSON.parse(JSON.stringify(installs), (key, value) =>
    key === 'permissions' ? Number(value) : value,
  );
  const after = (await rest.patch(Routes.currentApplication(), {
    body: { integration_types_config },
  })) as APIApplication;
  const kept = after.integration_types_config?.[GuildInstall]?.oauth2_install_params;
  if (kept?.permissions !== permissions) throw new Error('the settings came back unchanged');
}

/** The link by which a user installs the bot, or what keeps them from it. */
export function userInstallNews(application: Application, serverId: string | null): string {
  if (serverId) return 'For play in group DMs and other servers, remove DISCORD_GUILD_ID.';
  return application.allowsUserInstalls
    ? `Add the bot to your account, to play anywhere: https://discord.com/oauth2/authorize?client_id=${application.id}&scope=applications.commands&integration_type=1`
    : 'For play in group DMs and other servers, tick User Install in the Developer Portal, under Installation, and start the bot again.';
}

/** Every server that the bot is in. Rejects rather than give a part of the list. */
export async function fetchServerIds({ rest }: Application): Promise<string[]> {
  const ids: string[] = [];
  for (;;) {
    const after = ids.at(-1);
    const query = new URLSearchParams({ limit: String(SERVERS_A_PAGE), ...(after && { after }) });
    const page = (await rest.get(Routes.userGuilds(), {
      query,
    })) as RESTGetAPICurrentUserGuildsResult;
    if (!Array.isArray(page) || page.some(({ id }) => typeof id !== 'string' || id === after)) {
      throw new Error('the answer is not the next page of servers');
    }
    ids.push(...page.map(({ id }) => id));
    // Only an empty page ends the list, since more may follow a short one (discord-api-docs 5886).
    if (page.length === 0) return ids;
  }
}
