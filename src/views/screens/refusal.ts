import type { Mode } from '../../engine/modes.js';
import { MOST_RACERS, RACE_MINUTES } from '../../engine/race.js';
import type { RulesFault } from '../../engine/rules.js';
import { ROUNDS } from '../../engine/tournament.js';
import { joinSentences } from '../../i18n/joining.js';
import type { Refusal } from '../../play/outcomes/refusal.js';
import { makeId } from '../ids/custom-ids.js';
import { button, buttonRow } from '../kit/controls.js';
import { type Look, lookFor } from '../kit/look.js';
import { scoreText } from '../kit/marks.js';
import type { Message } from '../kit/message.js';
import { nameText, plain, relativeTime } from '../kit/text.js';
import { MODE_VIEWS } from '../modes/index.js';
import { breakButtons, nextRoundText, raceButtons } from '../modes/race/card.js';
import { rowsFault } from '../modes/riddle/rows-refusals.js';
import { boardMessage } from './board.js';
import { codeFault } from './code-fault.js';
import { helpQuestion } from './outside-help.js';

const MOST_STRATEGIES_NAMED = 20;

function rulesFault({ t }: Look, fault: RulesFault): string {
  return t(`refused.${fault.kind}`, { ...fault });
}

function gameRunning(look: Look, refusal: Extract<Refusal, { refused: 'game-running' }>): Message {
  const { t } = look;
  const { board, restart, place, level } = refusal;
  const mayPlay = place !== 'reserved';
  const buttons = buttonRow(
    mayPlay && button(t('button.guess'), makeId('keypad', board.id), 'primary'),
    place !== 'direct' && button(t('button.solo'), makeId('solo', level)),
    restart && button(t('button.restart'), makeId('restart', board.id, restart), 'danger'),
  );
  const lines = [
    t(`refused.game-running.${place}`),
    restart && t('refused.mayRestart'),
    restart && MODE_VIEWS[board.mode].restartWarning(look, board),
  ];
  return boardMessage(look, board, {
    content: lines.filter(Boolean).join('\n'),
    below: [],
    components: [buttons],
  });
}

function tournamentRunning(
  look: Look,
  { lastRaceId, round, next, mayStop }: Extract<Refusal, { refused: 'tournament-running' }>,
): Message {
  const lines = [look.t('refused.tournament-running'), next && nextRoundText(look, round, next)];
  const buttons = buttonRow(...(lastRaceId ? breakButtons(look, lastRaceId, next, mayStop) : []));
  return {
    content: joinSentences(lines),
    components: buttons.components.length > 0 ? [buttons] : [],
  };
}

function noGame(look: Look, privateGame: Mode | null): Message {
  const { t } = look;
  const resume = privateGame && MODE_VIEWS[privateGame].resume?.(look);
  const buttons = buttonRow(
    resume?.button ?? null,
    button(t('button.newGame'), makeId('new-game', false), resume ? 'plain' : 'primary'),
  );
  return { content: resume?.text ?? t('refused.no-game.none'), components: [buttons] };
}

