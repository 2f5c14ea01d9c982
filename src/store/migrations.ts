import { games } from './migrations/001-games.js';
import { modes } from './migrations/002-modes.js';
import { owners } from './migrations/003-owners.js';
import { records } from './migrations/004-records.js';
import { panels } from './migrations/005-panels.js';
import { erasures } from './migrations/006-erasures.js';
import { solo } from './migrations/007-solo.js';
import { races } from './migrations/008-races.js';
import { dailyScore } from './migrations/009-daily-score.js';
import { mornings } from './migrations/010-mornings.js';
import { riddles } from './migrations/011-riddles.js';
import { liveMessages } from './migrations/012-live-messages.js';
import { results } from './migrations/013-results.js';
import { backups } from './migrations/014-backups.js';
import { notes } from './migrations/015-notes.js';
import { shownSteps } from './migrations/016-shown-steps.js';
import { kinds } from './migrations/017-kinds.js';
import { tournaments } from './migrations/018-tournaments.js';
import { daysAndChampions } from './migrations/019-days-and-champions.js';
import { nights } from './migrations/020-nights.js';
import { messageExpiry } from './migrations/021-message-expiry.js';

/** `user_version` counts how many have run. Add to the end, and never edit a released one. */
export const MIGRATIONS: readonly string[] = [
  games,
  modes,
  owners,
  records,
  panels,
  erasures,
  solo,
  races,
  dailyScore,
  mornings,
  riddles,
  liveMessages,
  results,
  backups,
  notes,
  shownSteps,
  kinds,
  tournaments,
  daysAndChampions,
  nights,
  messageExpiry,
];
