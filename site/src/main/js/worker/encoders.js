// The libraries behind JsEncoders.java. A picture is 256 RGB colours, and a colour's number for each pixel.

import { encode } from "fast-png";
// @ts-expect-error It has no types.
import { GIFEncoder } from "gifenc";

/** @param {Int32Array} colours */
const paletteOf = (colours) => Array.from(colours, (rgb) => [(rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255]);

/**
 * @param {number} width
 * @param {number} height
 * @param {Int32Array} colours
 * @param {Int8Array} pixels
 */
export const png = (width, height, colours, pixels) =>
  new Int8Array(
    encode({ width, height, channels: 1, data: new Uint8Array(pixels.buffer), palette: paletteOf(colours) }),
  );

/**
 * @param {number} width
 * @param {number} height
 * @param {Int32Array} colours
 * @param {Int8Array} pixels
 * @param {number} delay
 * @param {boolean} first
 */
export function gifFrame(width, height, colours, pixels, delay, first) {
  const gif = GIFEncoder({ auto: false });
  if (first) gif.writeHeader();
  // All frames have the colours of the first.
  gif.writeFrame(new Uint8Array(pixels.buffer), width, height, {
    first,
    delay,
    palette: first ? paletteOf(colours) : null,
  });
  return new Int8Array(gif.bytes());
}
