import {
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { showPrivately, toChannel, unlessRefused, update } from '../src/bot/answers.js';
import { type Command, described, slashCommand } from '../src/bot/command.js';
import {
  channelOption,
  chosenNumber,
  numberOption,
  roleOption,
  textOption,
} from '../src/bot/options.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import { LAST_HOUR } from '../src/engine/morning.js';
import type { Picked } from '../src/engine/picks.js';
import type { ServerSettings } from '../src/engine/settings.js';
import type { PostChanges } from '../src/play/morning/settings.js';
import { showPost } from '../src/play/morning/settings.js';
import type { PanelState } from '../src/play/outcomes/panel.js';
import { isRefusal, type Refusal } from '../src/play/outcomes/refusal.js';
import type { MemberGame, RankedMembers } from '../src/play/outcomes/server.js';
import { applyPanel, previewPanel } from '../src/play/panels.js';
import { rankPlayers, showMembers, unrankMembers } from '../src/play/rankings/members.js';
import { showMemberGame, showMemberGames, voidResult } from '../src/play/rankings/moderation.js';
import {
  askToEndSeason,
  configureServer,
  endSeason,
  notAdmin,
  serverPanel,
  suggestTimeZones,
} from '../src/play/server.js';
import type { Message } from '../src/views/kit/message.js';
import { languagePageOf } from '../src/views/screens/language-menu.js';
import { memberGameMessage, memberGamesMessage } from '../src/views/screens/member-games.js';
import { stopQuestion } from '../src/views/screens/morning-settings.js';
import { withServerPick } from '../src/views/screens/picks.js';
import type { ServerExtras } from '../src/views/screens/server.js';
import {
  rankedMessage,
  seasonEndMessage,
  seasonQuestion,
  serverMessage,
} from '../src/views/screens/server.js';

type State = PanelState<ServerSettings>;

const chosen = (request: Request, field: string): Picked => [field, request.values[0] ?? ''];

function preview({ context }: Request, id: string, picks: Picked[] = []): State | Refusal {
  const panel = serverPanel(context, id, withServerPick);
  return isRefusal(panel) ? panel : previewPanel(context, panel, picks);
}

function apply({ context }: Request, id: string): State | Refusal {
  const panel = serverPanel(context, id, withServerPick);
  return isRefusal(panel) ? panel : applyPanel(context, panel);
}

function panelMessage(request: Request, state: State, extras?: ServerExtras): Message {
  const post = showPost(request.context);
  const sample = request.serverLook(state.draft);
  return serverMessage(request.own, sample, state, post, request.webhook.applicationId, extras);
}

function show(request: Request, outcome: State | Refusal, extras?: ServerExtras): Reply {
  return unlessRefused(request, outcome, (state) =>
    showPrivately(request, panelMessage(request, state, extras)),
  );
}

function pick(request: Request, id: string, field: string): Reply {
  const page = languagePageOf(request.values[0]);
  if (page === undefined) return show(request, preview(request, id, [chosen(request, field)]));
  return unlessRefused(request, preview(request, id), (state) =>
    update(panelMessage(request, state, { languagePage: page })),
  );
}

/** Saves at once what the panel has no menu for, and shows the panel. */
function configure(
  request: Request,
  id: string,
  post: Omit<PostChanges, 'locale'>,
  zone?: string,
): Reply {
  const { t } = request.own;
  const locale = request.serverLook({ ...request.settings.server, language: null }).t.language;
  const outcome = configureServer(request.context, zone, { ...post, locale });
  const news = [
    zone !== undefined && t('server.zoneSet'),
    Object.values(post).some((value) => value !== undefined) && t('morning.changed'),
  ];
  return unlessRefused(request, outcome, (warnings) =>
    show(request, preview(request, id), { news, warnings }),
  );
}

function askSeason(request: Request, id: string): Reply {
  return unlessRefused(request, askToEndSeason(request.context), (question) =>
    update(seasonQuestion(request.own, id, question)),
  );
}

function newSeason(request: Request, season: number, id: string): Reply {
  return unlessRefused(request, endSeason(request.context, season), (ended) =>
    unlessRefused(request, preview(request, id), (state) =>
      update(panelMessage(request, state), toChannel(seasonEndMessage(request.shared, ended))),
    ),
  );
}

function members(request: Request, id: string, outcome: RankedMembers | Refusal): Reply {
  return unlessRefused(request, outcome, (listed) =>
    update(rankedMessage(request.own, id, listed)),
  );
}

function games(request: Request, id: string, playerId: string, page: number): Reply {
  return unlessRefused(request, showMemberGames(request.context, playerId, page), (listed) =>
    update(memberGamesMessage(request.own, id, listed)),
  );
}

function game(request: Request, id: string, outcome: MemberGame | Refusal): Reply {
  return unlessRefused(request, outcome, (shown) =>
    update(memberGameMessage(request.own, id, shown)),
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
    .addRoleOption((option) => described(option, 'ping', 'option.ping')),

  run(request) {
    const id = request.context.interactionId;
    if (Object.keys(request.options).length === 0) return show(request, preview(request, id));
    const post = {
      channel: channelOption(request, 'daily'),
      hour: numberOption(request, 'hour'),
      role: roleOption(request, 'ping'),
    };
    return configure(request, id, post, textOption(request, 'timezone'));
  },

  suggest: (request, typed) => suggestTimeZones(request.context, typed),

  actions: {
    'server-view': (request, id) => show(request, preview(request, id)),

    'server-pick': pick,

    'server-apply': (request, id) => show(request, apply(request, id)),

    'server-ask-stop': (request, id, what) =>
      unlessRefused(request, notAdmin(request.context), () =>
        update(stopQuestion(request.own, id, what)),
      ),

    'server-stop': (request, id, what) =>
      configure(request, id, what === 'post' ? { channel: null } : { role: null }),

    'server-ask-season': askSeason,

    'server-end-season': newSeason,

    'server-ranked': (request, id, page) =>
      members(request, id, showMembers(request.context, page)),

    'server-member': (request, id) => games(request, id, request.values[0] ?? '', 0),

    'server-games': games,

    'server-game': (request, id, playerId) =>
      game(request, id, showMemberGame(request.context, playerId, chosenNumber(request))),

    'server-void': (request, id, playerId, gameId, voided) =>
      game(request, id, voidResult(request.context, playerId, gameId, voided)),

    'server-rank': (request, id, page, change) =>
      members(
        request,
        id,
        change === 'member-off'
          ? unrankMembers(request.context, request.people, page)
          : rankPlayers(request.context, request.values, change === 'back', page),
      ),
  },
};
