import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { PEGS } from '../../src/engine/code.js';
import { drawBoard } from '../../src/pictures/board.js';
import { KEY_WIDTH, layOut, PEG_WIDTH } from '../../src/pictures/layout.js';
import { coloursOf } from '../../src/pictures/paints.js';
import { drawPeg } from '../../src/pictures/peg.js';
import { withOrigin } from '../../src/pictures/pen.js';
import { DRAWN_THEMES, PAINTS, PATTERNS } from '../../src/pictures/types.js';
import {
  changedPixels,
  contrast,
  edgeContrast,
  lightAt,
  luminance,
  pairsOf,
  pixelsOf,
  shrink,
} from './pixels.js';
import { shareApart, VISIONS } from './vision.js';

const PHONE = { width: 260, height: 350 };

const row = (guess, black = 0, white = 0) => ({ guess, score: { black, white } });
const board = (changes) => ({
  kind: 'board',
  theme: 'classic',
  size: 'large',
  styles: {},
  pegs: 4,
  guesses: 10,
  rows: [],
  revealed: null,
  ...changes,
});
const phoneScale = ({ width, height }) => Math.min(1, PHONE.width / width, PHONE.height / height);

function onPhone(picture) {
  const canvas = drawBoard(picture);
  const scale = layOut(picture).scale * phoneScale(canvas);
  const pixels = shrink(pixelsOf(canvas), phoneScale(canvas));
  return { ...pixels, scale, at: ({ x, y }) => ({ x: x * scale, y: y * scale }) };
}

function crop(picture, placeOf) {
  const layout = layOut(picture);
  const { x, y, width, height } = placeOf(layout);
  const box = [x, y, width, height].map((length) => Math.floor(length * layout.scale));
  return drawBoard(picture)
    .getContext('2d')
    .getImageData(...box);
}

function pegOf(theme, peg, style, side) {
  const canvas = createCanvas(side, side);
  const pen = canvas.getContext('2d');
  withOrigin(pen, { x: side / 2, y: side / 2 }, side / 100, () => drawPeg(pen, theme, peg, style));
  return canvas;
}

test('on a phone, the pegs of every board are as large as a message’s emoji', () => {
  for (const size of ['small', 'large']) {
    for (let pegs = 3; pegs <= 6; pegs++) {
      for (let guesses = 1; guesses <= 12; guesses++) {
        const rows = Array(guesses).fill(row('123456'.slice(0, pegs), 1, 1));
        const picture = board({ size, pegs, guesses, rows });
        const width = PEG_WIDTH * layOut(picture).scale * phoneScale(drawBoard(picture));
        expect(width, `${size} ${pegs}×${guesses}`).toBeGreaterThanOrEqual(22);
      }
    }
  }
});

test('a large board has every row, and a small one stops at the current row', () => {
  const rows = [row('1234'), row('5678')];
  const shown = (changes) => layOut(board({ rows, ...changes })).rows.length;
  expect(shown({ size: 'large' })).toBe(10);
  expect(shown({ size: 'small' })).toBe(3);
  expect(shown({ size: 'small', revealed: '1111' })).toBe(2);
  expect(shown({ size: 'small', rows: [], revealed: '1111' })).toBe(1);
});

test('a row too long for its board is a fault', () => {
  expect(() => drawBoard(board({ rows: [row('12345')] }))).toThrow('5 pegs does not fit 4 slots');
});

