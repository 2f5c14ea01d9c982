import { createCanvas } from '@napi-rs/canvas';

/** Discord's dark, dark embed, darker and black backgrounds, then its light and light embed. */
export const BACKGROUNDS = ['#313338', '#2b2d31', '#1a1a1e', '#000000', '#ffffff', '#f2f3f5'];

export function pixelsOf(image, background = '#313338') {
  const { width, height } = image;
  const pen = createCanvas(width, height).getContext('2d');
  pen.fillStyle = background;
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0);
  return { width, height, data: pen.getImageData(0, 0, width, height).data };
}

/** Adds `length` values of `from`, each times `share`, to those of `to`. */
function addScaled(to, toAt, from, fromAt, length, share) {
  for (let step = 0; step < length; step++) to[toAt + step] += from[fromAt + step] * share;
}

/** Each of `count` lines falls on one of the `cells` and, with the rest of its weight, on the next. */
function sharesOf(count, cells, scale) {
  return Array.from({ length: count }, (_, line) => {
    const cell = Math.floor(line * scale);
    const share = Math.min(scale, cell + 1 - line * scale);
    return [
      { line, cell, share },
      { line, cell: cell + 1, share: scale - share },
    ];
  })
    .flat()
    .filter(({ cell, share }) => cell < cells && share > 0);
}

/** Scales down by averaging, which blurs a thin outline as a screen would. */
export function shrink(source, scale) {
  const width = Math.round(source.width * scale);
  const height = Math.round(source.height * scale);
  const stride = source.width * 4;
  const rows = new Float64Array(height * stride);
  for (const { line, cell, share } of sharesOf(source.height, height, scale)) {
    addScaled(rows, cell * stride, source.data, line * stride, stride, share);
  }
  const sums = new Float64Array(width * height * 4);
  const columns = sharesOf(source.width, width, scale);
  for (let y = 0; y < height; y++) {
    for (const { line, cell, share } of columns) {
      addScaled(sums, (y * width + cell) * 4, rows, y * stride + line * 4, 4, share);
    }
  }
  return { width, height, data: new Uint8ClampedArray(sums) };
}

const seenInText = new WeakMap();

/** An emoji as it stands in a line of text, `side` pixels wide. */
export function inText(image, background, side) {
  if (!seenInText.has(image)) seenInText.set(image, {});
  const seen = seenInText.get(image);
  seen[`${background} ${side}`] ??= shrink(pixelsOf(image, background), side / image.width);
  return seen[`${background} ${side}`];
}

const LINEAR = Array.from({ length: 256 }, (_, byte) => {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
});

export function lightAt({ data, width }, x, y) {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [LINEAR[data[at]], LINEAR[data[at + 1]], LINEAR[data[at + 2]]];
}

/** Relative luminance and contrast ratio are those of WCAG 2. */
export const luminance = (light) => 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2];

export function contrast(a, b) {
  const p = luminance(a) + 0.05;
  const q = luminance(b) + 0.05;
  return Math.max(p, q) / Math.min(p, q);
}

/**
 * The weakest stretch of the edge of a mark that lies within `reach` of `centre`. Each pixel of its
 * outline is given the best contrast with the bare background found within two pixels of it.
 */
export function edgeContrast(marked, bare, centre, reach) {
  const margin = 2;
  const side = Math.ceil(2 * reach) + 1;
  const stride = side + 2 * margin;
  const left = Math.floor(centre.x - reach) - margin;
  const top = Math.floor(centre.y - reach) - margin;
  const ratios = new Float64Array(stride * stride).fill(1);
  for (let at = 0; at < ratios.length; at++) {
    const x = left + (at % stride);
    const y = top + Math.floor(at / stride);
    if (Math.max(Math.abs(x + 0.5 - centre.x), Math.abs(y + 0.5 - centre.y)) < reach) {
      ratios[at] = contrast(lightAt(marked, x, y), lightAt(bare, x, y));
    }
  }
  const bestNear = (at) => {
    let best = 1;
    for (let dy = -margin; dy <= margin; dy++) {
      for (let dx = -margin; dx <= margin; dx++)
        best = Math.max(best, ratios[at + dy * stride + dx]);
    }
    return best;
  };
  const span = Array.from({ length: side }, (_, step) => margin + step);
  const lines = [
    ...span.map((y) => span.map((x) => y * stride + x)),
    ...span.map((x) => span.map((y) => y * stride + x)),
  ];
  const changed = (at) => ratios[at] > 1.1;
  const outline = lines
    .flatMap((line) => [line.find(changed), line.findLast(changed)])
    .filter((at) => at !== undefined);
  return outline.length === 0 ? 1 : Math.min(...outline.map(bestNear));
}

/** How many pixels differ by more than `tolerance` in some channel. */
export function changedPixels(a, b, tolerance = 0) {
  const [p, q] = [a.data, b.data];
  const differs = (at) => Math.abs(p[at] - q[at]) > tolerance;
  let changed = 0;
  for (let at = 0; at < p.length; at += 4) {
    if (differs(at) || differs(at + 1) || differs(at + 2)) changed++;
  }
  return changed;
}

export function pairsOf(items) {
  return items.flatMap((first, index) => items.slice(index + 1).map((second) => [first, second]));
}
