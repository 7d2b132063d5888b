// Draws a frame's cells through a camera, for the studio's stage and for the viewer.

/** @import { Box, Frame, Palette } from "../types" */
/** @import { Camera } from "./camera.js" */
/** @import { Picture } from "./picture.js" */
import { context } from "../shell/dom.js";
import { outlineHexagons } from "./hexagons.js";
import { cssColour } from "./picture.js";

/** Faint on whatever background a rule brings. */
export const NEUTRAL_LINES = "rgb(128 128 128 / 22%)";

/**
 * An endless side is drawn as a very long one.
 * @param {Frame | undefined} frame
 */
function gridBox(frame) {
  if (!frame || frame.gridWidth + frame.gridHeight === 0) return undefined;
  const [width, height] = [frame.gridWidth, frame.gridHeight].map((side) => BigInt(side) || 1n << 62n);
  return { x: `${-(width / 2n)}`, y: `${-(height / 2n)}`, width: `${width}`, height: `${height}` };
}

/**
 * What a fitted view shows: a small grid whole, or else the cells.
 * @param {Frame | undefined} frame
 */
export function subjectOf(frame) {
  const grid = gridBox(frame);
  const small = grid && Math.max(Number(grid.width), Number(grid.height)) <= 1000;
  return (small ? grid : frame?.bounds) ?? { x: "0", y: "0", width: "1", height: "1" };
}

/**
 * A box in flat pixels, cut off outside the canvas.
 * @param {Camera} camera
 * @param {Box} box
 * @returns {[number, number, number, number]}
 */
export function rectangleOf(camera, box) {
  const far = camera.width + 2 * camera.height;
  const near = (/** @type {number} */ pixel) => Math.max(-far, Math.min(far, pixel));
  const [x, y] = [BigInt(box.x), BigInt(box.y)];
  const [left, top] = camera.pixelAt(x, y).map(near);
  const [right, bottom] = camera.pixelAt(x + BigInt(box.width), y + BigInt(box.height)).map(near);
  return [left, top, right - left, bottom - top];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 */
function outlineSquares(pen, camera) {
  const [left, top] = camera.pixelAt(...camera.cellAt(0, 0));
  for (let x = left; x < camera.width; x += 2 ** camera.zoom) pen.fillRect(Math.round(x), 0, 1, camera.height);
  for (let y = top; y < camera.height; y += 2 ** camera.zoom) pen.fillRect(0, Math.round(y), camera.width, 1);
}

/**
 * Returns a pen that draws over the cells, in flat pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @param {Frame} frame
 * @param {Picture} picture
 * @param {{ palette: Palette, outside: string, lines: string }} colours
 */
export function drawCells(canvas, camera, frame, picture, { palette, outside, lines }) {
  const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = context(canvas);
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  const grid = gridBox(frame);
  const background = cssColour(palette.states[0]);
  pen.fillStyle = grid ? outside : background;
  pen.fillRect(0, 0, camera.width, camera.height);
  pen.transform(...camera.transform);
  pen.fillStyle = background;
  if (grid) pen.fillRect(...rectangleOf(camera, grid));
  picture.draw(pen, camera, frame, palette);
  pen.fillStyle = lines;
  if (camera.showsOutlines) (camera.hexagonal ? outlineHexagons : outlineSquares)(pen, camera);
  return pen;
}
