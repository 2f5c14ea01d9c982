import type { Misscored, Solving } from '../../../play/modes/solve/outcomes.js';
import { makeId } from '../../ids/custom-ids.js';
import { type Button, button, buttonRow, buttonRows, playedRowSelect } from '../../kit/controls.js';
import { embedsOf, fitted, type Line } from '../../kit/embeds.js';
import { type Look, lookFor } from '../../kit/look.js';
import { codeText, markEmoji, scoreText } from '../../kit/marks.js';
import type { ActionRow, Message } from '../../kit/message.js';
import { withPicture } from '../../kit/picture.js';
import { MOST_ROWS, rowsText } from '../../kit/rows.js';
import { oneLine, withEmoji } from '../../kit/text.js';
import { conflictText } from '../../screens/conflict.js';
import { levelName, rulesLines } from '../../screens/heading.js';
import { keyLines } from '../../screens/help.js';

type Asking = Extract<Solving['state'], { kind: 'suggestion' }>;

interface Prompt {
  readonly lines: readonly Line[];
  readonly components: readonly ActionRow[];
}

function undoButton({ gameId, step, rows }: Solving, label: string): Button {
  const id = makeId('solve-undo', gameId, step, Math.max(0, rows.length - 1));
  return button(label, id, 'plain', { disabled: rows.length === 0 });
}

function leavingButtons({ t }: Look, { gameId, step, rows }: Solving): Button[] {
  return [
    button(t('button.restart'), makeId('solve-ask-restart', gameId, step), 'plain', {
      disabled: rows.length === 0,
    }),
    button(t('button.end'), makeId('solve-ask-end', gameId)),
  ];
}

/** A phone has no room for a fourth button beside these. */
function lastRow(look: Look, solving: Solving): ActionRow {
  return buttonRow(undoButton(solving, look.t('button.undo')), ...leavingButtons(look, solving));
}

function scorePrompt(look: Look, solving: Solving, state: Asking): Prompt {
  const { t } = look;
  const { gameId, step, rows, rules } = solving;
  const keys = (key: 'black' | 'white', choices: number): Button[] =>
    Array.from({ length: choices }, (_, count) =>
      button(
        t(markEmoji(look, `${key}-key`) ? `solve.${key}sShort` : `solve.${key}s`, { count }),
        makeId('solve-keys', gameId, step, key, count),
        state[key] === count ? 'primary' : 'plain',
        { emoji: markEmoji(look, `${key}-key`) },
      ),
    );
  const right = button(
    t('button.correct'),
    makeId('solve-keys', gameId, step, 'black', rules.pegs),
    'success',
  );
  const half =
    state.black !== null
      ? t('solve.needWhites', { count: state.black })
      : state.white !== null && t('solve.needBlacks', { count: state.white });
  return {
    lines: [
      t('hint.remaining', { count: state.remaining }),
      t('solve.guess', { row: rows.length + 1, guess: codeText(look, state.guess) }),
      state.probe && t('solve.probe'),
      half || t('solve.ask'),
      ...(rows.length === 0 ? keyLines(look) : []),
    ],
    components: [
      // The Correct button goes among the black counts, because a message has only five rows of
      // buttons.
      ...buttonRows([...keys('black', rules.pegs), right]),
      ...buttonRows(keys('white', rules.pegs + 1)),
      lastRow(look, solving),
    ],
  };
}

function correctionPrompt(look: Look, solving: Solving, lines: readonly Line[]): Prompt {
  const { t } = look;
  const { gameId, step, rows } = solving;
  const reveal = button(t('button.reveal'), makeId('solve-reveal', gameId));
  const back = playedRowSelect(look, makeId('solve-back', gameId, step), t('solve.goBack'), rows);
  return {
    lines,
    components: [
      buttonRow(undoButton(solving, t('button.reenter')), reveal),
      back,
      buttonRow(...leavingButtons(look, solving)),
    ],
  };
}

function promptFor(look: Look, solving: Solving): Prompt {
  const { t } = look;
  const { state } = solving;
  if (state.kind === 'suggestion') return scorePrompt(look, solving, state);
  if (state.kind === 'conflict') {
    return correctionPrompt(look, solving, [
      withEmoji(look, '⚠️', conflictText(look, state.rows)),
      t('solve.howToCorrect'),
      ...keyLines(look),
    ]);
  }
  const retry = button(t('button.continue'), makeId('solve-continue', solving.gameId), 'primary');
  return {
    lines: [t('solve.waiting')],
    components: [buttonRow(retry), lastRow(look, solving)],
  };
}

function solveBoard(base: Look, solving: Solving, promptIn: (look: Look) => Prompt): Message {
  const { rules, rows, strategy } = solving;
  const { t } = base;
  const write = (look: Look, image?: string): Message => {
    const { lines, components } = promptIn(look);
    return {
      embeds: embedsOf({
        title: t('title.solve', { level: levelName(look, rules) }),
        accent: 'playing',
        paragraphs: [
          [...rulesLines(look, rules), rows.length === 0 && t('solve.intro')],
          image ? [] : rowsText(look, rows),
          lines,
        ],
        footer: t('solve.footer', { strategy: oneLine(strategy) }),
        image,
      }),
      components,
    };
  };
  return fitted(base, (look) => withPicture(look, { rules, rows, revealed: null }, write));
}

export function solveMessage(look: Look, solving: Solving): Message {
  return solveBoard(look, solving, (each) => promptFor(each, solving));
}

export function misscoredMessage(base: Look, { solving, code, rows }: Misscored): Message {
  const look = lookFor(base, solving.rules);
  const { t } = look;
  if (rows.length === 0) return solveMessage(look, solving);
  const corrections = rows.slice(0, MOST_ROWS).map((row) =>
    t('solve.misscored', {
      row: row.index + 1,
      said: scoreText(look, row.score),
      right: scoreText(look, row.right),
    }),
  );
  return solveBoard(look, solving, (each) =>
    correctionPrompt(each, solving, [
      t('solve.yourCode', { code: codeText(each, code) }),
      ...corrections,
    ]),
  );
}
