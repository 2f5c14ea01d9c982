import type { Database } from 'better-sqlite3';
import {
  type Exchange,
  type Member,
  MODERATOR,
  type StandIn,
} from '../../src/playground/discord/stand-in.js';
import { LARGEST } from './archive.js';
import { channelIn, memberOf } from './cast.js';

/** How many interactions the one player sends at once. */
export const BURST = 50;

/** Where the worst cases are played: the largest server, by its busiest member, who is an admin. */
export interface Stage {
  /** That player, in each of so many channels that nobody has used. */
  channels(count?: number): Member[];
  /** Another member, in the same channel as this one. */
  beside(member: Member, number: number): Member;
  /** Something of the newest row of a table, which a player could only learn by playing. */
  newest(column: 'id' | 'code', table: 'games' | 'races'): string;
}

export function createStage(discord: StandIn, db: Database): Stage {
  const player = { ...MODERATOR, ...memberOf(LARGEST, 0) };
  let channel = 1000;
  function inNewChannel(): Member {
    const place = channelIn(LARGEST, channel++);
    discord.channels.set(place.id, place);
    return discord.member(player, place);
  }
  return {
    channels: (count = BURST) => Array.from({ length: count }, inNewChannel),
    beside: (member, number) => discord.member(memberOf(LARGEST, number), member.channel),
    newest: (column, table) =>
      String(db.prepare(`SELECT ${column} FROM ${table} ORDER BY id DESC LIMIT 1`).pluck().get()),
  };
}

/** What an interaction came to, as JSON. */
export async function outcomeOf(exchange: Exchange): Promise<string> {
  try {
    const first = await exchange.acknowledged();
    const isDeferred = first.kind === 'deferred' || first.kind === 'deferredUpdate';
    return JSON.stringify(isDeferred ? await exchange.message() : first);
  } catch (error) {
    return String(error);
  }
}
