import type { OwnRows } from '../../../engine/riddle.js';
import type { StoredGame } from '../../../store/games.js';
import { ownRowsOf } from '../../clues.js';
import { commit } from '../../commit.js';
import type { Context } from '../../context.js';
import type { Refusal } from '../../outcomes/refusal.js';
import { costOfHelp, recordHelp } from '../../outside-help.js';
import { helpMustWait } from '../../unaided.js';

// A player could copy another game's rows, and so have the bot break that game's code. This file
// refuses such help, or counts it as a hint.

export function rowsMustWait(context: Context): Refusal | undefined {
  return helpMustWait(context, 'rows-wait');
}

function askAboutHint(context: Context, own: OwnRows): Refusal | undefined {
  const asked = costOfHelp(context, own);
  return asked && { refused: 'rows-as-hint', own, ...asked };
}

/** Why the player may not be told anything about these rows yet, if they may not. */
export function whyNoHelp(context: Context, own: OwnRows): Refusal | undefined {
  return rowsMustWait(context) ?? askAboutHint(context, own);
}

/** As `whyNoHelp`, for a game that may have been made of a player's own rows. */
export function whyNoHelpIn(context: Context, game: StoredGame): Refusal | undefined {
  const own = ownRowsOf(context.services, game);
  return own && whyNoHelp(context, own);
}

export function agreeToHint(context: Context, own: OwnRows, latestId: number): OwnRows | Refusal {
  return commit(context, () => {
    const waits = rowsMustWait(context);
    if (waits) return waits;
    recordHelp(context, own, latestId);
    return own;
  });
}
