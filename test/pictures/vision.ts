import { lightAt, luminance } from './pixels.js';

const times = (matrix, light) =>
  matrix.map((row) => row[0] * light[0] + row[1] * light[1] + row[2] * light[2]);

const through = (matrix) => (light) =>
  times(matrix, light).map((value) => Math.min(1, Math.max(0, value)));

/**
 * The matrices act on linear RGB and are those for severity 1.0 by Machado, Oliveira and Fernandes,
 * "A Physiologically-based Model for Simulation of Color Vision Deficiency" (2009).
 */
export const VISIONS = {
  greyscale: (light) => Array(3).fill(luminance(light)),
  protanopia: through([
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ]),
  deuteranopia: through([
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ]),
  tritanopia: through([
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ]),
};

const SRGB_TO_XYZ = [
  [0.4124, 0.3576, 0.1805],
  [0.2126, 0.7152, 0.0722],
  [0.0193, 0.1192, 0.9505],
];
const WHITE = times(SRGB_TO_XYZ, [1, 1, 1]);

function cielab(light) {
  const [x, y, z] = times(SRGB_TO_XYZ, light)
    .map((value, axis) => value / WHITE[axis])
    .map((t) => (t > 216 / 24389 ? Math.cbrt(t) : (841 / 108) * t + 4 / 29));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** A CIE76 distance of 40 is two fifths of the way from black to white. */
const PLAINLY_DIFFERENT = 40;

const seenColours = new WeakMap();

/** Each pixel in CIELAB. An image is compared with many others, so it is converted once. */
function coloursSeen(image, vision) {
  if (!seenColours.has(image)) seenColours.set(image, new Map());
  const seen = seenColours.get(image);
  if (!seen.has(vision)) {
    const { width, height } = image;
    const colourAt = (_, at) => cielab(vision(lightAt(image, at % width, at / width)));
    seen.set(vision, Array.from({ length: width * height }, colourAt));
  }
  return seen.get(vision);
}

/** The share of two equal-sized images that looks plainly different with this vision. */
export function shareApart(a, b, vision) {
  const others = coloursSeen(b, vision);
  const apart = coloursSeen(a, vision).filter((p, at) => {
    const q = others[at];
    return Math.hypot(p[0] - q[0], p[1] - q[1], p[2] - q[2]) >= PLAINLY_DIFFERENT;
  });
  return apart.length / others.length;
}
