import { PngFilter } from '@napi-rs/canvas';
import { drawBoard } from './board.js';
import { drawChart } from './chart.js';
import type { Picture } from './types.js';

/**
 * Flat colours compress best without a filter. The default level takes twice as long, for a file
 * that is an eighth smaller.
 */
const ENCODING = { compressionLevel: 3, filters: PngFilter.None };

export default function drawPng(picture: Picture): Buffer {
  const canvas = picture.kind === 'board' ? drawBoard(picture) : drawChart(picture);
  // The asynchronous encoder could call back into a worker that has already ended.
  const png = canvas.encodeSync('png', ENCODING);
  // Resizing frees the pixels now, where the garbage collector would let many canvases pile up.
  canvas.width = 1;
  return png;
}
