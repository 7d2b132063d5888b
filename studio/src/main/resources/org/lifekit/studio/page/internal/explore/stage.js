/** @import { Box, Frame, Palette } from "../types" */
import { listen, send } from "../shell/connection.js";
import { colour, element } from "../shell/dom.js";
import { wrappedParts } from "./boxes.js";
import { Camera } from "./camera.js";
import { drawCells, NEUTRAL_LINES, rectangleOf, subjectOf } from "./cells.js";
import { drawMarks } from "./marks.js";
import { cssColour, Picture } from "./picture.js";

/** The canvas. It draws the last frame through the present camera, so moving never waits for the server. */
export class Stage {
  canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  camera = new Camera();
  /** @type {Frame | undefined} */
  frame;
  /** @type {Box | undefined} a selection that is being dragged */
  outline;
  /** @type {[number, number] | undefined} the pixel that the pointer is over */
  pointer;
  /** @type {((pen: CanvasRenderingContext2D) => void)[]} what is brought up to date with each drawing, over the cells */
  overlays = [];
  /** @type {Record<string, Palette>} */
  #palettes = {};
  #picture = new Picture();
  #unconfirmed = 0;
  #scheduled = false;
  #onMoved;

  /** @param {(camera: string) => void} onMoved */
  constructor(onMoved) {
    this.#onMoved = onMoved;
    listen("document", ({ camera }) => {
      this.frame = undefined;
      this.camera.restore(camera ?? "");
    });
    listen("welcome", () => {
      this.#unconfirmed = 0;
      this.moved();
    });
    listen("look", ({ palettes, hexagonal }) => {
      this.#palettes = palettes;
      if (hexagonal === this.camera.hexagonal) return;
      this.camera.hexagonal = hexagonal;
      this.moved();
    });
    listen("frame", (frame, samples) => {
      this.frame = frame;
      this.#picture.replace(samples);
      this.#unconfirmed++;
      this.redraw();
    });
    new ResizeObserver(() => this.moved()).observe(this.canvas);
  }

  /** To be called after the camera has changed. */
  moved() {
    if (this.canvas.clientWidth === 0) return;
    this.camera.width = this.canvas.clientWidth;
    this.camera.height = this.canvas.clientHeight;
    send("view", this.camera.view());
    this.#onMoved(String(this.camera));
    this.redraw();
  }

  fit() {
    this.camera.fit(subjectOf(this.frame));
    this.moved();
  }

  /**
   * @param {bigint} x
   * @param {bigint} y
   */
  stateAt(x, y) {
    if (this.frame?.scale !== 0) return 0;
    const [column, row] = [Number(x - BigInt(this.frame.x)), Number(y - BigInt(this.frame.y))];
    if (column < 0 || row < 0 || column >= this.frame.width || row >= this.frame.height) return 0;
    return this.#picture.at(this.frame, row * this.frame.width + column);
  }

  get palette() {
    return this.#palettes[document.documentElement.dataset.theme ?? "light"];
  }

  redraw() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    requestAnimationFrame(() => {
      this.#scheduled = false;
      if (this.frame) this.#draw(this.frame);
      for (; this.#unconfirmed > 0; this.#unconfirmed--) send("seen");
    });
  }

  /** @param {Frame} frame */
  #draw(frame) {
    const { camera, palette } = this;
    const lines = cssColour(palette.states[0]) === colour("page") ? colour("sunken") : NEUTRAL_LINES;
    const pen = drawCells(this.canvas, camera, frame, this.#picture, { palette, outside: colour("line"), lines });
    drawMarks(pen, camera, frame);
    const selection = this.outline ?? frame.selection;
    for (const part of selection ? wrappedParts(selection, frame) : []) {
      pen.strokeStyle = pen.fillStyle = colour("focus");
      pen.lineWidth = 2;
      pen.strokeRect(...this.rectangle(part));
      pen.globalAlpha = 0.12;
      pen.fillRect(...this.rectangle(part));
      pen.globalAlpha = 1;
    }
    for (const overlay of this.overlays) overlay(pen);
  }

  /** @param {Box} box */
  rectangle(box) {
    return rectangleOf(this.camera, box);
  }
}