function reason(
  look: Look,
  refusal: Exclude<
    Refusal,
    { refused: 'no-game' | 'game-running' | 'race-running' | 'tournament-running' | 'rows-as-hint' }
  >,
): string {
  const { t } = look;
  switch (refusal.refused) {
    case 'bad-rules':
      return rulesFault(look, refusal.fault);
    case 'bad-code':
      return codeFault(lookFor(look, refusal.shape), refusal.fault, refusal.shape);
    case 'already-played':
      return t('refused.already-played', { row: refusal.row + 1 });
    case 'not-your-turn':
      return t('refused.not-your-turn', { time: relativeTime(refusal.turnAt) });
    case 'night-soon':
      return refusal.startsAt === null
        ? t('refused.night-waiting')
        : t('refused.night-soon', { time: relativeTime(refusal.startsAt) });
    case 'race-full':
      return t('refused.race-full', { most: MOST_RACERS });
    case 'solve-waits':
    case 'rows-wait':
      return t(`refused.${refusal.refused}`, { mode: refusal.mode });
    case 'bad-rows':
      return rowsFault(look, refusal.fault, (score, shape) =>
        reason(look, { refused: 'impossible-score', score, shape }),
      );
    case 'bad-minutes':
      return t('refused.out-of-range', { option: 'minutes', ...RACE_MINUTES });
    case 'bad-rounds':
      return t('refused.out-of-range', { option: 'rounds', ...ROUNDS });
    case 'may-not-stop':
      return t(look.place === 'group' ? 'refused.may-not-stop-group' : 'refused.may-not-stop');
    case 'not-your-game':
      return t('refused.not-your-game', { player: nameText(look, refusal.owner) });
    case 'may-not-end':
      return t(look.place === 'group' ? 'refused.may-not-end-group' : 'refused.may-not-end', {
        player: nameText(look, refusal.starter),
        time: relativeTime(refusal.idleAt),
      });
    case 'may-not-call-off':
      return t(
        look.place === 'group' ? 'refused.may-not-call-off-group' : 'refused.may-not-call-off',
      );
    case 'impossible-score': {
      const { score, shape } = refusal;
      const { pegs } = shape;
      const board = lookFor(look, shape);
      const key = score.black + score.white > pegs ? 'refused.too-many-keys' : 'refused.lone-white';
      return board.t(key, { score: scoreText(board, score), pegs });
    }
    case 'unknown-strategy': {
      const known = t.list(refusal.known.slice(0, MOST_STRATEGIES_NAMED).map(plain), 'or');
      return t('refused.unknown-strategy', { name: plain(refusal.typed), known });
    }
    case 'unknown-zone':
      return t('refused.unknown-zone', { zone: plain(refusal.typed) });
    default:
      return t(`refused.${refusal.refused}`);
  }
}

/**
 * Words a refusal for a player who may have no commands: it gives buttons in place of the usual
 * advice to type one.
 */
function withoutCommands(look: Look, refusal: Refusal): Message | undefined {
  const { t } = look;
  const offer = (content: string): Message => ({
    content,
    components: [
      buttonRow(
        button(t('button.newGame'), makeId('new-game', false), 'primary'),
        button(t('button.solo'), makeId('solo', null)),
      ),
    ],
  });
  switch (refusal.refused) {
    case 'game-over':
    case 'race-over':
    case 'solo-over':
    case 'daily-over':
    case 'riddle-over':
    case 'solve-over':
    case 'invitation-gone':
      return offer(t('refused.buttons.over'));
    case 'not-your-game':
    case 'not-invited':
    case 'not-a-breaker':
      return offer(t('refused.buttons.not-yours'));
    default:
      return undefined;
  }
}

export function refusalMessage(look: Look, refusal: Refusal): Message {
  const byButtons = look.byUserInstall && withoutCommands(look, refusal);
  if (byButtons) return byButtons;
  if (refusal.refused === 'game-running') return gameRunning(look, refusal);
  if (refusal.refused === 'race-running') {
    const { raceId, isRound, joined, mayCallOff } = refusal;
    const content = look.t(joined ? 'refused.race-running.joined' : 'refused.race-running.open');
    return { content, components: [raceButtons(look, raceId, isRound, mayCallOff)] };
  }
  if (refusal.refused === 'tournament-running') return tournamentRunning(look, refusal);
  if (refusal.refused === 'replies-hidden' || refusal.refused === 'night-soon') {
    const level = 'level' in refusal ? refusal.level : null;
    const solo = button(look.t('button.solo'), makeId('solo', level), 'primary');
    return { content: reason(look, refusal), components: [buttonRow(solo)] };
  }
  if (refusal.refused === 'rows-as-hint') {
    return helpQuestion(look, refusal, makeId('rows-as-hint', refusal.own, refusal.latestId));
  }
  if (refusal.refused === 'solve-waits' || refusal.refused === 'rows-wait') {
    const back = button(
      look.t('button.backToGame'),
      makeId('more', refusal.gameId, false),
      'primary',
    );
    return { content: reason(look, refusal), components: [buttonRow(back)] };
  }
  if (refusal.refused === 'no-game') return noGame(look, refusal.privateGame);
  return { content: reason(look, refusal) };
}
