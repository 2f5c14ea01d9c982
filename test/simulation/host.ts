import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { StandIn } from '../../src/playground/discord/stand-in.js';
import { BIN, type BotProcess, startBot } from '../support/process.js';
import { HOUR, type Oracle } from './model.js';
import { faultsInLog } from './replies.js';

const CLOCK = new URL('clock.mjs', import.meta.url).href;

/** The machine under the bot: its process, its clock and its database. */
export class Host implements Oracle {
  readonly databasePath: string;
  readonly #discord: StandIn;
  readonly #folder: string;
  readonly #clockPath: string;
  /** The bot forgets an interaction's id after an hour, so they are copied before it does. */
  readonly #saved = new Set<string>();
  #copiedAt: number | undefined;
  #bot: BotProcess | undefined;
  #db: Database.Database | undefined;
  #died = false;

  constructor(discord: StandIn, folder: string) {
    this.#discord = discord;
    this.#folder = folder;
    this.databasePath = join(folder, 'data', 'mastermind.db');
    this.#clockPath = join(folder, 'clock');
    writeFileSync(this.#clockPath, '');
  }

  /** The bot's clock stands still until it is set again. */
  setClock(now: number): void {
    this.#copiedAt ??= now;
    if (now - this.#copiedAt > HOUR / 2) {
      for (const id of this.#ask('SELECT interaction_id FROM effects')) this.#saved.add(id);
      this.#copiedAt = now;
    }
    writeFileSync(this.#clockPath, new Float64Array([now]), { flag: 'r+' });
  }

  async start(): Promise<void> {
    this.#closeDatabase();
    const bot = await startBot(this.#discord, {
      cwd: this.#folder,
      env: { LOG_LEVEL: 'debug', SIMULATED_CLOCK: this.#clockPath },
      command: [process.execPath, '--import', CLOCK, BIN],
    });
    this.#bot = bot;
    void bot.ended.then(() => {
      this.#died ||= this.#bot === bot;
    });
  }

  /** Gives what is wrong with the process's exit and its log. */
  async stop(signal: 'SIGKILL' | 'SIGTERM'): Promise<string[]> {
    const bot = this.#bot;
    this.#bot = undefined;
    // No other connection may hold the log, or the next start would have nothing to recover.
    this.#closeDatabase();
    if (!bot) return [];
    const { code, stdout, stderr } = await bot.stop(signal);
    this.#discord.gateway.drop();
    this.#discord.gateway.forgetSessions();
    return [
      ...(code === (signal === 'SIGKILL' ? null : 0) ? [] : [`The bot exited with ${code}.`]),
      ...[stdout, stderr].flatMap((text) => faultsInLog(text, this.#discord.token)),
    ];
  }

  async until(what: string, isDone: () => boolean): Promise<void> {
    await this.#discord.until(() => this.#died || isDone(), what);
    if (this.#died) throw new Error('The bot died by itself.');
  }

  codeOf(table: 'games' | 'races', id: number): string | null {
    return this.#ask(`SELECT code FROM ${table} WHERE id = ?`, id)[0] ?? null;
  }

  cluesOf(gameId: number): string {
    return this.#ask('SELECT clues FROM riddles WHERE game_id = ?', gameId)[0] ?? '';
  }

  wasSaved(id: string): boolean {
    const query = 'SELECT interaction_id FROM effects WHERE interaction_id = ?';
    return this.#saved.has(id) || this.#ask(query, id).length > 0;
  }

  missedOf(raceId: number): number {
    return Number(this.#ask('SELECT missed_ms FROM races WHERE id = ?', raceId)[0]);
  }

  hasSeenRaces(now: number): boolean {
    const unseen =
      'SELECT id FROM races WHERE ending IS NULL AND coalesce(seen_at, started_at) <= ?';
    return this.#ask(unseen, now - 2000).length === 0;
  }

  isOpen(table: 'games' | 'races', id: number): boolean {
    return this.#ask(`SELECT id FROM ${table} WHERE id = ? AND ending IS NULL`, id).length > 0;
  }

  /** Whether a tournament's chore has anything to do, or has left a card to be posted. */
  tournamentWork(now: number): 'due' | 'posting' | undefined {
    return this.#ask(
      `SELECT 'due' FROM tournaments WHERE due_at <= ?
        UNION ALL SELECT 'posting' FROM announcements WHERE kind = 'round'`,
      now,
    )[0] as 'due' | 'posting' | undefined;
  }

  racesAfter(id: number): { id: number; channel: string; startedAt: number }[] {
    const query = `SELECT json_object('id', id, 'channel', channel_id, 'startedAt', started_at)
      FROM races WHERE id > ? ORDER BY id`;
    return this.#ask(query, id).map((race) => JSON.parse(race));
  }

  endingOf(tournamentId: number): string | null {
    return this.#ask('SELECT ending FROM tournaments WHERE id = ?', tournamentId)[0] ?? null;
  }

  /** The id of a race's lowest public message that the bot has the means to edit. */
  lowestEditable(raceId: number, now: number): string | undefined {
    const query = `SELECT CAST(id AS TEXT) FROM live_messages m
      WHERE subject_kind = 'race' AND subject_id = ? AND NOT is_private AND revision IS NOT 'gone'
        AND (by_channel OR (token NOT NULL AND expires_at > ?)) ORDER BY m.id DESC`;
    return this.#ask(query, raceId, now)[0];
  }

  /** Each message that the store has, as its id and its token, and as its id alone. */
  storedMessages(): Set<string> {
    return new Set(
      this.#ask(`SELECT id || ' ' || token FROM live_messages
        UNION SELECT id || ' ' FROM live_messages`),
    );
  }

  isErasing(): boolean {
    return this.#ask('SELECT player_id FROM erasures').length > 0;
  }

  /** Every column, of whatever table, that holds this player's id. */
  tracesOf(player: string): string[] {
    const columns = this.#ask(`SELECT t.name || '.' || c.name FROM sqlite_schema t,
      pragma_table_info(t.name) c WHERE t.type = 'table' AND c.type = 'TEXT'`);
    return columns.filter((column) => {
      const query = `SELECT 1 FROM ${column.split('.')[0]} WHERE ${column} = ? LIMIT 1`;
      return this.#ask(query, player).length > 0;
    });
  }

  #ask(query: string, ...keys: unknown[]): string[] {
    this.#db ??= new Database(this.databasePath, { readonly: true });
    return this.#db.prepare<unknown[], string>(query).pluck().all(keys);
  }

  #closeDatabase(): void {
    this.#db?.close();
    this.#db = undefined;
  }
}
