import type { LoggedRequest } from '../../src/playground/discord/stand-in.js';
import type { Game, Intent, Verdict } from './model.js';
import { CIRCLES, LETTERS, NAMES } from './rules.js';

const EPHEMERAL = 64;
const [POST, DEFERRED_POST] = [4, 5];
const HINTS = ['/hint', 'ask-hint', 'hint', 'deduce'];
const NAME = `(?:${NAMES.join('|')})`;
const SPELLINGS: readonly [RegExp, readonly string[]][] = [
  [/\b[1-8]{3,6}\b/g, [...'12345678']],
  [new RegExp(`\\b[${LETTERS}]{3,6}\\b`, 'g'), [...LETTERS]],
  [new RegExp(`\\b${NAME}(?:,? ${NAME}){2,}`, 'g'), NAMES],
  [new RegExp(`[${CIRCLES.join('')}]{3,}`, 'gu'), CIRCLES],
];

/** Every row of pegs in a text, as digits, however it is spelt. */
export function codesIn(text: string): string[] {
  return SPELLINGS.flatMap(([form, marks]) =>
    (text.match(form) ?? []).map((row) =>
      (row.match(new RegExp(marks.join('|'), 'gu')) ?? [])
        .map((mark) => marks.indexOf(mark) + 1)
        .join(''),
    ),
  );
}

/** What a reply must say and must hide, fixed at the moment that the model judged it. */
export interface Expectation {
  readonly verdict: Verdict;
  readonly isOpen: boolean;
  readonly secret: string | null;
  /** The player set the secret, and is shown it in a private message of its own. */
  readonly isMaker: boolean;
  /** Today's puzzle stays out of the channel even after its player has finished. */
  readonly publicSecret: string | null;
}

export function expectationOf(intent: Intent, verdict: Verdict): Expectation {
  const { game, ended } = verdict;
  const isOpen = game?.ending === null;
  const invited = intent.action === 'secret' && !verdict.refused ? intent.value : undefined;
  // A hint may deduce the code, and a player may have it in a draft without knowing.
  const deduced = HINTS.includes(intent.action) && !verdict.refused;
  const code = invited ?? (isOpen && !deduced ? game.code : null);
  const known = [
    ...(game ? [String(game.id), exampleFor(game)] : []),
    ...(game?.drafts.get(intent.player)?.rows ?? []),
    ...(ended ? [String(ended.id), ended.code, ...ended.moves.map(({ guess }) => guess)] : []),
    invited ? String(game?.id) : intent.value,
  ];
  // Restart shows the old game's ending beside the new board.
  return {
    verdict,
    isOpen: isOpen && !ended,
    secret: known.includes(code) ? null : code,
    isMaker: invited !== undefined,
    publicSecret: game?.mode === 'daily' && String(game.id) !== game.code ? game.code : null,
  };
}

function exampleFor({ rules: { pegs, colours } }: Game): string {
  return Array.from({ length: pegs }, (_, slot) => (slot % colours) + 1).join('');
}

interface Body {
  readonly type?: number;
  readonly flags?: number;
  readonly data?: Body;
}

/** What is wrong with one request that the bot made with an interaction's token. */
export function faultIn(request: LoggedRequest, expected: Expectation): string | undefined {
  const { verdict, isOpen, secret, publicSecret } = expected;
  const body = (request.body ?? {}) as Body;
  const isReply = request.route === 'callback';
  const isNew = isReply
    ? [POST, DEFERRED_POST].includes(body.type ?? 0)
    : request.method === 'POST';
  const isPublic = isNew && !(((body.data ?? body).flags ?? 0) & EPHEMERAL);
  // The ids of invitations are small numbers too.
  const text = JSON.stringify(body).replace(/\\n|1:(accept|decline):\d+/g, ' ');
  const codes = secret || publicSecret ? codesIn(text) : [];

  if (/Something went wrong|was not saved/.test(text)) return 'it apologises for a fault';
  const mayHoldSecret = expected.isMaker && isNew && !isPublic;
  if (secret && codes.includes(secret) && !mayHoldSecret) return `it leaks the code ${secret}`;
  if (isPublic && publicSecret && codes.includes(publicSecret)) return 'it leaks the puzzle';
  if (isOpen && text.includes('The code was')) return 'it reveals a game that is not over';
  if (verdict.refused && isPublic) return 'it is public, and should be a refusal';
  if ((isReply || isPublic) && verdict.says?.test(text) === false)
    return `it lacks ${verdict.says}`;
  return request.uploads.some(exportsSecret) ? 'it exports the code of an open game' : undefined;
}

function exportsSecret({ name, data }: LoggedRequest['uploads'][number]): boolean {
  if (!name.endsWith('.json')) return false;
  const { games } = JSON.parse(String(data)) as { games: { ending: unknown; code: unknown }[] };
  return games.some(({ ending, code }) => ending === null && code !== null);
}

/** A hint's text is an embed, and its warning and its refusals are not. */
export function givesHint({ action }: Intent, { method, body }: LoggedRequest): boolean {
  const embeds = (body as { embeds?: unknown[] } | undefined)?.embeds ?? [];
  return HINTS.includes(action) && method === 'PATCH' && embeds.length > 0;
}

const INTERACTION_TOKEN = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;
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
      const words = line.replace(/"time":"[^"]*"|"seconds":[\d.e-]+|127\.0\.0\.1:\d+/g, '');
      return codesIn(words).length > 0 ? `A code is logged: ${line}` : [];
    });
}
