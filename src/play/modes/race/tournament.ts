import { MINUTE_MS } from '../../../engine/calendar.js';
import { MOST_MISSED_MS, RACE_MINUTES } from '../../../engine/race.js';
import { BREAK_MS, WAIT_FOR_TAP_MS } from '../../../engine/tournament.js';
import { insertAnnouncement, isBeingAnnounced } from '../../../store/announcements.js';
import { liftHold } from '../../../store/holds.js';
import { findPublicMessage, type Token } from '../../../store/live-messages.js';
import {
  deleteRace,
  findLastRound,
  findRace,
  type Race,
  roundNumber,
  saveSeen,
} from '../../../store/races.js';
import { revise } from '../../../store/revisions.js';
import type { Store } from '../../../store/store.js';
import {
  findDueTournament,
  findOpenTournament,
  findTournament,
  hasJoined,
  insertTournament,
  type NewTournament,
  saveTournament,
  type Tournament,
  type TournamentEnding,
  tournamentHold,
  tournamentOf,
  waitsUnseenSince,
} from '../../../store/tournaments.js';
import { placeIn, type Services } from '../../context.js';
import { LONGEST_GAP_MS, watch } from './outages.js';
import { ANNOUNCE_WITHIN_MS, openRace } from './rules.js';

/**
 * Discord may answer the last attempt to post a card this long after its announcement has expired.
 */
const LAST_ANSWER_MS = 15_000;
/**
 * An interaction's token must outlast a round by this long, to post the round's ending and then
 * edit it.
 */
const TOKEN_SPARE_MS = 30_000;
/**
 * With a user's install, Discord allows an interaction five follow-ups. That is enough for three
 * rounds: their three endings, and two more cards.
 */
const ROUNDS_A_TOKEN = 3;
const AFTER_ENDING_MS = 2000;

/**
 * Saves changes to a tournament. Its last round is revised too, because that round's ending says
 * what comes next.
 */
function change(store: Store, tournament: Tournament, changes: Partial<Tournament>): void {
  const last = findLastRound(store, tournament);
  if (last) revise(store, { kind: 'race', id: last.id });
  saveTournament(store, { ...tournament, ...changes });
}

export function endTournament(
  store: Store,
  tournament: Tournament,
  ending: TournamentEnding,
): void {
  change(store, tournament, { ending, nextAt: null, dueAt: null });
  liftHold(store, tournamentHold(tournament.id));
}

/** Notes on the last round that the bot could take a tap just now. */
function noteWaitSeen({ store, clock }: Services, tournament: Tournament): void {
  const last = findLastRound(store, tournament);
  if (last?.seenAt) saveSeen(store, { ...last, seenAt: clock() });
}

function waitForTap(services: Services, tournament: Tournament): void {
  const { store, clock } = services;
  // With no round played, there is no message to tap.
  if (tournament.series === null) {
    endTournament(store, tournament, 'lapsed');
    return;
  }
  change(store, tournament, { stage: 'waiting', nextAt: null, dueAt: clock() + WAIT_FOR_TAP_MS });
  noteWaitSeen(services, tournament);
}

/** Whether the bot has been away during the wait for a tap, and so may have lost one. */
function mayHaveMissedTap({ store, clock }: Services, tournament: Tournament): boolean {
  const until = Math.min(clock(), tournament.dueAt ?? 0);
  return until - (findLastRound(store, tournament)?.seenAt ?? until) > LONGEST_GAP_MS;
}

/**
 * Starts a wait for a tap afresh after an outage, which must not hand the leader the win. Call it as
 * often as `watchRaces`, and likewise only while the bot can take taps.
 */
export function watchWaits(services: Services): void {
  watch(services, waitsUnseenSince, (tournament) => {
    if (mayHaveMissedTap(services, tournament)) waitForTap(services, tournament);
    else noteWaitSeen(services, tournament);
  });
}

export function nextRoundNumber(store: Store, tournament: Tournament): number {
  const last = findLastRound(store, tournament);
  return last ? roundNumber(store, last) + 1 : 1;
}

export function beginRound(services: Services, tournament: Tournament, by: 'tap' | 'bot'): Race {
  const { store } = services;
  const round = nextRoundNumber(store, tournament);
  const tappedRound = by === 'tap' ? round : tournament.tappedRound;
  const last = findLastRound(store, tournament);
  if (last) revise(store, { kind: 'race', id: last.id });
  const race = openRace(services, { ...tournament, starterId: last ? null : tournament.starterId });
  const playing = { stage: 'round', nextAt: null, dueAt: null } as const;
  saveTournament(store, { ...tournament, ...playing, series: race.series, tappedRound });
  return race;
}

/**
 * Deletes a round whose card Discord hid from the channel, and waits for a tap to start it again.
 */
export function withdrawRound(services: Services, tournament: Tournament, race: Race): void {
  const { store } = services;
  deleteRace(store, race.id);
  waitForTap(services, { ...tournament, series: race.id === race.series ? null : race.series });
}

