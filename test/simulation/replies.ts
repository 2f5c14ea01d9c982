import type { LoggedRequest } from '../../src/playground/discord/stand-in.js';
import type { Game } from './game.js';
import type { Intent, Model, Verdict } from './model.js';
import { codesIn, readGame, readRace, rowsOf, suspectsIn, textOf } from './reading.js';
import { STORED } from './rules.js';

const EPHEMERAL = 64;
export const CALLBACK = { post: 4, deferredPost: 5, deferredUpdate: 6, update: 7, form: 9 };
const HINTS = ['/hint', 'ask-hint', 'hint', 'hint-step'];
const INTERACTION_TOKEN = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;

/** What a reply must say and must hide, fixed at the moment that the model judged it. */
export interface Expectation {
  readonly verdict: Verdict;
  readonly isOpen: boolean;
  /** The code, and the rows of somebody else's private game. */
  readonly secrets: readonly string[];
  /** The player set the secret, and is shown it in a private message of its own. */
  readonly isMaker: boolean;
  /** The code of a puzzle or a riddle stays out of the channel even after its player has finished. */
  readonly publicSecret: string | null;
}

export function expectationOf(intent: Intent, verdict: Verdict): Expectation {
  const { game, ended, race } = verdict;
  const isOpen = (game ?? race)?.ending === null;
  const invited = intent.action === 'secret' && !verdict.refused ? intent.value : undefined;
  // A hint may deduce the code, and a player may have it in a draft without knowing.
  const deduced = HINTS.includes(intent.action) && !verdict.refused;
  const isOthers = game?.channel === null && game.onlyPlayer !== intent.player;
  const rivals = [...((race ?? game?.race)?.racers.values() ?? []), ...(isOthers ? [game] : [])];
  const hidden = isOpen && !deduced ? [(game ?? race)?.code, ...rivals.flatMap(guessesOf)] : [];
  const known = [
    ...(game ? [String(game.id), ...examplesFor(game)] : [String(race?.id)]),
    ...(game && !isOthers ? [...guessesOf(game), ...game.entered] : []),
    ...(ended ? [ended.code, ...guessesOf(ended)] : []),
    ...(invited ? [] : [intent.value, ...intent.fields]),
  ];
  // Restart shows the old game's ending beside the new board.
  return {
    verdict,
    isOpen: isOpen && !ended,
    secrets: [invited, ...hidden].flatMap((code) => (code && !known.includes(code) ? code : [])),
    isMaker: invited !== undefined,
    publicSecret:
      (game?.mode === 'daily' || game?.mode === 'riddle') &&
      String(game.id) !== game.code &&
      !(game.riddle?.grade === 'own' && game.riddle.rows.some(({ guess }) => guess === game.code))
        ? game.code
        : null,
  };
}

function guessesOf({ moves }: Game): string[] {
  return moves.map(({ guess }) => guess);
}

/** The palette, and the guess that a refusal or a form gives as an example. */
function examplesFor({ rules: { pegs, colours } }: Game): string[] {
  const example = Array.from({ length: pegs }, (_, slot) => (slot % colours) + 1).join('');
  return [example, STORED.slice(0, colours)];
}

interface Body {
  readonly type?: number;
  readonly flags?: number;
  readonly data?: Body;
}

export function callbackOf({ route, body }: LoggedRequest): number | undefined {
  return route === 'callback' ? (body as Body).type : undefined;
}

