import { showPrivately, unlessRefused } from '../src/bot/answers.js';
import type { Handlers } from '../src/bot/command.js';
import type { Reply } from '../src/bot/reply.js';
import type { Request } from '../src/bot/request.js';
import type { Picked } from '../src/engine/picks.js';
import type { ServerSettings } from '../src/engine/settings.js';
import type { PanelState } from '../src/play/outcomes/panel.js';
import { isRefusal, type Refusal } from '../src/play/outcomes/refusal.js';
import { applyPanel, previewPanel } from '../src/play/panels.js';
import { serverPanel, showSchedule } from '../src/play/server.js';
import { championPage } from '../src/views/screens/champion-settings.js';
import { languagePageOf } from '../src/views/screens/language-menu.js';
import { morningPage } from '../src/views/screens/morning-settings.js';
import { nightPage } from '../src/views/screens/night-settings.js';
import { withServerPick } from '../src/views/screens/picks.js';
import { serverMessage } from '../src/views/screens/server.js';
import type { PageExtras, ServerPage } from '../src/views/screens/server-page.js';

const PAGES = { morning: morningPage, night: nightPage, champion: championPage };

type State = PanelState<ServerSettings>;

function preview({ context }: Request, id: string, picks: Picked[] = []): State | Refusal {
  const panel = serverPanel(context, id, withServerPick);
  return isRefusal(panel) ? panel : previewPanel(context, panel, picks);
}

function apply({ context }: Request, id: string): State | Refusal {
  const panel = serverPanel(context, id, withServerPick);
  return isRefusal(panel) ? panel : applyPanel(context, panel);
}

function showFirstPage(
  request: Request,
  outcome: State | Refusal,
  extras: PageExtras = {},
  languagePage?: number,
): Reply {
  return unlessRefused(request, outcome, (state) =>
    unlessRefused(request, showSchedule(request.context), (schedule) => {
      const frame = { ...extras, panel: state.id, applicationId: request.webhook.applicationId };
      const sample = request.serverLook(state.draft);
      const message = serverMessage(request.own, frame, schedule, { state, sample, languagePage });
      return showPrivately(request, message);
    }),
  );
}

/** Shows a page of `/server`. Null is the first, from which the others open. */
export function showPage(
  request: Request,
  panel: string,
  page: ServerPage | null,
  extras: PageExtras = {},
): Reply {
  if (page === null) return showFirstPage(request, preview(request, panel), extras);
  const frame = { ...extras, panel, applicationId: request.webhook.applicationId };
  return unlessRefused(request, showSchedule(request.context), (schedule) =>
    showPrivately(request, PAGES[page](request.own, frame, schedule)),
  );
}

function pick(request: Request, id: string, field: string): Reply {
  const [value = ''] = request.values;
  const languagePage = languagePageOf(value);
  const picks: Picked[] = languagePage === undefined ? [[field, value]] : [];
  return showFirstPage(request, preview(request, id, picks), {}, languagePage);
}

export const pageActions: Handlers = {
  'server-view': (request, id) => showPage(request, id, null),
  'server-page': (request, id, page) => showPage(request, id, page),
  'server-pick': pick,
  'server-apply': (request, id) => showFirstPage(request, apply(request, id)),
};