describe.each(DRAWN_THEMES)('%s', (theme) => {
  // The largest board has the smallest pegs.
  const largest = (changes) =>
    board({ theme, pegs: 6, guesses: 12, revealed: '123456', ...changes });

  test.each(['small', 'large'])(
    'pegs of any paint and keys have an edge of 3:1 on a %s board',
    (size) => {
      const guesses = Array.from({ length: 12 }, (_, index) => (index % 2 ? '345678' : '123456'));
      const scoreless = onPhone(largest({ size, rows: guesses.map((guess) => row(guess)) }));
      const empty = onPhone(largest({ size, rows: guesses.map(() => row('')), revealed: '' }));
      const rows = guesses.map((guess) => row(guess, 3, 3));
      const layout = layOut(largest({ size, rows }));
      const expectEdges = (seen, bare, places, width) => {
        for (const place of places) {
          const edge = edgeContrast(seen, bare, seen.at(place), (seen.scale * width) / 2);
          expect(edge, JSON.stringify(place)).toBeGreaterThanOrEqual(3);
        }
      };
      const slots = [...layout.rows.flatMap((place) => place.slots), ...layout.code];
      const keys = layout.rows.flatMap((place) => place.keys);
      const played = onPhone(largest({ size, rows }));
      expectEdges(played, scoreless, keys, KEY_WIDTH);
      expectEdges(played, empty, slots, PEG_WIDTH);
      for (const paint of PAINTS) {
        const styles = Object.fromEntries(PEGS.map((peg) => [peg, { paint }]));
        expectEdges(onPhone(largest({ size, rows, styles })), empty, slots, PEG_WIDTH);
      }
    },
  );

  test('a row shows its black keys, then its white ones, then empty holes', () => {
    const picture = largest({ rows: [row('123456', 2, 3)] });
    const seen = onPhone(picture);
    const keys = layOut(picture)
      .rows[0].keys.map(seen.at)
      .map(({ x, y }) => {
        const light = luminance(lightAt(seen, x, y));
        return light < 0.01 ? 'black' : light > 0.9 ? 'white' : 'hole';
      });
    expect(keys).toEqual(['black', 'black', 'white', 'white', 'white', 'hole']);
  });

  test('each count has its own digit, whatever the other count is', () => {
    const tile = (colour, black, white) =>
      crop(
        largest({ guesses: 1, rows: [row('123456', black, white)] }),
        ({ rows }) => rows[0].counts[colour],
      );
    const counts = [0, 1, 2, 3, 4, 5, 6];
    const blacks = counts.map((count) => tile('black', count, 0));
    const whites = counts.map((count) => tile('white', 0, count));
    for (const [a, b] of [...pairsOf(blacks), ...pairsOf(whites)]) {
      expect(changedPixels(a, b, 127)).toBeGreaterThan(30);
    }
    expect(changedPixels(blacks[2], tile('black', 2, 3))).toBe(0);
    expect(changedPixels(whites[3], tile('white', 2, 3))).toBe(0);
  });

  test('the shield holds no peg, and is the same whatever was played', () => {
    const shield = (changes) => crop(board({ theme, ...changes }), (layout) => layout.shield);
    const styles = Object.fromEntries(PEGS.map((peg) => [peg, { paint: 'cyan' }]));
    const untouched = shield({});
    expect(changedPixels(untouched, shield({ styles, rows: [row('1234', 4)] }))).toBe(0);
    const cyanPixels = ({ data }) =>
      data.filter((red, at) => at % 4 === 0 && data[at + 1] - red > 100).length;
    expect(cyanPixels(shield({ styles }))).toBe(0);
    expect(cyanPixels(shield({ styles, revealed: '1234' }))).toBeGreaterThan(1000);
    expect(
      changedPixels(shield({ revealed: '1234' }), shield({ revealed: '1243' })),
    ).toBeGreaterThan(1000);
  });

  test('only the row to be played is marked, and no row once the game is over', () => {
    const marked = (changes) => {
      const picture = board({ theme, guesses: 3, ...changes });
      const seen = onPhone(picture);
      return layOut(picture).rows.map(({ lane, number }) => {
        const { x, y } = seen.at({ x: lane.x + 14, y: number.y + 30 });
        return luminance(lightAt(seen, x, y)) > 0.5;
      });
    };
    expect(marked({ rows: [row('1234')] })).toEqual([false, true, false]);
    expect(marked({ rows: [row('1234')], revealed: '5555' })).not.toContain(true);
    expect(marked({ rows: [row('1234', 4)] })).not.toContain(true);
  });

  test('every letter stands out from every paint, by 7:1 in high-contrast and else by 4.5:1', () => {
    const lightOf = (colour) => lightAt(pixelsOf(createCanvas(1, 1), colour), 0, 0);
    for (const paint of PAINTS) {
      const { face, ink } = coloursOf(theme, paint);
      expect(contrast(lightOf(face), lightOf(ink)), paint).toBeGreaterThanOrEqual(
        theme === 'high-contrast' ? 7 : 4.5,
      );
    }
  });

  test('every paint and every pattern gives each peg a look of its own', () => {
    for (const peg of PEGS) {
      for (const styles of [
        PAINTS.map((paint) => ({ paint })),
        PATTERNS.map((pattern) => ({ pattern })),
      ]) {
        const looks = styles.map((style) => [style, pixelsOf(pegOf(theme, peg, style, 32))]);
        for (const [[first, a], [second, b]] of pairsOf(looks)) {
          expect(changedPixels(a, b, 24), JSON.stringify([peg, first, second])).toBeGreaterThan(30);
        }
      }
    }
  });

  test('no pattern touches a letter', () => {
    for (const peg of PEGS) {
      for (const paint of ['white', 'black']) {
        const looks = PATTERNS.slice(1).map((pattern) =>
          pixelsOf(pegOf(theme, peg, { paint, pattern }, 100)),
        );
        const ink = paint === 'white' ? 0 : 255;
        const touched = [];
        let inked = 0;
        for (let y = 25; y < 75; y++) {
          for (let x = 35; x < 65; x++) {
            const at = (y * 100 + x) * 4;
            if (looks[0].data[at] !== ink) continue;
            inked++;
            for (const near of [at - 16, at + 16, at - 1600, at + 1600]) {
              if (looks.some(({ data }) => Math.abs(data[near] - looks[0].data[near]) > 8))
                touched.push([x, y]);
            }
          }
        }
        expect(inked).toBeGreaterThan(150);
        expect(touched, `${peg} in ${paint}`).toEqual([]);
      }
    }
  });
});

test.each(['symbols', 'high-contrast'])(
  'on the largest %s board, any two pegs differ with any vision',
  (theme) => {
    const pegs = PEGS.map((peg) => {
      const picture = board({ theme, pegs: 6, guesses: 12, rows: [row(`${peg}`)] });
      const slot = crop(
        picture,
        ({
          rows: [
            {
              slots: [{ x, y }],
            },
          ],
        }) => ({ x: x - 45, y: y - 45, width: 90, height: 90 }),
      );
      return shrink(slot, 22 / slot.width);
    });
    for (const vision of Object.values(VISIONS)) {
      for (const [a, b] of pairsOf(pegs))
        expect(shareApart(a, b, vision)).toBeGreaterThanOrEqual(0.1);
    }
  },
);
