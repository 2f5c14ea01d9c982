import { rememberBoards, type Standing } from './boards.js';
import {
  type Ending,
  type Game,
  HOMES,
  type PuzzleResult,
  type Race,
  type Tournament,
} from './game.js';
import { resultsOf } from './results.js';
import { deviousScore, hasDigits, isCode, type Level, type Rules, score } from './rules.js';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
/** Zones without summer time, by their hours ahead of UTC. */
export const ZONES = { UTC: 0, 'Asia/Tokyo': 9, 'Pacific/Honolulu': -10 };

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
  /** The code was typed as colours, which a board of digits does not read. */
  readonly inColours?: boolean;
  readonly tap?: Tap;
}

/** The use of a button, a select or a form, as Discord tells of it. */
export interface Tap {
  readonly at: number;
  readonly customId: string;
  /** The message, the control and whatever was chosen in it. */
  readonly target: string;
  /** The controls that the message had. */
  readonly controls: readonly string[];
  readonly isForm: boolean;
}

/** What the reply must be like. */
export interface Verdict {
  readonly opensForm?: boolean;
  readonly refused?: boolean;
  /** It is the second of a double tap, to be acknowledged and no more. */
  readonly ignored?: boolean;
  readonly says?: RegExp;
  /** The game that the reply is about, and one that it ends on the way. */
  readonly game?: Game;
  readonly ended?: Game;
  readonly race?: Race;
  /** The reply shows the game as it stands, in a message that is to stay true. */
  readonly live?: boolean;
}

export const REFUSED: Verdict = { refused: true };

export function isReadable({ inColours }: Intent, rules: Rules, code: string): boolean {
  return isCode(rules, code) && !(inColours && hasDigits(rules));
}

export type Rule = (model: Model, intent: Intent, interactionId: string) => Verdict;

/** What no model can know: a drawn code, a riddle's rows, and the fate of an unanswered event. */
export interface Oracle {
  codeOf(table: 'games' | 'races', id: number): string | null;
  cluesOf(gameId: number): string;
  wasSaved(interactionId: string): boolean;
  /** How much of a race the bot missed depends on when its chore saw the clock jump. */
  missedOf(raceId: number): number;
}

export interface Server {
  level: Level;
  /** By panel, until its Apply. */
  readonly pickedLevels: Map<string, Level>;
  hoursAhead: number;
  zoneSetAt: number;
  season: number;
  readonly unranked: Set<string>;
  /** The boards of the seasons that have ended, as they were then. */
  readonly seasons: Standing[];
  /** Each state that the boards of past weeks and months have been in. */
  readonly pastBoards: Standing[][];
  readonly morning: Morning;
}

interface Morning {
  channel: string | null;
  readonly channelsChosen: Set<string>;
  hour: number;
  turnedOnAt: number;
  /** When its channel was last chosen, and when that or its hour was. */
  chosenAt: number;
  setAt: number;
  /** When somebody last asked for the puzzle in the server. */
  playedAt: number;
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
  /** The bot's clock too. It moves only between two bursts. */
  now = Date.parse('2030-01-27T08:59:30Z');
  readonly games = new Map<number, Game>();
  /** In the order of their endings. */
  readonly finished: Game[] = [];
  /** These four are by channel. */
  readonly open = new Map<string, Game>();
  readonly latest = new Map<string, Game[]>();
  readonly openRaces = new Map<string, Race>();
  readonly openTournaments = new Map<string, Tournament>();
  readonly races = new Map<number, Race>();
  readonly tournaments: Tournament[] = [];
  readonly invitations = new Map<number, Invitation>();
  readonly answeredInvitations = new Set<number>();
  readonly solves = new Map<string, Solve>();
  /** The latest, by player and server. */
  readonly solos = new Map<string, Game>();
  readonly riddles = new Map<number, Game>();
  readonly puzzles = new Map<string, string | null>();
  /** By player and day. */
  readonly tries = new Map<string, Game>();
  readonly latestTries = new Map<string, Game>();
  /** The servers in which each of those counts. */
  readonly entries = new Map<string, Set<string>>();
  puzzleResults: PuzzleResult[] = [];
  /** By player and day, the tries that were spent before a deletion. */
  readonly spentTries = new Set<string>();
  /** By player. The bot keeps them only in memory. */
  readonly lastTaps = new Map<string, Tap>();
  /** The form that Guess opens, for those who last used one. */
  readonly forms = new Map<string, 'pick' | 'type'>();
  /** Those who have ever deleted their data. */
  readonly erased = new Set<string>();
  readonly oracle: Oracle;
  invitationsSent = 0;
  gamesStarted = 0;
  readonly servers = new Map<string, Server>();

