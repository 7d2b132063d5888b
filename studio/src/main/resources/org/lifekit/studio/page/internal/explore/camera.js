/** @import { Box } from "../types" */

/** The centre is kept in 2^-16ths of a cell, as a BigInt, so that it is exact at any distance. */
const FRACTION = 16n;
const NEAREST = 6;
const FURTHEST = -2040;

/** Maps between cells and pixels of the canvas. A cell is 2^zoom pixels wide. */
export class Camera {
  x = 0n;
  y = 0n;
  zoom = 3;
  width = 1;
  height = 1;

  /** A sample from the server is 2^scale cells wide, and at least a pixel. */
  get scale() {
    return Math.max(0, Math.ceil(-this.zoom));
  }

  /** @param {number} pixels */
  #distance(pixels) {
    return BigInt(Math.round(pixels * 2 ** (Number(FRACTION) - this.zoom - this.scale))) << BigInt(this.scale);
  }

  /** @param {bigint} distance */
  #pixels(distance) {
    return Number(distance >> BigInt(this.scale)) * 2 ** (this.zoom + this.scale - Number(FRACTION));
  }

  /**
   * @param {number} left
   * @param {number} top
   * @returns {[bigint, bigint]}
   */
  cellAt(left, top) {
    return [
      (this.x + this.#distance(left - this.width / 2)) >> FRACTION,
      (this.y + this.#distance(top - this.height / 2)) >> FRACTION,
    ];
  }

  /**
   * @param {bigint} x
   * @param {bigint} y
   * @returns {[number, number]}
   */
  pixelAt(x, y) {
    return [
      this.width / 2 + this.#pixels((x << FRACTION) - this.x),
      this.height / 2 + this.#pixels((y << FRACTION) - this.y),
    ];
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.x += this.#distance(right);
    this.y += this.#distance(down);
  }

  /**
   * Zooms by so many doublings, and keeps one pixel in place.
   * @param {number} change
   */
  zoomBy(change, left = this.width / 2, top = this.height / 2) {
    this.pan(left - this.width / 2, top - this.height / 2);
    this.zoom = Math.max(FURTHEST, Math.min(NEAREST, this.zoom + change));
    this.pan(this.width / 2 - left, this.height / 2 - top);
  }

  /** @param {Box} box */
  fit(box) {
    const log2 = (/** @type {string} */ digits) =>
      Math.log2(Number(digits.slice(0, 15))) + Math.max(0, digits.length - 15) * Math.log2(10);
    this.x = (2n * BigInt(box.x) + BigInt(box.width)) << (FRACTION - 1n);
    this.y = (2n * BigInt(box.y) + BigInt(box.height)) << (FRACTION - 1n);
    this.zoom = Math.max(
      FURTHEST,
      Math.min(4, Math.log2(0.68 * this.width) - log2(box.width), Math.log2(0.75 * this.height) - log2(box.height)),
    );
  }

  /** The window of samples to ask for. It keeps to multiples of a sample, so that panning does not shimmer. */
  view() {
    const shift = BigInt(this.scale);
    const [x, y] = this.cellAt(0, 0).map((cell) => (cell >> shift) << shift);
    const side = 2 ** (this.zoom + this.scale);
    return {
      x,
      y,
      scale: this.scale,
      width: Math.ceil(this.width / side) + 1,
      height: Math.ceil(this.height / side) + 1,
    };
  }

  toString() {
    return `${this.x} ${this.y} ${this.zoom}`;
  }

  /** @param {string} text what toString gave */
  restore(text) {
    if (!/^-?\d+ -?\d+ -?[\d.e-]+$/.test(text)) return;
    const [x, y, zoom] = text.split(" ");
    [this.x, this.y, this.zoom] = [BigInt(x), BigInt(y), Number(zoom)];
  }
}
