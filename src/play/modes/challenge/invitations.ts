import { LEVELS, type Level, levelOf } from '../../../engine/rules.js';
import {
  answerInvitation,
  findInvitation,
  type Invitation,
  insertInvitation,
  wasAnswered,
} from '../../../store/challenges.js';
import { commit } from '../../commit.js';
import type { Context } from '../../context.js';
import { gameInReach } from '../../find-game.js';
import { readCode } from '../../guess.js';
import { hiddenFromChannel } from '../../hidden-replies.js';
import { beginGame, channelTaken, levelOrDefault } from '../../new-game.js';
import type { Board } from '../../outcomes/board.js';
import { isRefusal, type Refusal } from '../../outcomes/refusal.js';
import { boardOf } from '../../view.js';
import type { SecretSet } from './outcomes.js';

export interface Terms {
  readonly level: Level;
  /** Null lets anyone in the channel guess. */
  readonly opponentId: string | null;
}

/**
 * Checks that the actor may set this challenge. It runs before the form opens, so that nobody types
 * a secret in vain, and again when the form is sent.
 */
export function proposeChallenge(
  context: Context,
  level: Level | undefined,
  opponent: { readonly id: string; readonly bot?: boolean } | null,
): Terms | Refusal {
  if (context.place.kind === 'dm') return { refused: 'needs-company' };
  const hidden = hiddenFromChannel(context, level ?? null);
  if (hidden) return hidden;
  if (opponent?.bot || opponent?.id === context.actor.id) return { refused: 'bad-opponent' };
  const taken = opponent ? undefined : channelTaken(context, null);
  return taken ?? { level: levelOrDefault(context, level), opponentId: opponent?.id ?? null };
}

/**
 * Proposes the return game, in which a finished challenge's codebreaker sets a code for its maker.
 */
export function swapRoles(context: Context, gameId: number): Terms | Refusal {
  const game = gameInReach(context, gameId);
  if (isRefusal(game)) return game;
  const broke =
    game.onlyPlayerId === context.actor.id ||
    game.moves.some((move) => move.playerId === context.actor.id);
  if (!broke) return { refused: 'not-a-breaker' };
  const maker = game.makerId === null ? null : { id: game.makerId };
  return proposeChallenge(context, levelOf(game.rules) ?? undefined, maker);
}

export function setSecret(context: Context, terms: Terms, typed: string): SecretSet | Refusal {
  const { level, opponentId } = terms;
  return commit(context, (): SecretSet | Refusal => {
    const proposed = proposeChallenge(
      context,
      level,
      opponentId === null ? null : { id: opponentId },
    );
    if (isRefusal(proposed)) return proposed;
    const rules = LEVELS[level];
    const code = readCode(context.actor, typed, rules);
    if (isRefusal(code)) return code;
    const { serverId, channelId } = context.place;
    const makerId = context.actor.id;
    if (opponentId === null) {
      const game = beginGame(context, {
        mode: 'challenge',
        rules,
        code,
        makerId,
        onlyPlayerId: null,
      });
      return { posted: boardOf(context, game), code };
    }
    const invitation = { serverId, channelId, makerId, opponentId, level, code };
    const id = insertInvitation(context.services.store, {
      ...invitation,
      sentAt: context.services.clock(),
    });
    return { posted: { id, level, maker: context.actor.name, opponentId }, code };
  });
}

/**
 * Finds an invitation and marks it as answered. `expired` means that nobody answered in time, so
 * its message still shows it as open.
 */
function takeInvitation(
  { services, place }: Context,
  id: number,
): Invitation | 'expired' | Refusal {
  const { store, clock } = services;
  const invitation = findInvitation(store, id, clock());
  if (!invitation && !wasAnswered(store, id)) return 'expired';
  if (invitation?.channelId !== place.channelId) return { refused: 'invitation-gone' };
  answerInvitation(store, id);
  return invitation;
}

export function acceptChallenge(context: Context, id: number): Board | 'expired' | Refusal {
  return commit(context, () => {
    const invitation = takeInvitation(context, id);
    if (invitation === 'expired' || isRefusal(invitation)) return invitation;
    if (invitation.opponentId !== context.actor.id) return { refused: 'not-invited' };
    const { level, code, makerId, opponentId: onlyPlayerId } = invitation;
    const terms = { rules: LEVELS[level], code, starterId: makerId, makerId, onlyPlayerId };
    return (
      hiddenFromChannel(context, level) ??
      channelTaken(context, null) ??
      boardOf(context, beginGame(context, { mode: 'challenge', ...terms }))
    );
  });
}

export function declineChallenge(
  context: Context,
  id: number,
): 'declined' | 'withdrawn' | 'expired' | Refusal {
  return commit(context, () => {
    const invitation = takeInvitation(context, id);
    if (invitation === 'expired' || isRefusal(invitation)) return invitation;
    if (invitation.opponentId === context.actor.id) return 'declined';
    return invitation.makerId === context.actor.id ? 'withdrawn' : { refused: 'not-invited' };
  });
}
