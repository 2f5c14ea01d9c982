import { InteractionContextType, PermissionFlagsBits } from 'discord-api-types/v10';
import { showPrivately, toChannel, unlessRefused, update } from '../src/bot/answers.js';
import { type Command, described, slashCommand } from '../src/bot/command.js';
import { textOption } from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import type { ServerDefaults } from '../src/engine/settings.js';
import { searchTimeZones } from '../src/engine/time-zones.js';
import type { Refusal } from '../src/play/outcomes/refusal.js';
import type { ServerState } from '../src/play/outcomes/server.js';
import {
  applyDefaults,
  endSeason,
  rankAgain,
  setTimeZone,
  showServer,
  unrank,
} from '../src/play/server.js';
import { makeId } from '../src/views/ids/custom-ids.js';
import { confirmation } from '../src/views/kit/controls.js';
import {
  rankedMessage,
  seasonEndMessage,
  serverMessage,
  withDefault,
} from '../src/views/screens/server.js';
import type { SettingsState } from '../src/views/screens/settings.js';

function panel(
  request: Request,
  outcome: ServerState | Refusal,
  state: SettingsState,
  preview?: ServerDefaults,
): Reply {
  return unlessRefused(request, outcome, (current) => {
    const draft = preview ?? current.settings;
    return showPrivately(
      request,
      serverMessage(request.own, request.serverLook(draft), current, draft, state),
    );
  });
}

function ranked(request: Request, outcome: ServerState | Refusal, page = 0): Reply {
  return unlessRefused(request, outcome, (current) =>
    update(rankedMessage(request.own, current, page)),
  );
}

export const server: Command = {
  definition: slashCommand('server')
    .setContexts(InteractionContextType.Guild)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addStringOption((option) =>
      described(option, 'timezone', 'option.timezone').setAutocomplete(true),
    ),

  run(request) {
    const zone = textOption(request, 'timezone');
    return zone === undefined
      ? panel(request, showServer(request.context), 'saved')
      : panel(request, setTimeZone(request.context, zone), 'applied');
  },

  suggest: (_request, typed) => searchTimeZones(typed),

  actions: {
    server: (request) => panel(request, showServer(request.context), 'saved'),

    'server-setting': (request, draft, field) =>
      panel(
        request,
        showServer(request.context),
        'preview',
        withDefault(draft, field, request.values[0]),
      ),

    'apply-server': (request, draft) =>
      panel(request, applyDefaults(request.context, draft), 'applied'),

    'ask-season': (request) =>
      unlessRefused(request, showServer(request.context), ({ settings: { season } }) => {
        const { t } = request.own;
        const id = makeId('end-season', season);
        return update(
          confirmation(request.own, t('confirm.season', { season }), t('button.newSeason'), id),
        );
      }),

    'end-season': (request, season) =>
      unlessRefused(request, endSeason(request.context, season), (ended) =>
        update(
          { content: request.own.t('settings.applied') },
          toChannel(seasonEndMessage(request.shared, ended)),
        ),
      ),

    ranked: (request, page) => ranked(request, showServer(request.context), page),

    unrank: (request) => ranked(request, unrank(request.context, request.people)),

    'rank-again': (request) => ranked(request, rankAgain(request.context, request.values)),
  },
};
