import type { Code } from '../../engine/code.js';
import { type Score, sameScore, scoreGuess } from '../../engine/score.js';
import { makeId } from '../ids/custom-ids.js';
import { type Button, button, buttonRow, buttonRows } from '../kit/controls.js';
import { embedsOf, type Line } from '../kit/embeds.js';
import type { Look } from '../kit/look.js';
import { codeText, keyMarks, scoreText } from '../kit/marks.js';
import type { ActionRow, Message } from '../kit/message.js';
import { withEmoji } from '../kit/text.js';
import { explanation } from './explain.js';
import { keyLines } from './help.js';

interface Lesson {
  readonly text: 'keys' | 'repeats' | 'question';
  readonly code: Code;
  readonly guess: Code;
  /** A question's answers. The wrong ones are the mistakes that people make. */
  readonly answers?: readonly Score[];
}

const scores = (...pairs: [number, number][]): Score[] =>
  pairs.map(([black, white]) => ({ black, white }));

const LESSONS: readonly Lesson[] = [
  // The first guess has no black or white peg to mistake for a key. Its white key comes from an
  // earlier slot than its black one, which shows that keys are in no order.
  { text: 'keys', code: '1234', guess: '3288' },
  { text: 'repeats', code: '1234', guess: '1122' },
  {
    text: 'question',
    code: '3412',
    guess: '3451',
    answers: scores([1, 2], [2, 1], [2, 0], [3, 0]),
  },
  {
    text: 'question',
    code: '1234',
    guess: '4444',
    answers: scores([1, 0], [1, 3], [0, 1], [0, 4]),
  },
  {
    text: 'question',
    code: '3322',
    guess: '2333',
    answers: scores([1, 3], [1, 1], [1, 2], [0, 3]),
  },
];

function page({ t }: Look, step: number, paragraphs: Line[][], components: ActionRow[]): Message {
  const title = t('tutorial.title', { step: step + 1, steps: LESSONS.length + 1 });
  return { embeds: embedsOf({ title, accent: 'aside', paragraphs }), components };
}

function verdict(look: Look, { code, guess }: Lesson, given: Score): string {
  return sameScore(given, scoreGuess(code, guess))
    ? withEmoji(look, '✅', look.t('tutorial.right'))
    : withEmoji(look, '❌', look.t('tutorial.wrong', { score: scoreText(look, given) }));
}

/** `answer` is the index of the one given to this step's question. */
export function tutorialMessage(look: Look, step: number, answer?: number): Message {
  const { t } = look;
  const lesson = LESSONS[step];
  const back = (from: number): Button | false =>
    from > 0 && button(t('button.back'), makeId('tutorial', from - 1));
  if (!lesson) {
    const play = button(t('button.firstGame'), makeId('first-game'), 'success');
    return page(
      look,
      LESSONS.length,
      [[t('tutorial.win'), keyMarks(look, { black: 4, white: 0 })], [t('tutorial.done')]],
      [buttonRow(back(LESSONS.length), play)],
    );
  }
  const { text, code, guess, answers } = lesson;
  const opening = [
    [t(`tutorial.${text}`)],
    text === 'keys' ? keyLines(look) : [],
    [
      t('tutorial.code', { code: codeText(look, code) }),
      t('tutorial.guess', { guess: codeText(look, guess) }),
    ],
  ];
  const given = answers?.[answer ?? -1];
  const choices = (answers ?? []).map((score, index) => {
    const isRight = given && sameScore(score, scoreGuess(code, guess));
    return button(
      scoreText(look, score),
      makeId('answer', step, index),
      isRight ? 'success' : 'plain',
      { disabled: Boolean(given) },
    );
  });
  const disabled = Boolean(answers && !given);
  const next = button(t('button.next'), makeId('tutorial', step + 1), 'primary', { disabled });
  const explained = disabled
    ? []
    : [given && verdict(look, lesson, given), ...explanation(look, code, guess)];
  return page(
    look,
    step,
    [...opening, explained, [text === 'keys' && t('tutorial.order')]],
    [...buttonRows(choices, 2), buttonRow(back(step), next)],
  );
}
