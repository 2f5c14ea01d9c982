import { readdirSync, readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { COLOUR_PEGS } from '../../src/engine/code.js';
import { packagePath } from '../../src/package.js';
import { drawEmoji } from '../../src/pictures/emoji.js';
import { fillDisc } from '../../src/pictures/pen.js';
import { DRAWN_THEMES, emojiName, MARKS } from '../../src/pictures/types.js';
import {
  BACKGROUNDS,
  changedPixels,
  contrast,
  edgeContrast,
  inText,
  lightAt,
  luminance,
  pairsOf,
  pixelsOf,
} from './pixels.js';
import { shareApart, VISIONS } from './vision.js';

/** An emoji's width in an embed and in a message. */
const SIDES = [18, 22];
const KEYS = ['black-key', 'white-key'];
const TILES = [...KEYS, 'no-key'];
const LEAST_SHARE_APART = 0.1;
const NOTHING = createCanvas(128, 128);

const fileOf = (theme, mark) =>
  readFileSync(packagePath('assets', 'emoji', `${emojiName(theme, mark)}.png`));
const loaded = {};
function imageOf(theme, mark) {
  loaded[emojiName(theme, mark)] ??= loadImage(fileOf(theme, mark));
  return loaded[emojiName(theme, mark)];
}
const committed = (theme, marks) => Promise.all(marks.map((mark) => imageOf(theme, mark)));
const everywhere = (measure) =>
  BACKGROUNDS.flatMap((background) => SIDES.map((side) => measure(background, side)));

function disc(colour) {
  const canvas = createCanvas(128, 128);
  fillDisc(canvas.getContext('2d'), { x: 64, y: 64 }, 64, colour);
  return canvas;
}

/** Twemoji's circles, which Discord shows for the Unicode pegs. */
const COLOURS_ONLY = [
  '#dd2e44',
  '#fdcb58',
  '#78b159',
  '#55acee',
  '#e6e7e8',
  '#31373d',
  '#f4900c',
  '#aa8ed6',
].map(disc);

function closestPair(images, vision) {
  const shares = everywhere((background, side) => {
    const seen = images.map((image) => inText(image, background, side));
    return pairsOf(seen).map(([a, b]) => shareApart(a, b, vision));
  });
  return Math.min(...shares.flat());
}

function weakestEdge(image) {
  const ratios = everywhere((background, side) => {
    const [marked, bare] = [image, NOTHING].map((each) => inText(each, background, side));
    return edgeContrast(marked, bare, { x: side / 2, y: side / 2 }, side / 2);
  });
  return Math.min(...ratios);
}

function silhouette(image) {
  const canvas = createCanvas(128, 128);
  const pen = canvas.getContext('2d');
  pen.drawImage(image, 0, 0);
  pen.globalCompositeOperation = 'source-in';
  pen.fillRect(0, 0, 128, 128);
  return pixelsOf(canvas, '#ffffff');
}

test('names are words to a screen reader, and leave the largest board room for the rest', () => {
  for (const theme of DRAWN_THEMES) {
    const names = MARKS.map((mark) => emojiName(theme, mark));
    expect(names.map((name) => name.replaceAll('_', ' ').trim()).join(', ')).toBe(
      'red, yellow, green, blue, white, black, orange, purple, black key, white key, no key, empty',
    );
    for (const name of names) expect(name).toMatch(/^\w{2,32}$/);
    const longest = (marks) =>
      Math.max(...marks.map((mark) => `<:${emojiName(theme, mark)}:${'9'.repeat(19)}>`.length));
    expect(12 * 6 * (longest(COLOUR_PEGS) + longest(TILES))).toBeLessThan(4600);
  }
});

test('assets/emoji holds twelve emoji for each theme and nothing else', () => {
  const names = DRAWN_THEMES.flatMap((theme) =>
    MARKS.map((mark) => `${emojiName(theme, mark)}.png`),
  );
  expect(new Set(names).size).toBe(36);
  expect(readdirSync(packagePath('assets', 'emoji')).sort()).toEqual(names.sort());
});

describe.each(DRAWN_THEMES)('%s', (theme) => {
  test.each(MARKS)(
    '%s is committed as `npm run emoji` draws it, within Discord’s limits',
    async (mark) => {
      const [image] = await committed(theme, [mark]);
      expect([image.width, image.height]).toEqual([128, 128]);
      expect(fileOf(theme, mark).length).toBeLessThan(256 * 1024);
      for (const background of ['#000000', '#ffffff']) {
        const drawn = pixelsOf(drawEmoji(theme, mark), background);
        // Processors round antialiasing differently.
        expect(changedPixels(pixelsOf(image, background), drawn, 8)).toBe(0);
      }
    },
  );

  test.each(COLOUR_PEGS)('%s has an edge of 3:1 on every background', async (mark) => {
    const [image] = await committed(theme, [mark]);
    expect(weakestEdge(image)).toBeGreaterThanOrEqual(3);
  });

  test('the keys are black and white on every background, at 3:1 against their ground', async () => {
    const tiles = await committed(theme, TILES);
    everywhere((background, side) => {
      const seen = tiles.map((tile) => inText(tile, background, side));
      const [black, white] = seen.map((tile) => lightAt(tile, side / 2 + 2, side / 2));
      expect(luminance(black)).toBeLessThan(0.01);
      expect(luminance(white)).toBeGreaterThan(0.95);
      for (const [index, key] of [black, white].entries()) {
        for (const x of [0, side - 1]) {
          for (let y = 2; y < side - 2; y++) {
            expect(contrast(key, lightAt(seen[index], x, y))).toBeGreaterThanOrEqual(3);
          }
        }
      }
    });
  });

  test('an empty place is too faint to be counted as a key', async () => {
    const tile = pixelsOf(await imageOf(theme, 'no-key'));
    expect(contrast(lightAt(tile, 64, 64), lightAt(tile, 0, 64))).toBeLessThan(2);
  });

  test('any two tiles join without a seam, whatever is behind them', async () => {
    const tiles = await committed(theme, TILES);
    const column = (tile, background, x) => {
      const pixels = pixelsOf(tile, background);
      return Array.from({ length: 112 }, (_, y) => luminance(lightAt(pixels, x, y + 8)));
    };
    for (const tile of tiles) {
      expect(column(tile, '#ffffff', 0)).toEqual(column(tiles[0], '#000000', 127));
      expect(column(tile, '#ffffff', 127)).toEqual(column(tiles[0], '#000000', 0));
    }
  });

  test.each(COLOUR_PEGS)(
    'the letter of %s keeps 4.5:1 in greyscale at the size of text',
    async (peg) => {
      const image = await imageOf(theme, peg);
      everywhere((background, side) => {
        const seen = inText(image, background, side);
        const middle = Array.from({ length: 8 }, (_, step) => side / 2 - 4 + step);
        const greys = middle.flatMap((x) => middle.map((y) => luminance(lightAt(seen, x, y))));
        expect((Math.max(...greys) + 0.05) / (Math.min(...greys) + 0.05)).toBeGreaterThanOrEqual(
          4.5,
        );
      });
    },
  );
});

test('plain black and white circles fail the edge test', () => {
  expect(weakestEdge(COLOURS_ONLY[4])).toBeLessThan(1.5);
  expect(weakestEdge(COLOURS_ONLY[5])).toBeLessThan(1.5);
});

test('each peg of symbols has a silhouette of its own', async () => {
  for (const [a, b] of pairsOf((await committed('symbols', COLOUR_PEGS)).map(silhouette))) {
    expect(changedPixels(a, b, 127) / 128 ** 2).toBeGreaterThan(0.08);
  }
});

describe.each(Object.entries(VISIONS))('in %s', (_, vision) => {
  test.each(['symbols', 'high-contrast'])(
    'any two pegs of %s differ over a tenth of their square',
    async (theme) => {
      expect(closestPair(await committed(theme, COLOUR_PEGS), vision)).toBeGreaterThanOrEqual(
        LEAST_SHARE_APART,
      );
    },
  );

  test('pegs that differ in colour alone fail that test', () => {
    expect(closestPair(COLOURS_ONLY, vision)).toBeLessThan(LEAST_SHARE_APART);
  });
});
