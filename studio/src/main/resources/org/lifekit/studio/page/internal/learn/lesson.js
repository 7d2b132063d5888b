/** @import { Trace } from "../types" */
/** @import { Moment } from "./moments.js" */
import { listen, send } from "../shell/connection.js";
import { create, element, field, isTyping, onSubmit } from "../shell/dom.js";
import { showPlaying, text } from "../shell/language.js";
import { keepSetting, setting } from "../shell/settings.js";
import { momentsOf } from "./moments.js";

const EXAMPLES = ["[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]", "[[1,1],[1,0]]"];
const MOMENT_MILLIS = 1100;

/** Plays the in-place step on a small board, forwards and backwards. */
export class Lesson {
  /** @type {Trace | undefined} */
  #trace;
  /** @type {Moment[]} */
  #moments = [];
  #place = 0;
  #timer = 0;
  /** Only a board that the user chose is stored: one that is merely shown again may be older than another tab's. */
  #chosen = false;

  constructor() {
    listen("welcome", ({ code }) => {
      const lines = code
        .trimEnd()
        .split("\n")
        .map((line) => Object.assign(create("li", line), { className: /^\s*\/[/*]/.test(line) ? "comment" : "" }));
      element("code").replaceChildren(...lines);
      this.#chosen = false;
      send("lesson", {}, setting("board") ?? EXAMPLES[0]);
    });
    listen("trace", ({ trace }) => this.#load(trace));
    onSubmit("board-form", () => this.#choose(field("board-text").value));
    for (const [i, board] of EXAMPLES.entries()) element(`example-${i + 1}`).onclick = () => this.#choose(board);
    element("lesson-back").onclick = () => this.#stopAt(this.#place - 1);
    element("lesson-next").onclick = () => this.#stopAt(this.#place + 1);
    element("lesson-place").oninput = () => this.#stopAt(field("lesson-place").valueAsNumber);
    element("lesson-play").onclick = () => (this.#timer ? this.#stopAt(this.#place) : this.#play());
    addEventListener("keydown", (event) => {
      if (element("learn").hidden || isTyping(event) || event.target instanceof HTMLInputElement) return;
      if (event.key === "ArrowLeft") this.#stopAt(this.#place - 1);
      if (event.key === "ArrowRight") this.#stopAt(this.#place + 1);
    });
  }

  /** @param {string} board */
  #choose(board) {
    this.#chosen = true;
    send("lesson", {}, board);
  }

  /** @param {Trace} trace */
  #load(trace) {
    const sameShape =
      this.#trace?.board.length === trace.board.length && this.#trace.cells.length === trace.cells.length;
    this.#trace = trace;
    this.#moments = momentsOf(trace);
    field("board-text").value = JSON.stringify(trace.board);
    field("lesson-place").max = String(this.#moments.length - 1);
    if (this.#chosen) keepSetting("board", field("board-text").value);
    if (!sameShape) this.#layOut(trace.board.length, trace.board[0].length);
    this.#stopAt(0);
  }

  /**
   * The board has a ring of places around it, which show the numbering and the neighbours off the board.
   * @param {number} rows
   * @param {number} columns
   */
  #layOut(rows, columns) {
    const places = [];
    for (let row = -1; row <= rows; row++) {
      for (let column = -1; column <= columns; column++) {
        const [inRows, inColumns] = [row >= 0 && row < rows, column >= 0 && column < columns];
        const place =
          inRows && inColumns
            ? create("button")
            : create("span", row < 0 && inColumns ? `${column}` : column < 0 && inRows ? `${row}` : "");
        if (inRows && inColumns) place.onclick = () => this.#toggle(row, column);
        places.push(place);
      }
    }
    const board = element("board");
    board.style.setProperty("--columns", String(columns + 2));
    board.style.setProperty("--side", `${Math.max(24, Math.min(52, 310 / (Math.max(rows, columns) + 2)))}px`);
    board.replaceChildren(...places);
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #toggle(row, column) {
    const board = structuredClone(this.#trace?.board ?? []);
    board[row][column] ^= 1;
    this.#choose(JSON.stringify(board));
  }

  #play() {
    const last = this.#moments.length - 1;
    this.#stopAt(this.#place === last ? 0 : this.#place + 1);
    this.#timer = setInterval(() => {
      if (++this.#place >= last) this.#stopAt(last);
      else this.refresh();
    }, MOMENT_MILLIS);
    this.refresh();
  }

  /** @param {number} place */
  #stopAt(place) {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#place = Math.max(0, Math.min(this.#moments.length - 1, place));
    this.refresh();
  }

  refresh() {
    if (!this.#trace) return;
    const moment = this.#moments[this.#place];
    this.#showBoard(this.#trace, moment);
    field("lesson-place").valueAsNumber = this.#place;
    showPlaying(element("lesson-play"), this.#timer !== 0);
    element("lesson-heading").textContent = text(moment.heading, moment.cell?.row, moment.cell?.column);
    element("lesson-text").textContent = text(...moment.words);
    const code = element("code");
    code.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = [...code.querySelectorAll("li")].find((candidate) => candidate.textContent?.includes(moment.code));
    line?.setAttribute("aria-current", "step");
    code.scrollTop = (line?.offsetTop ?? 0) - code.clientHeight / 2;
  }

  /**
   * @param {Trace} trace
   * @param {Moment} moment
   */
  #showBoard(trace, { marked, finished, cell, lit }) {
    const places = /** @type {HTMLElement[]} */ ([...element("board").children]);
    const at = (/** @type {{ row: number, column: number }} */ { row, column }) =>
      places[(row + 1) * (trace.board[0].length + 2) + column + 1];
    for (const place of places) place.className = lit && place.tagName === "BUTTON" ? "aside" : "";
    for (const [i, each] of trace.cells.entries()) {
      const value = (i < finished ? trace.result : i < marked ? trace.marked : trace.board)[each.row][each.column];
      at(each).textContent = at(each).dataset.value = String(value);
      at(each).setAttribute("aria-label", text("cellLabel", each.row, each.column, text(`value${value}`)));
    }
    for (const neighbour of (lit && cell?.neighbours) || []) at(neighbour).className = "neighbour";
    if (cell) at(cell).className = "current";
  }
}
