import {
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { unlessRefused, update } from '../src/bot/answers.js';
import { type Command, choices, described, slashCommand } from '../src/bot/command.js';
import {
  channelOption,
  choiceOption,
  flagOption,
  numberOption,
  roleOption,
  textOption,
} from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { LAST_HOUR } from '../src/engine/morning.js';
import { WEEKDAYS } from '../src/engine/night.js';
import { notAdmin } from '../src/play/permissions.js';
import {
  configureServer,
  type ServerChanges,
  showSchedule,
  suggestTimeZones,
} from '../src/play/server.js';
import { stopQuestion } from '../src/views/screens/morning-settings.js';
import { stopNightQuestion } from '../src/views/screens/night-settings.js';
import type { ServerPage } from '../src/views/screens/server-page.js';
import { pageActions, showPage } from './server-pages.js';
import { rankingsActions } from './server-rankings.js';

const anyGiven = (options: object = {}): boolean =>
  Object.values(options).some((value) => value !== undefined);

function pageFor({ champion, night, post }: ServerChanges): ServerPage | null {
  if (champion !== undefined) return 'champion';
  return anyGiven(night) ? 'night' : anyGiven(post) ? 'morning' : null;
}

/** Saves changes at once, without waiting for Apply, and shows the page that they belong to. */
function configure(request: Request, id: string, changes: ServerChanges): Reply {
  const { t } = request.own;
  const locale = request.serverLook({ ...request.settings.server, language: null }).t.language;
  const page = pageFor(changes);
  // A page has its own name as its title, so only a change to another page is named.
  const news = [
    (page === 'morning' || page === 'night') && t('settings.applied'),
    changes.zone !== undefined && t('server.zoneSet'),
    page !== 'morning' && anyGiven(changes.post) && t('morning.changed'),
    page !== 'night' && anyGiven(changes.night) && t('night.changed'),
  ];
  return unlessRefused(request, configureServer(request.context, changes, locale), (warnings) =>
    showPage(request, id, page, { news, warnings }),
  );
}

export const server: Command = {
  definition: slashCommand('server')
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addStringOption((option) =>
      described(option, 'timezone', 'option.timezone').setAutocomplete(true),
    )
    .addChannelOption((option) =>
      described(option, 'daily', 'option.daily').addChannelTypes(
        ChannelType.GuildText,
        ChannelType.GuildAnnouncement,
      ),
    )
    .addIntegerOption((option) =>
      described(option, 'hour', 'option.hour').setMinValue(0).setMaxValue(LAST_HOUR),
    )
    .addRoleOption((option) => described(option, 'ping', 'option.ping'))
    .addStringOption((option) =>
      described(option, 'night', 'option.night').addChoices(
        choices(WEEKDAYS, (day) => `choice.${day}`),
      ),
    )
    .addIntegerOption((option) =>
      described(option, 'night-hour', 'option.nightHour').setMinValue(0).setMaxValue(LAST_HOUR),
    )
    .addBooleanOption((option) => described(option, 'champion', 'option.champion')),

  run(request) {
    const id = request.context.interactionId;
    if (!anyGiven(request.options)) return showPage(request, id, null);
    return configure(request, id, {
      zone: textOption(request, 'timezone'),
      post: {
        channel: channelOption(request, 'daily'),
        hour: numberOption(request, 'hour'),
        role: roleOption(request, 'ping'),
      },
      night: {
        weekday: choiceOption(request, 'night', WEEKDAYS),
        hour: numberOption(request, 'night-hour'),
      },
      champion: flagOption(request, 'champion'),
    });
  },

  suggest: (request, typed) => suggestTimeZones(request.context, typed),

  actions: {
    ...pageActions,
    ...rankingsActions,

    'server-ask-stop': (request, id, what) =>
      unlessRefused(request, showSchedule(request.context), (schedule) =>
        update(stopQuestion(request.own, id, what, schedule)),
      ),

    'server-stop': (request, id, what) =>
      configure(request, id, { post: what === 'post' ? { channel: null } : { role: null } }),

    'server-ask-stop-night': (request, id) =>
      unlessRefused(request, notAdmin(request.context), () =>
        update(stopNightQuestion(request.own, id)),
      ),

    'server-stop-night': (request, id) => configure(request, id, { night: { weekday: null } }),
  },
};
