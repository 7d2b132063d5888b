/** @import { Cell, FloatingPicture } from "../types" */
/** @import { Stage } from "./stage.js" */
import { listen, send } from "../shell/connection.js";
import { all, colour, element, field } from "../shell/dom.js";
import { boxOf } from "./boxes.js";
import { Picture } from "./picture.js";
import { Placement } from "./placement.js";

const MODES = ["or", "xor", "copy"];

/** The pattern that floats over the field until it lands. The server holds its cells, and the page its place. */
export class Floating {
  #stage;
  #picture = new Picture();
  /** @type {FloatingPicture | undefined} */
  #shown;
  #placement = new Placement([0n, 0n]);
  #mode = MODES[0];

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.overlays.push((pen) => this.#draw(pen));
    listen("floating", (picture, bytes) => {
      if (!this.#shown) this.#appear();
      // The present rule has no colours for states that it lacks.
      this.#picture.replace(picture.canLand || picture.scale > 0 ? bytes : bytes.map(Math.sign));
      this.#show(picture);
      if (picture.dx || picture.dy) this.nudge(picture.dx, picture.dy, stage.pointer !== undefined);
    });
    // A frame may have been painted before the picture that it follows, so only one that is up to date ends it.
    let lastFloat = 0;
    listen("sent", ({ command, serial }) => {
      if (command === "float") lastFloat = serial;
    });
    listen("frame", ({ floating, done }) => this.#shown && !floating && done >= lastFloat && this.#show(undefined));
    listen("welcome", () => this.#show(undefined));
    for (const button of all("[data-mode]")) button.onclick = () => this.#setMode(button.dataset.mode ?? "");
    this.#setMode(this.#mode);
  }

  /** Where it would land, if anything floats. */
  get box() {
    if (!this.#shown) return undefined;
    const [width, height] = [this.#shown.width, this.#shown.height].map(BigInt);
    const [x, y] = this.#placement.centre;
    return boxOf([x - width / 2n, y - height / 2n, width, height]);
  }

  /** @param {Cell} cell */
  moveTo(cell) {
    this.#placement.choose(cell);
    this.#stage.redraw();
  }

  /**
   * @param {number} dx
   * @param {number} dy
   * @param {boolean} [fromMouse] whether it keeps this distance from the mouse
   */
  nudge(dx, dy, fromMouse = false) {
    this.#placement.nudge(dx, dy, fromMouse);
    this.#stage.redraw();
  }

  /** @param {PointerEvent} event of a mouse or a pen, over the canvas or leaving it */
  follow({ type, offsetX, offsetY, timeStamp }) {
    if (type === "pointerleave") this.#placement.goBack(timeStamp);
    else this.#placement.follow(this.#stage.camera.cellAt(offsetX, offsetY), timeStamp);
  }

  nextMode() {
    if (this.#shown) this.#setMode(MODES[(MODES.indexOf(this.#mode) + 1) % MODES.length]);
  }

  /** @param {boolean} keep whether it goes on floating, to be stamped again */
  land(keep) {
    const { box } = this;
    if (box) send("land", { x: box.x, y: box.y, mode: this.#mode, keep });
  }

  #appear() {
    const { camera, canvas, pointer } = this.#stage;
    this.#placement = new Placement(camera.cellAt(...(pointer ?? [camera.width / 2, camera.height / 2])));
    canvas.focus({ preventScroll: true });
    canvas.scrollIntoView({ block: "nearest" });
  }

  /** @param {FloatingPicture | undefined} picture */
  #show(picture) {
    this.#shown = picture;
    element("floating-bar").hidden = !picture;
    field("land").disabled = field("stamp").disabled = !picture?.canLand;
    this.#stage.redraw();
  }

  /** @param {string} mode */
  #setMode(mode) {
    this.#mode = mode;
    for (const button of all("[data-mode]")) button.setAttribute("aria-pressed", String(button.dataset.mode === mode));
    this.#stage.redraw();
  }

  /** @param {CanvasRenderingContext2D} pen */
  #draw(pen) {
    const { box } = this;
    if (!box || !this.#shown) return;
    const { camera, palette } = this.#stage;
    const { scale, columns, rows } = this.#shown;
    const rectangle = this.#stage.rectangle(box);
    // Copying replaces what lies under the whole rectangle, so that is all but hidden.
    pen.globalAlpha = this.#mode === "copy" ? 0.9 : 0.4;
    pen.fillStyle = colour("born-soft");
    pen.fillRect(...rectangle);
    pen.globalAlpha = 0.7;
    this.#picture.draw(pen, camera, { ...box, scale, width: columns, height: rows, bits: false }, palette);
    pen.globalAlpha = 1;
    pen.strokeStyle = colour("born");
    pen.lineWidth = 2;
    pen.strokeRect(...rectangle);
  }
}
