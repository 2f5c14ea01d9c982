import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { COLOUR_PEGS } from '../../src/engine/code.js';
import { drawBoard } from '../../src/pictures/board.js';
import { layOut, PEG_WIDTH } from '../../src/pictures/layout.js';
import { coloursOf } from '../../src/pictures/paints.js';
import { drawPeg } from '../../src/pictures/peg.js';
import { withOrigin } from '../../src/pictures/pen.js';
import { DRAWN_THEMES, PAINTS, PATTERNS } from '../../src/pictures/types.js';
import drawPng from '../../src/pictures/worker.js';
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

/** The least that a 360 px phone gives an embed's picture in width, and the most in height. */
const PHONE = { width: 260, height: 300 };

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

const around = ({ x, y }, reach) => ({
  x: x - reach,
  y: y - reach,
  width: 2 * reach,
  height: 2 * reach,
});

function pegsOnPhone(picture) {
  const { scale, pixels } = layOut(picture);
  return PEG_WIDTH * scale * phoneScale(pixels);
}

const LIVE = [];
for (const size of ['small', 'large'])
  for (let pegs = 3; pegs <= 6; pegs++)
    for (let played = 0; played < 12; played++)
      for (const colours of [undefined, 8]) {
        const rows = Array(played).fill(row('123456'.slice(0, pegs), 1, 1));
        LIVE.push(board({ size, pegs, guesses: 12, rows, colours }));
      }

test('on a phone, pegs are as large as a message’s emoji, and at the tallest 21 px', () => {
  for (const live of LIVE) {
    const ended = {
      ...live,
      colours: undefined,
      rows: [...live.rows, row('123')],
      revealed: '123',
    };
    for (const picture of [live, ended]) {
      const lines = live.rows.length + 1 + (picture.colours || picture.revealed ? 1 : 0);
      expect(pegsOnPhone(picture)).toBeGreaterThanOrEqual(lines > 12 ? 21 : 22);
    }
  }
});

test('every board has three pixels to a point on a phone, and nothing is cut off', () => {
  for (const picture of LIVE) {
    const { pixels, scale, board } = layOut(picture);
    expect(pixels.width).toBeGreaterThanOrEqual(3 * 290);
    expect(Math.round(board.width * scale)).toBeLessThanOrEqual(pixels.width);
    expect(Math.round(board.height * scale)).toBe(pixels.height);
  }
});

test('the row being built is the last, within 110 points of the foot of the picture', () => {
  for (const picture of LIVE) {
    const { pixels, scale, rows } = layOut(picture);
    expect(rows).toHaveLength(picture.rows.length + 1);
    expect(Math.round((pixels.height * PHONE.width) / pixels.width)).toBeLessThanOrEqual(300);
    const fromFoot = pixels.height - rows.at(-1).lane.y * scale;
    expect((fromFoot * 290) / pixels.width).toBeLessThan(110);
  }
});

test('a board that has ended has no row to build', () => {
  const shown = (rows) => layOut(board({ rows, revealed: '1111' })).rows.length;
  expect(shown([row('1234'), row('5678')])).toBe(2);
  expect(shown([])).toBe(1);
});

test('in the middle of a game, a large board’s pegs are a fifth larger or more at every level', () => {
  for (const pegs of [4, 5]) {
    const rows = Array(4).fill(row('12345'.slice(0, pegs)));
    const [small, large] = ['small', 'large'].map((size) =>
      pegsOnPhone(board({ size, pegs, rows })),
    );
    expect(large / small).toBeGreaterThan(1.2);
  }
});

test('the fullest board is a PNG of under 350 KiB', () => {
  const rows = Array.from({ length: 12 }, (_, at) =>
    row('1234567812345678'.slice(at % 8).slice(0, 6), 2, 2),
  );
  const png = drawPng(board({ pegs: 6, guesses: 12, rows, revealed: '123456' }));
  expect(png.length).toBeLessThan(350 * 1024);
});

describe('the row being built', () => {
  const slotsOf = (changes) =>
    [0, 1, 2, 3].map((slot) =>
      crop(board({ rows: [row('5678')], ...changes }), ({ rows }) =>
        around(rows.at(-1).slots[slot], 44),
      ),
    );
  const changed = (before, after) => {
    const others = slotsOf(after);
    return slotsOf(before).map((slot, at) => changedPixels(slot, others[at], 24) > 0);
  };
  const draft = (digits, slot = null) => ({ draft: { row: digits, slot } });

  test('has each peg in its slot, in the player’s style, and holes elsewhere', () => {
    expect(changed({}, draft('0000'))).not.toContain(true);
    expect(changed({}, draft('1020'))).toEqual([true, false, true, false]);
    expect(changed(draft('1020'), draft('1030'))).toEqual([false, false, true, false]);
    const styled = { ...draft('1020'), styles: { 1: { paint: 'cyan' } } };
    expect(changed(draft('1020'), styled)).toEqual([true, false, false, false]);
  });

  test.each([0, 1, 2, 3])('marks slot %i when it is picked, full or empty', (slot) => {
    expect(changed(draft('1020'), draft('1020', slot))).toEqual(
      [0, 1, 2, 3].map((at) => at === slot),
    );
  });

  test('is not drawn once the game is over', () => {
    const over = { rows: [], revealed: '1234' };
    expect(changed(over, { ...over, ...draft('1020', 1) })).not.toContain(true);
  });
});

