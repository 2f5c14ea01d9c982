import type { Level } from '../engine/rules.js';
import { findGame, findOpenGame } from '../store/games.js';
import { deleteCard } from '../store/race-cards.js';
import { racersOf } from '../store/racers.js';
import { findOpenRace, findRace } from '../store/races.js';
import type { Context } from './context.js';
import { finishGame } from './finish.js';
import { voidRace } from './modes/race/settle.js';
import type { Refusal } from './outcomes/refusal.js';

/** Refuses a game for the channel, where nobody but the actor would see it. */
export function hiddenFromChannel({ actor }: Context, level: Level | null): Refusal | undefined {
  return actor.repliesHidden ? { refused: 'replies-hidden', level } : undefined;
}

/** Ends what was opened as void, unless somebody has played in it, and says whether it did. */
type Withdraw = () => boolean;

function withdrawGame({ services }: Context, gameId: number): boolean {
  const game = findGame(services.store, gameId);
  if (!game || game.ending || game.moves.length > 0) return false;
  finishGame(services, game, 'given-up', null);
  return true;
}

function withdrawRace(context: Context, raceId: number): boolean {
  const { store } = context.services;
  const race = findRace(store, raceId);
  if (!race || race.ending || racersOf(store, raceId).length > 0) return false;
  voidRace(context, race);
  deleteCard(store, raceId);
  return true;
}

/** Gives a function that finds the game or race, if any, that has taken the channel since. */
export function watchChannel(context: Context): () => Withdraw | undefined {
  const { store } = context.services;
  const { channelId } = context.place;
  const holders = (): [game: number | undefined, race: number | undefined] => [
    findOpenGame(store, channelId)?.id,
    findOpenRace(store, channelId)?.id,
  ];
  const [gameBefore, raceBefore] = holders();
  return () => {
    const [game, race] = holders();
    if (game !== undefined && game !== gameBefore)
      return () => store.transact(() => withdrawGame(context, game));
    if (race !== undefined && race !== raceBefore)
      return () => store.transact(() => withdrawRace(context, race));
    return undefined;
  };
}
