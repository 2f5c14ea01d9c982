import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { COLOURS, type Code, isColour, pegsOf } from '../src/engine/code.js';
import { LEVELS } from '../src/engine/rules.js';
import type { Row } from '../src/engine/score.js';
import { lettersOf, symbolsOf } from '../src/engine/symbols.js';
import { flip, openPage, press, send, settled } from '../test/browser/browser.js';
import { scratchFolder } from '../test/support/process.js';
import { lastScore, onStage, photograph, pngAddress, sensibleGuess } from './stage.js';

const VIDEO = 'docs/design/walkthrough.webm';
const LIMITS = { seconds: 180, bytes: 5_000_000 };
const SCREEN = { width: 1280, height: 720 };
const CAPTION_HEIGHT = 80;

interface Frame {
  readonly image: string;
  readonly caption: string;
  readonly seconds: number;
}

function diagramFrames(name: string, captions: readonly string[]): Frame[] {
  const image = pngAddress(readFileSync(`docs/design/${name}.png`));
  return captions.map((caption) => ({ image, caption, seconds: 7 }));
}

async function gameFrames(page: Page): Promise<Frame[]> {
  const frames: Frame[] = [];
  const rows: Row[] = [];
  const hold = async (caption: string, seconds: number): Promise<void> => {
    frames.push({ image: await photograph(page), caption, seconds });
  };
  const scored = async (guess: Code): Promise<boolean> => {
    const score = await lastScore(page);
    rows.push({ guess, score });
    await hold(
      `${score.black} black: right colour, right place. ${score.white} white: right colour, wrong place.`,
      4,
    );
    return score.black === guess.length;
  };
  const type = async (guess: Code, caption: string): Promise<boolean> => {
    const box = page.getByRole('combobox', { name: 'Command' });
    let line = '/guess';
    for (const peg of pegsOf(guess).filter(isColour)) {
      line += ` ${COLOURS[peg].name}`;
      await box.fill(line);
      await hold(caption, 0.8);
    }
    await box.press('Enter');
    await settled(page);
    return scored(guess);
  };
  const tap = async (guess: Code): Promise<boolean> => {
    const caption = 'A team-mate joins by touch: one tap a peg on a private keypad, then Submit.';
    await flip(page, 'Player', 'Player 2');
    await press(page, 'Guess');
    await hold(caption, 2);
    for (const letter of lettersOf(symbolsOf(LEVELS.normal), guess)) {
      await press(page, letter);
      await hold(caption, 0.9);
    }
    await press(page, 'Submit');
    const won = await scored(guess);
    await flip(page, 'Player', 'Player 1');
    return won;
  };

  await hold(
    'Now a real game, in the playground: the bot itself, against a local stand-in for Discord.',
    4,
  );
  await send(page, '/start');
  await hold('/start hides a code of four pegs in six colours. The channel has ten guesses.', 5);
  let won =
    (await type('1234', 'Anyone in the channel can guess.')) || (await tap(sensibleGuess(rows)));
  while (!won) won = await type(sensibleGuess(rows), 'Each guess fits all the keys so far.');
  await hold(
    'Four black keys win. The code is revealed, and points go to those who narrowed it down.',
    6,
  );
  await press(page, 'Review');
  await hold('The review tells skill from luck, move by move.', 6);
  await send(page, '/leaderboard');
  await hold('The points are on the server’s leaderboard. Try it yourself: npm ci && npm start', 6);
  return frames;
}

async function encode(browser: Browser, frames: readonly Frame[]): Promise<void> {
  const folder = scratchFolder();
  const page = await browser.newPage({ viewport: SCREEN });
  const list: string[] = [];
  for (const [index, { image, caption, seconds }] of frames.entries()) {
    await page.setContent(`<body style="margin: 0; background: #fff">
      <img src="${image}" style="display: block; margin: auto; height: ${SCREEN.height - CAPTION_HEIGHT}px">
      <p style="margin: 0; font: 24px/${CAPTION_HEIGHT}px sans-serif; text-align: center; color: #fff; background: #000">${caption.replaceAll('&', '&amp;')}</p>`);
    await page.screenshot({ path: join(folder, `${index}.png`) });
    list.push(`file ${index}.png`, `duration ${seconds}`);
  }
  // ffmpeg ignores the last duration unless a frame follows it.
  writeFileSync(join(folder, 'frames.txt'), [...list, `file ${frames.length - 1}.png`].join('\n'));
  const codec = '-vf fps=5,format=yuv420p -c:v libvpx-vp9 -crf 34 -b:v 0 -g 100 -cpu-used 4'.split(
    ' ',
  );
  execFileSync('ffmpeg', [
    '-y',
    '-v',
    'error',
    '-f',
    'concat',
    '-i',
    join(folder, 'frames.txt'),
    ...codec,
    VIDEO,
  ]);
}

await onStage(async (browser, url) => {
  const viewport = { width: SCREEN.width, height: SCREEN.height - CAPTION_HEIGHT };
  const frames = [
    ...diagramFrames('MastermindUML', [
      'Mastermind’s objects: a codemaker hides a secret code, and codebreakers fill the rows of a board.',
      'Each row holds a guess of code pegs, and its score in black and white key pegs.',
      'On the right, one turn: a guess is placed, compared with the code, and answered with keys.',
    ]),
    ...diagramFrames('MastermindFlowchart', [
      'The flow of a game: hide a code, then guess and score. An invalid guess costs no turn.',
      'It ends in a win, a loss or giving up, and every ending reveals the code.',
    ]),
    ...(await gameFrames(await openPage(browser, url, 'general', { viewport }))),
  ];
  await encode(browser, frames);
  const seconds = frames.reduce((sum, frame) => sum + frame.seconds, 0);
  const bytes = statSync(VIDEO).size;
  console.log(`${VIDEO}: ${Math.round(seconds)} s, ${Math.round(bytes / 1000)} kB`);
  if (seconds > LIMITS.seconds || bytes > LIMITS.bytes)
    throw new Error('The video is over its limits.');
});