/** Whether a token can show a round that starts at this time, through to its ending. */
export function lastsRound(token: Token, { minutes }: Tournament, startsAt: number): boolean {
  return token.expiresAt >= startsAt + minutes * MINUTE_MS + TOKEN_SPARE_MS;
}

function mayPostNext({ store, clock }: Services, tournament: Tournament, last: Race): boolean {
  const card = findPublicMessage(store, { kind: 'race', id: last.id }, clock());
  if (!card) return placeIn(last.serverId, last.channelId).kind === 'server';
  if (card.byChannel) return true;
  const hasFollowUps = roundNumber(store, last) + 1 - tournament.tappedRound < ROUNDS_A_TOKEN;
  return hasFollowUps && !!card.token && lastsRound(card.token, tournament, clock() + BREAK_MS);
}

/**
 * Moves a tournament on after one of its rounds is settled. `isDeserted` means that people could
 * have joined the round, and none did.
 */
export function afterRound(services: Services, race: Race, isDeserted: boolean): void {
  const { store, clock } = services;
  const tournament = tournamentOf(store, race);
  if (!tournament || tournament.ending) return;
  const nextAt = clock() + BREAK_MS;
  if (isDeserted) endTournament(store, tournament, 'deserted');
  else if (roundNumber(store, race) >= tournament.rounds)
    endTournament(store, tournament, 'finished');
  else if (!mayPostNext(services, tournament, race)) waitForTap(services, tournament);
  else change(store, tournament, { stage: 'break', nextAt, dueAt: nextAt });
}

/**
 * Queues the next round's card. The round begins only once Discord has taken the card, so that no
 * round runs unseen.
 */
function queueCard({ store, clock }: Services, tournament: Tournament): void {
  const { id, serverId } = tournament;
  const last = findLastRound(store, tournament);
  // The card must not land above the ending of the round before it.
  if (last && isBeingAnnounced(store, { kind: 'race', id: last.id })) {
    saveTournament(store, { ...tournament, dueAt: clock() + AFTER_ENDING_MS });
    return;
  }
  const key = `${id}-${nextRoundNumber(store, tournament)}`;
  const expiresAt = clock() + ANNOUNCE_WITHIN_MS;
  insertAnnouncement(store, { serverId, kind: 'round', key, dueAt: clock(), expiresAt });
  saveTournament(store, { ...tournament, stage: 'posting', dueAt: expiresAt + LAST_ANSWER_MS });
}

/** The tournament whose next round an announcement's key names, if that round is still to begin. */
export function awaitingCard(store: Store, key: string): Tournament | undefined {
  const [id = 0, round] = key.split('-').map(Number);
  const tournament = findTournament(store, id);
  const isNext = tournament?.ending === null && nextRoundNumber(store, tournament) === round;
  return isNext ? tournament : undefined;
}

/** Makes the round wait for a tap, because Discord has refused its card. */
export function noteCardRefused(services: Services, key: string): void {
  const tournament = awaitingCard(services.store, key);
  if (tournament?.stage === 'posting') waitForTap(services, tournament);
}

/** Moves on one tournament whose stage has run out, in this channel or in any, and says if it did. */
export function advanceDueTournament(services: Services, channelId?: string): boolean {
  const { store, clock } = services;
  const due = (): Tournament | undefined => {
    const found = channelId
      ? findOpenTournament(store, channelId)
      : findDueTournament(store, clock());
    return found && found.dueAt !== null && found.dueAt <= clock() ? found : undefined;
  };
  if (!due()) return false;
  store.transact(() => {
    const tournament = due();
    if (!tournament) return;
    if (tournament.stage === 'break') queueCard(services, tournament);
    else if (tournament.stage === 'posting' || mayHaveMissedTap(services, tournament))
      waitForTap(services, tournament);
    else endTournament(store, tournament, 'lapsed');
  });
  return true;
}

/**
 * Starts a tournament on the bot's own schedule, and returns its id. Call it in a transaction,
 * after checking `isChannelFree`. Its first card is an announcement.
 */
export function hostTournament(
  services: Services,
  terms: Omit<NewTournament, 'starterId' | 'minutes'>,
): number {
  const usual = { starterId: null, minutes: RACE_MINUTES.usual };
  const tournament = insertTournament(services.store, { ...terms, ...usual });
  queueCard(services, tournament);
  return tournament.id;
}

/**
 * What became of a tournament. `unposted` means that Discord never took its first card, or that it
 * was deleted with its server's data. `offline` means that nobody joined, and the bot was offline
 * during its first round.
 */
export function tournamentOutcome(
  store: Store,
  id: number,
): 'open' | 'played' | 'nobody-joined' | 'unposted' | 'offline' {
  const tournament = findTournament(store, id);
  if (tournament?.ending === null) return 'open';
  if (!tournament || tournament.series === null) return 'unposted';
  if (hasJoined(store, tournament, null)) return 'played';
  const missedMs = findRace(store, tournament.series)?.missedMs ?? 0;
  return missedMs < MOST_MISSED_MS ? 'nobody-joined' : 'offline';
}