test.each([2, 6, 8])(
  'a palette of %i has each colour in play, in the player’s style',
  (colours) => {
    const picture = board({ pegs: 3, colours });
    const { palette, rows, board: frame } = layOut(picture);
    const boxes = palette.pegs.map((peg) => around(peg, palette.pegWidth / 2));
    expect(boxes).toHaveLength(colours);
    expect(boxes[0].x).toBeGreaterThan(0);
    expect(boxes.at(-1).x + palette.pegWidth).toBeLessThan(frame.width);
    expect(boxes[0].y + palette.pegWidth).toBeLessThan(rows[0].lane.y);
    const styled = { ...picture, styles: { 2: { paint: 'cyan' } } };
    const changed = boxes.map(
      (box) =>
        changedPixels(
          crop(picture, () => box),
          crop(styled, () => box),
        ) > 0,
    );
    expect(changed).toEqual(COLOUR_PEGS.slice(0, colours).map((peg) => peg === 2));
  },
);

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
      const slots = [...layout.rows.flatMap((place) => place.slots), ...layout.well.slots];
      const keys = layout.rows.flatMap((place) => place.keys);
      const played = onPhone(largest({ size, rows }));
      expectEdges(played, scoreless, keys, layout.keyWidth);
      expectEdges(played, empty, slots, PEG_WIDTH);
      for (const paint of PAINTS) {
        const styles = Object.fromEntries(COLOUR_PEGS.map((peg) => [peg, { paint }]));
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

  test('the shield holds no peg, and is the same whatever was played', () => {
    const shield = (changes) => crop(board({ theme, ...changes }), (layout) => layout.well);
    const styles = Object.fromEntries(COLOUR_PEGS.map((peg) => [peg, { paint: 'cyan' }]));
    const untouched = shield({});
    expect(
      changedPixels(
        untouched,
        shield({ styles, rows: [row('1234', 4)], draft: { row: '1234', slot: 0 } }),
      ),
    ).toBe(0);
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
    expect(marked({ rows: [row('1234')] })).toEqual([false, true]);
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
    for (const peg of COLOUR_PEGS) {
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
    for (const peg of COLOUR_PEGS) {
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
    const pegs = COLOUR_PEGS.map((peg) => {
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

describe.each(DRAWN_THEMES)('a board of digits in %s', (theme) => {
  const digits = (guess, score = '1b 2c') =>
    board({ theme, rows: [row(guess, 1, 2)], digits: { scores: [score] } });
  const firstSlot = ({ rows }) => around(rows[0].slots[0], PEG_WIDTH / 2);

  test('draws ten different digits, none of them in a colour', () => {
    const drawn = [...'123456789a'].map((peg) => crop(digits(`${peg}111`), firstSlot).data.join());
    expect(new Set(drawn).size).toBe(10);
    for (const peg of '12345678') {
      const { data } = crop(digits(`${peg}111`), ({ rows }) => around(rows[0].slots[0], 24));
      const tints = data.filter((red, at) => at % 4 === 0 && Math.abs(red - data[at + 2]) > 12);
      expect(tints).toHaveLength(0);
    }
  });

  test('writes the score that it is given where the keys would be', () => {
    const tray = (picture) => crop(picture, ({ rows }) => rows[0].tray).data.join();
    const trays = [
      digits('1234'),
      digits('1234', '1A2B'),
      { ...digits('1234'), digits: undefined },
    ];
    expect(new Set(trays.map(tray)).size).toBe(3);
  });
});

test("a riddle's answer is drawn unlike a clue, and a wrong one unlike a right one", () => {
  const answered = (black, white, clues = 1) =>
    drawBoard(
      board({ rows: [row('1122', 1), row('1234', black, white)], revealed: '1235', clues }),
    ).toDataURL();
  expect(answered(3, 0)).not.toBe(answered(3, 0, 2));
  expect(answered(3, 0)).not.toBe(answered(4, 0));
  // It has no keys, which would make it look like one more clue.
  expect(answered(3, 0)).toBe(answered(1, 2));
});
