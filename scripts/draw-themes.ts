import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { scoreGuess } from '../src/engine/score.js';
import { packagePath } from '../src/package.js';
import { drawBoard } from '../src/pictures/board.js';
import { drawEmoji } from '../src/pictures/emoji.js';
import { write } from '../src/pictures/pen.js';
import { type BoardPicture, DRAWN_THEMES, MARKS } from '../src/pictures/types.js';

const COLUMN = 460;
const BAND = 540;
const EMOJI = 34;
const BOARD_WIDTH = 410;

const CODE = '7184';
const rows = ['1234', '5678', '1782', '7148', CODE].map((guess) => ({
  guess,
  score: scoreGuess(CODE, guess),
}));
const HARD = {
  kind: 'board',
  size: 'large',
  styles: {},
  pegs: 4,
  guesses: 10,
} as const;
const BANDS = [
  {
    paper: '#313338',
    ink: '#f2f3f5',
    game: { rows: rows.slice(0, -1), revealed: null, draft: { row: '7104', slot: 2 } },
  },
  { paper: '#ffffff', ink: '#313338', game: { rows, revealed: CODE } },
];

const sheet = createCanvas(COLUMN * DRAWN_THEMES.length, BAND * BANDS.length);
const pen = sheet.getContext('2d');
pen.imageSmoothingQuality = 'high';

BANDS.forEach(({ paper, ink, game }, band) => {
  const top = band * BAND;
  pen.fillStyle = paper;
  pen.fillRect(0, top, sheet.width, BAND);
  DRAWN_THEMES.forEach((theme, column) => {
    const middle = COLUMN * (column + 0.5);
    write(pen, theme, { x: middle, y: top + 34, size: 26, ink });
    MARKS.forEach((mark, index) => {
      const x = middle + EMOJI * (index - MARKS.length / 2);
      pen.drawImage(drawEmoji(theme, mark), x, top + 68, EMOJI, EMOJI);
    });
    const picture: BoardPicture = { ...HARD, ...game, theme };
    const board = drawBoard(picture);
    const height = (board.height * BOARD_WIDTH) / board.width;
    pen.drawImage(board, middle - BOARD_WIDTH / 2, top + 124, BOARD_WIDTH, height);
  });
});

const file = packagePath('docs', 'images', 'themes.png');
mkdirSync(dirname(file), { recursive: true });
writeFileSync(file, sheet.encodeSync('png'));
console.log(`Drew ${file}`);
