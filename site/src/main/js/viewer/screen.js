/** @import { Frame, Look } from "#page/types" */
import { Camera } from "#page/explore/camera.js";
import { drawCells, NEUTRAL_LINES, subjectOf } from "#page/explore/cells.js";
import { Picture } from "#page/explore/picture.js";

const DARK = matchMedia("(prefers-color-scheme: dark)");

/** A viewer's canvas. It draws the last frame through the present camera. */
export class Screen {
  camera = new Camera();
  /** @type {Frame | undefined} */
  frame;
  #canvas;
  #picture = new Picture();
  /** @type {Look | undefined} */
  #look;
  #scheduled = false;
  #onMoved;
  /** @type {{ zoom?: number } | undefined} a fit that waits for the canvas to have a size */
  #unfitted;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(view: object) => void} onMoved
   */
  constructor(canvas, onMoved) {
    this.#canvas = canvas;
    this.#onMoved = onMoved;
    new ResizeObserver(() => (this.#unfitted ? this.fit(this.#unfitted.zoom) : this.moved())).observe(canvas);
  }

  /** @param {Look} look */
  restyle(look) {
    this.#look = look;
    this.camera.hexagonal = look.hexagonal;
  }

  /**
   * @param {Frame} frame
   * @param {Uint8Array<ArrayBuffer>} samples
   */
  show(frame, samples) {
    this.frame = frame;
    this.#picture.replace(samples);
    this.redraw();
  }

  /** @param {number} [zoom] in the place of the one that fits */
  fit(zoom) {
    this.#unfitted = this.#measure() ? undefined : { zoom };
    this.camera.fit(subjectOf(this.frame));
    if (zoom !== undefined) this.camera.zoomBy(zoom - this.camera.zoom);
    this.moved();
  }

  #measure() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    return width > 0 && height > 0 && Object.assign(this.camera, { width, height });
  }

  /** To be called after the camera has changed. */
  moved() {
    if (!this.#measure()) return;
    this.#onMoved(this.camera.view());
    this.redraw();
  }

  redraw() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    requestAnimationFrame(() => {
      this.#scheduled = false;
      const palette = this.#look?.palettes[DARK.matches ? "dark" : "light"];
      const colours = palette && { palette, outside: DARK.matches ? "#2b363c" : "#e0ded6", lines: NEUTRAL_LINES };
      if (this.frame && colours) drawCells(this.#canvas, this.camera, this.frame, this.#picture, colours);
    });
  }
}