  constructor(oracle: Oracle) {
    this.oracle = oracle;
  }

  server(id: string): Server {
    const server = this.servers.get(id) ?? {
      level: 'normal',
      pickedLevels: new Map(),
      hoursAhead: 0,
      zoneSetAt: 0,
      season: 1,
      unranked: new Set(),
      seasons: [],
      pastBoards: [],
      morning: {
        ...{ channel: null, channelsChosen: new Set(), hour: 8 },
        ...{ turnedOnAt: 0, chosenAt: 0, setAt: 0, playedAt: 0 },
      },
    };
    this.servers.set(id, server);
    return server;
  }

  dayAt(hoursAhead: number, time = this.now): string {
    return new Date(time + hoursAhead * HOUR).toISOString().slice(0, 10);
  }

  isIdle(game: Game): boolean {
    return this.now - game.activeAt >= HOUR / 2;
  }

  begin(by: Intent, mode: Game['mode'], rules: Rules, more: Partial<Game> = {}): Game {
    const id = ++this.gamesStarted;
    const home = HOMES[mode];
    const isDrawn = mode === 'fair' || mode === 'solo' || mode === 'daily';
    const game: Game = {
      id,
      mode,
      rules,
      server: home === 'player' ? 'dm' : by.server,
      channel: home === 'channel' ? by.channel : null,
      starter: by.player,
      onlyPlayer: home === 'channel' ? null : by.player,
      takesTurns: false,
      code: isDrawn ? this.oracle.codeOf('games', id) : null,
      moves: [],
      ending: null,
      endedBy: null,
      startedAt: this.now,
      activeAt: this.now,
      hintsAsked: [],
      results: [],
      drafts: new Map(),
      entered: new Set(),
      ...more,
    };
    this.games.set(id, game);
    if (game.channel) {
      this.open.set(game.channel, game);
      this.latest.set(game.channel, [game, ...(this.latest.get(game.channel) ?? [])].slice(0, 10));
    }
    return game;
  }

  mustWait({ player }: Intent, { takesTurns, moves, activeAt }: Game): boolean {
    return takesTurns && moves.at(-1)?.player === player && this.now - activeAt < MINUTE;
  }

  play(intent: Intent, game: Game, guess: string): Verdict {
    const { player } = intent;
    const { rules, moves, code } = game;
    if (
      !isReadable(intent, rules, guess) ||
      this.mustWait(intent, game) ||
      moves.some((move) => move.guess === guess)
    ) {
      return { refused: true, game };
    }
    const { black, white } = code ? score(code, guess) : deviousScore(rules, moves, guess);
    moves.push({ player, guess, black, white, playedAt: this.now });
    game.activeAt = this.now;
    if (black === rules.pegs) this.end(game, 'won');
    else if (moves.length === rules.guesses) this.end(game, 'lost');
    const said = hasDigits(rules)
      ? `${black} bulls?, ${white} cow`
      : `${black} black, ${white} white`;
    return { game, live: true, says: new RegExp(said) };
  }

  /** A racer is only done, and their game stays open until the race ends. */
  end(game: Game, how: Ending, endedBy: string | null = null): void {
    if (game.race) game.done = { how, at: this.now };
    else this.finish(game, how, endedBy);
  }

  finish(game: Game, ending: Ending, endedBy: string | null = null, time = this.now): void {
    const { season, hoursAhead } = this.server(game.server);
    game.day ??= this.dayAt(hoursAhead, time);
    if (ending === 'won') rememberBoards(this, game.server, game.day);
    Object.assign(game, { ending, endedBy, season, endedAt: time });
    game.code ??= this.oracle.codeOf('games', game.id);
    // A hint is saved when its worker is done, which may be after the game's last move.
    const taken = game.hintsAsked.filter(({ id }) => this.oracle.wasSaved(id));
    Object.assign(game, resultsOf(game, new Set(taken.map(({ player }) => player))));
    this.finished.push(game);
    if (game.channel) this.open.delete(game.channel);
    if (game.mode !== 'daily') return;
    for (const server of this.entries.get(`${game.starter} ${game.day}`) ?? []) {
      this.creditPuzzle(game, server);
    }
  }

  creditPuzzle(game: Game, server: string): void {
    const { season } = this.server(server);
    if (!game.ending) return;
    rememberBoards(this, server, game.day);
    this.puzzleResults.push({ game, server, season, player: game.onlyPlayer });
  }
}
