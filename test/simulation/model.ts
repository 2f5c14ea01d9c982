import { deviousScore, isCode, type Level, type Move, type Rules, score } from './rules.js';

export const HOUR = 3_600_000;
/** Zones without summer time, by their hours ahead of UTC. */
export const ZONES = { UTC: 0, 'Asia/Tokyo': 9, 'Pacific/Honolulu': -10 };

export const MODES = ['fair', 'devious', 'challenge', 'daily', 'solve'] as const;

export interface Game {
  readonly id: number;
  readonly mode: (typeof MODES)[number];
  readonly server: string;
  readonly channel: string | null;
  readonly starter: string;
  readonly sole: string | null;
  readonly rules: Rules;
  code: string | null;
  readonly moves: Move[];
  ending: 'won' | 'lost' | 'given-up' | null;
  endedBy: string | null;
  activeAt: number;
  /** The puzzle's day, or the day of the ending. */
  day?: string;
  /** Of the zone that dated a puzzle. */
  hoursAhead?: number;
  season?: number;
  readonly hintsAsked: { id: string; player: string }[];
  hinted: string[];
  readonly drafts: Map<string, { rows: string[]; current: number }>;
}

/** What a player meant by one interaction. */
export interface Intent {
  readonly player: string;
  readonly moderator: boolean;
  /** `dm` in a DM. */
  readonly server: string;
  readonly channel: string;
  /** A command with its slash, or the action of a custom id. */
  readonly action: string;
  readonly fields: readonly string[];
  readonly options: Readonly<Record<string, unknown>>;
  /** The digits of a typed code, the value picked in a select, or the row that `/solve` shows. */
  readonly value?: string;
}

/** What the reply must be like. */
export interface Verdict {
  readonly refused?: boolean;
  readonly says?: RegExp;
  /** The game that the reply is about, and one that it ends on the way. */
  readonly game?: Game;
  readonly ended?: Game;
}

export const REFUSED: Verdict = { refused: true };

/** The two things that no model can know: a drawn code, and the fate of an unanswered event. */
export interface Oracle {
  codeOf(gameId: number): string | null;
  wasSaved(interactionId: string): boolean;
}

interface Server {
  level: Level;
  /** By panel, until its Apply. */
  readonly pickedLevels: Map<string, Level>;
  hoursAhead: number;
  season: number;
}

interface Invitation {
  readonly channel: string;
  readonly maker: string;
  readonly opponent: string;
  readonly level: Level;
  readonly code: string;
  readonly sentAt: number;
}

interface Solve {
  readonly game: Game;
  step: number;
  keys: { black?: number; white?: number };
}

/** Everything that the bot should know, in memory. */
export class Model {
  /** It moves only between two lives of the bot, and by whole hours. */
  now = Date.parse('2030-01-27T09:00:00Z');
  readonly games = new Map<number, Game>();
  /** In the order of their endings. */
  readonly finished: Game[] = [];
  readonly open = new Map<string, Game>();
  readonly latest = new Map<string, Game>();
  readonly invitations = new Map<number, Invitation>();
  readonly answeredInvitations = new Set<number>();
  readonly solves = new Map<string, Solve>();
  readonly puzzles = new Map<string, string | null>();
  /** By player and day. */
  readonly tries = new Map<string, Game>();
  readonly latestTries = new Map<string, Game>();
  /** The servers in which each of those counts. */
  readonly entries = new Map<string, Set<string>>();
  readonly solvedPuzzles: { game: Game; server: string; season: number }[] = [];
  readonly oracle: Oracle;
  invitationsSent = 0;
  readonly #servers = new Map<string, Server>();
  #gamesStarted = 0;

  constructor(oracle: Oracle) {
    this.oracle = oracle;
  }

  server(id: string): Server {
    const server = this.#servers.get(id) ?? {
      level: 'normal',
      pickedLevels: new Map(),
      hoursAhead: 0,
      season: 1,
    };
    this.#servers.set(id, server);
    return server;
  }

  dayIn(server: string): string {
    return this.#dayAt(this.server(server).hoursAhead);
  }

  #dayAt(hoursAhead: number, daysAgo = 0): string {
    return new Date(this.now + (hoursAhead - 24 * daysAgo) * HOUR).toISOString().slice(0, 10);
  }

  puzzleZone(player: string, server: string): number {
    const latest = server === 'dm' ? this.latestTries.get(player) : undefined;
    return latest?.hoursAhead ?? this.server(server).hoursAhead;
  }

  puzzleDay(player: string, server: string, daysAgo = 0): string {
    return this.#dayAt(this.puzzleZone(player, server), daysAgo);
  }

  hasLapsed({ day = '', hoursAhead }: Game): boolean {
    return hoursAhead !== undefined && day < this.#dayAt(hoursAhead, 1);
  }

  pass(hours: number): void {
    this.now += hours * HOUR;
    for (const game of this.tries.values()) {
      if (!game.ending && game.moves.length > 0 && this.hasLapsed(game)) this.finish(game, 'lost');
    }
  }

  isIdle(game: Game): boolean {
    return this.now - game.activeAt >= HOUR / 2;
  }

  begin(by: Intent, mode: Game['mode'], rules: Rules, more: Partial<Game> = {}): Game {
    const id = ++this.#gamesStarted;
    const alone = mode === 'daily' || mode === 'solve';
    const game: Game = {
      id,
      mode,
      rules,
      server: alone ? 'dm' : by.server,
      channel: alone ? null : by.channel,
      starter: by.player,
      sole: alone ? by.player : null,
      code: mode === 'fair' || mode === 'daily' ? this.oracle.codeOf(id) : null,
      moves: [],
      ending: null,
      endedBy: null,
      activeAt: this.now,
      hintsAsked: [],
      hinted: [],
      drafts: new Map(),
      ...more,
    };
    this.games.set(id, game);
    if (!alone) for (const place of [this.open, this.latest]) place.set(by.channel, game);
    return game;
  }

  play({ player }: Intent, game: Game, guess: string): Verdict {
    const { rules, moves, code } = game;
    if (!isCode(rules, guess) || moves.some((move) => move.guess === guess)) {
      return { refused: true, game };
    }
    const { black, white } = code ? score(code, guess) : deviousScore(rules, moves, guess);
    moves.push({ player, guess, black, white });
    game.activeAt = this.now;
    if (black === rules.pegs) this.finish(game, 'won');
    else if (moves.length === rules.guesses) this.finish(game, 'lost');
    const says = `scored ${black} black, ${white} white|You played row ${moves.length}\\.`;
    return { game, says: new RegExp(says) };
  }

  finish(game: Game, ending: Game['ending'], endedBy: string | null = null): void {
    Object.assign(game, { ending, endedBy, season: this.server(game.server).season });
    game.day ??= this.dayIn(game.server);
    game.code ??= this.oracle.codeOf(game.id);
    // A hint is saved when its worker is done, which may be after the game's last move.
    const taken = game.hintsAsked.filter(({ id }) => this.oracle.wasSaved(id));
    game.hinted = taken.map(({ player }) => player);
    this.finished.push(game);
    if (game.channel) this.open.delete(game.channel);
    if (game.mode !== 'daily') return;
    for (const server of this.entries.get(`${game.starter} ${game.day}`) ?? []) {
      this.creditPuzzle(game, server);
    }
  }

  creditPuzzle(game: Game, server: string): void {
    const { season } = this.server(server);
    if (game.ending === 'won') this.solvedPuzzles.push({ game, server, season });
  }
}
