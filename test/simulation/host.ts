import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { StandIn } from '../../src/playground/discord/stand-in.js';
import { BIN, type BotProcess, startBot } from '../support/process.js';
import type { Oracle } from './model.js';
import { faultsInLog } from './replies.js';

/** The machine under the bot: its process, its clock and its database. */
export class Host implements Oracle {
  readonly databasePath: string;
  readonly #discord: StandIn;
  readonly #folder: string;
  /** The bot forgets old interaction ids when it starts, so they are copied before it does. */
  readonly #saved = new Set<string>();
  #bot: BotProcess | undefined;
  #db: Database.Database | undefined;
  #died = false;
  #clock: { set: number; shift: number } | undefined;

  constructor(discord: StandIn, folder: string) {
    this.#discord = discord;
    this.#folder = folder;
    this.databasePath = join(folder, 'data', 'mastermind.db');
  }

  /** The bot's clock is shifted, so that one run spans days, weeks and months. */
  async start(now: number): Promise<void> {
    if (this.#clock?.set !== now) {
      const ids = this.#clock ? this.#ask('SELECT interaction_id FROM effects') : [];
      for (const id of ids) this.#saved.add(id);
      this.#closeDatabase();
      this.#clock = { set: now, shift: now - Date.now() };
    }
    const preload = `data:text/javascript,const{now}=Date;Date.now=()=>now()+${this.#clock.shift}`;
    const bot = await startBot(this.#discord, {
      cwd: this.#folder,
      env: { LOG_LEVEL: 'debug' },
      command: [process.execPath, '--import', preload, BIN],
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

  codeOf(gameId: number): string | null {
    return this.#ask('SELECT code FROM games WHERE id = ?', gameId)[0] ?? null;
  }

  wasSaved(id: string): boolean {
    const query = 'SELECT interaction_id FROM effects WHERE interaction_id = ?';
    return this.#saved.has(id) || this.#ask(query, id).length > 0;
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