/** The ids of games, races and invitations are small numbers too. */
function withoutIds(text: string): string {
  return text.replace(/["/]1:[a-z-]+:(\d+|[a-z:]+[\d.]+)/g, ' ');
}

/** What is wrong with a reply, with the message that fills in a deferred one, or with a follow-up. */
export function faultIn(request: LoggedRequest, expected: Expectation): string | undefined {
  const { verdict, isOpen, secrets, publicSecret } = expected;
  const body = (request.body ?? {}) as Body;
  const callback = callbackOf(request);
  const isNew = callback ? callback <= CALLBACK.deferredPost : request.method === 'POST';
  const isPublic = isNew && !(((body.data ?? body).flags ?? 0) & EPHEMERAL);
  const isDeferral = callback === CALLBACK.deferredPost || callback === CALLBACK.deferredUpdate;
  const text = textOf(body);
  const codes = secrets.length > 0 || publicSecret ? suspectsIn(withoutIds(text)) : [];

  if (/Something went wrong|was not saved/.test(text)) return 'it apologises for a fault';
  if (verdict.ignored && callback !== CALLBACK.deferredUpdate) return 'it answers a second tap';
  const leaked = secrets.find((secret) => codes.includes(secret));
  if (leaked && !(expected.isMaker && isNew && !isPublic)) return `it leaks the code ${leaked}`;
  if (isPublic && publicSecret && codes.includes(publicSecret)) return 'it leaks the puzzle';
  if (isOpen && text.includes('The code was')) return 'it reveals a game that is not over';
  if (verdict.refused && isPublic) return 'it is public, and should be a refusal';
  if (callback && !isDeferral && verdict.says?.test(text) === false) {
    return `it lacks ${verdict.says}`;
  }
  return request.uploads.some(exportsSecret) ? 'it exports a secret' : undefined;
}

/** A board may be late, but never shows a state that its game has not had. */
export function faultInBoard(request: LoggedRequest, model: Model): string | undefined {
  const text = textOf(request.body);
  const shown = readGame(text);
  const game = model.games.get(shown?.gameId ?? 0);
  if (!shown || !game || game.mode === 'solve') return undefined;
  const rows = rowsOf(game);
  if (!rows.startsWith(shown.rows)) return `its rows are not those of game ${game.id}`;
  if (shown.code) {
    const isTrue = game.ending && shown.code === game.code && shown.rows === rows;
    return isTrue ? undefined : `it is not the ending of game ${game.id}`;
  }
  const isKnown = [...guessesOf(game), ...game.entered, ...examplesFor(game)];
  const leaks = suspectsIn(withoutIds(text)).some(
    (row) => row === game.code && !isKnown.includes(row),
  );
  return leaks ? `it leaks the code ${game.code}` : undefined;
}

/** A race's card shows no pegs, and only a race that is over has a podium. */
export function faultInCard({ body }: LoggedRequest, model: Model): string | undefined {
  const shown = readRace(textOf(body));
  const race = model.races.get(shown?.id ?? 0);
  if (!shown || !race) return undefined;
  const text = textOf(body).replace(/"(1:[a-z-]+:|value":")\d+|\(?[+−]?\d+\??( \(|\))/g, ' ');
  const rows = codesIn(text);
  if (!shown.isPodium) {
    return rows.length > 0 || /◾|◽/.test(text) ? 'the card shows pegs or keys' : undefined;
  }
  return race.ending && rows.includes(race.code ?? '')
    ? undefined
    : 'it is not the ending of its race';
}

function exportsSecret({ name, data }: LoggedRequest['uploads'][number]): boolean {
  if (!name.endsWith('.json')) return false;
  const text = String(data);
  const { games, races } = JSON.parse(text) as Record<string, Record<string, unknown>[]>;
  const holdsCode = [games, races].flat().some((row) => row?.ending === null && row.code);
  return holdsCode || INTERACTION_TOKEN.test(text);
}

/** A hint's text is an embed, and its warning and its refusals are not. */
export function givesHint({ action }: Intent, { method, body }: LoggedRequest): boolean {
  const embeds = (body as { embeds?: unknown[] } | undefined)?.embeds ?? [];
  return HINTS.includes(action) && method === 'PATCH' && embeds.length > 0;
}

/** Whether a deferred answer to it may yet write to the store. */
export function writesLater({ action }: Intent): boolean {
  return HINTS.includes(action) || action === 'share-review';
}
/** A busy machine draws too slowly, and the player then gets the board in emoji. */
const LATE_PICTURE = /The picture was not drawn within|The painter's queue is full/;

/** The log may hold nothing but injected faults, and no token or row of pegs at all. */
export function faultsInLog(output: string, botToken: string): string[] {
  // A kill may cut the last line short.
  return output
    .split('\n')
    .slice(0, -1)
    .flatMap((line) => {
      if (line.includes(botToken) || INTERACTION_TOKEN.test(line))
        return `A token is logged: ${line}`;
      if (LATE_PICTURE.test(line)) return [];
      if (!/^\{"level":"(debug|info)"|"msg":"A call to Discord failed\."/.test(line)) {
        return `A fault is logged: ${line}`;
      }
      const words = line.replace(
        /"time":"[^"]*"|"seconds":[\d.e-]+|127\.0\.0\.1:\d+|permissions=\d+/g,
        '',
      );
      return codesIn(words).length > 0 ? `A code is logged: ${line}` : [];
    });
}
