import { setTimeout as sleep } from 'node:timers/promises';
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
const LOOK_EVERY_MS = 50;
/** A round makes two posts, and Discord allows a channel five in five seconds. */
const BETWEEN_ROUNDS_MS = 2600;

/** Where the worst cases are played: the largest server, by its busiest member, who is an admin. */
export interface Stage {
  /** That player, in each of so many channels that nobody has used. */
  channels(count?: number): Member[];
  /** Another member, in the same channel as this one. */
  beside(member: Member, number: number): Member;
  /** Something of the newest row of a table, which a player could only learn by playing. */
  newest(column: 'id' | 'code', table: 'games' | 'races'): string;
  /** Ends the newest race now, skips its tournament's break, and waits for what comes next. */
  endRound(): Promise<void>;
}

export function createStage(discord: StandIn, db: Database): Stage {
  const player = { ...MODERATOR, ...memberOf(LARGEST, 0) };
  let channel = 1000;
  function inNewChannel(): Member {
    const place = channelIn(LARGEST, channel++);
    discord.channels.set(place.id, place);
    return discord.member(player, place);
  }
  async function endRound(): Promise<void> {
    const newestRace = db.prepare('SELECT max(id) FROM races').pluck();
    const isOver = db.prepare('SELECT ending FROM tournaments ORDER BY id DESC LIMIT 1').pluck();
    const race = newestRace.get();
    await sleep(BETWEEN_ROUNDS_MS);
    db.prepare('UPDATE races SET ends_at = ? WHERE id = ?').run(Date.now(), race);
    while (newestRace.get() === race && !isOver.get()) {
      db.exec("UPDATE tournaments SET due_at = 0 WHERE stage = 'break' AND ending IS NULL");
      await sleep(LOOK_EVERY_MS);
    }
  }
  return {
    endRound,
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
