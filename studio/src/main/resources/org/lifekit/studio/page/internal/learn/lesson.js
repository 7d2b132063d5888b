/** @import { Failure, Messages, Trace } from "../types" */
/** @import { Moment } from "./moments.js" */
import { listen, send } from "../shell/connection.js";
import { element, field, isComposing, isTyping } from "../shell/dom.js";
import { showPlaying, text } from "../shell/language.js";
import { keepSetting, setting } from "../shell/settings.js";
import { share } from "./address.js";
import { Board } from "./board.js";
import { bookmark, keepBookmark } from "./bookmark.js";
import { Entry } from "./entry.js";
import { Listing } from "./listing.js";
import { momentsOf } from "./moments.js";
import { bothResults } from "./results.js";

const EXAMPLES = ["[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]", "[[1,1],[1,0]]"];
const MOMENT_MILLIS = 1100;

/** Keys, and the keys of the texts that say what they do. */
export const LESSON_SHORTCUTS = [
  ["Space", "play"],
  ["→", "next"],
  ["←", "previous"],
  ["Home", "lessonStart"],
  ["End", "lessonEnd"],
  ["← ↑ → ↓", "amongCells"],
  ["Enter", "useTyped"],
  ["Shift+Enter", "newRow"],
  ["Escape", "dismiss"],
];

/**
 * A board whose trace the server has yet to send.
 * @typedef {object} Request
 * @property {number} number
 * @property {string} board
 * @property {string | undefined} replaces the field's text, which the board takes the place of unless it has changed
 * @property {number} place where the lesson starts
 * @property {boolean} chosen only such a board is stored: one that is merely shown may be older than another tab's
 * @property {() => void} [afterwards] what the user asked for that needs this board
 */

/** Plays the in-place step on a small board, forwards and backwards. */
export class Lesson {
  #entry = new Entry((board) => this.#choose(board));
  #board = new Board((row, column) => this.#click(row, column));
  #listing = new Listing();
  /** @type {Trace | undefined} */
  #trace;
  /** @type {number[][]} the trace's board, with the clicks that the server has not answered yet */
  #edited = [];
  /** @type {Moment[]} */
  #moments = [];
  #place = 0;
  #timer = 0;
  #requests = 0;
  /** @type {Failure | undefined} what a learner's solution made of a board, which shows while that is the lesson's */
  #failure;
  /** @type {Request | undefined} */
  #request;

  /** @param {{ board: string, code: string, place: number }} [shared] the lesson that the page's address names */
  constructor(shared) {
    listen("welcome", () => this.#send());
    listen("lesson", (answer) => this.#receive(answer));
    for (const [i, board] of EXAMPLES.entries()) element(`example-${i + 1}`).onclick = () => this.#choose(board);
    element("share").onclick = () => this.#withTypedBoard(() => this.#share());
    element("lesson-start").onclick = () => this.#goTo(0);
    element("lesson-back").onclick = () => this.#goBy(-1);
    element("lesson-next").onclick = () => this.#goBy(1);
    element("lesson-place").oninput = () => this.#goTo(field("lesson-place").valueAsNumber);
    element("lesson-play").onclick = () => this.#playOrPause();
    addEventListener("keydown", (event) => element("learn").hidden || this.#press(event));
    document.addEventListener("visibilitychange", () => document.hidden && this.pause());
    if (shared) {
      this.#listing.choose(shared.code);
      this.#entry.text = shared.board;
      this.#ask({ board: shared.board, replaces: shared.board, place: shared.place, chosen: false });
    } else {
      const { board = setting("board") ?? EXAMPLES[0], place = 0 } = bookmark();
      this.#ask({ board, replaces: "", place, chosen: false });
    }
  }

  /**
   * @param {Failure} failure
   * @param {string} language of the learner's solution
   */
  explain(failure, language) {
    this.#listing.choose(language);
    this.#failure = failure;
    this.#choose(JSON.stringify(failure.board));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Escape" && !isComposing(event)) this.#entry.remark([]);
    const forControl = event.target instanceof (event.key === " " ? HTMLButtonElement : HTMLInputElement);
    if (isTyping(event) || forControl || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey)
      return;
    const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    if (steps !== undefined) this.#goBy(steps);
    else if (event.key === " ") this.#playOrPause();
    else return;
    event.preventDefault();
  }

  /**
   * Only the starting board can be edited. Later, a click goes to the cell's turn.
   * @param {number} row
   * @param {number} column
   */
  #click(row, column) {
    if (this.#place > 0) {
      this.#stopAt(this.#moments.findIndex(({ cell }) => cell?.row === row && cell.column === column));
    } else {
      this.#edited[row][column] ^= 1;
      this.#choose(JSON.stringify(this.#edited));
    }
  }

  /**
   * Acts once the board in the field is the lesson's, and not at all if that board is refused.
   * @param {() => void} action
   */
  #withTypedBoard(action) {
    if (this.#entry.isTyped && this.#request?.replaces !== this.#entry.text) this.#choose(this.#entry.text);
    if (this.#request) this.#request.afterwards = action;
    else action();
  }

  /** @param {number} place */
  #goTo(place) {
    this.#withTypedBoard(() => this.#stopAt(place));
  }

  /** @param {number} steps */
  #goBy(steps) {
    this.#withTypedBoard(() => this.#stopAt(this.#place + steps));
  }

  #share() {
    if (this.#trace) share(this.#trace.board, this.#listing.language.id, this.#place);
  }

  /** @param {string} board */
  #choose(board, place = 0) {
    this.#ask({ board, replaces: this.#entry.text, place, chosen: true });
  }

  /** @param {Omit<Request, "number">} request */
  #ask(request) {
    this.#request = { ...request, number: ++this.#requests };
    this.#send();
  }

  #send() {
    if (this.#request) send("lesson", { request: this.#request.number }, this.#request.board);
  }

  /** @param {Messages["lesson"]} answer */
  #receive({ request: number, trace, remarks }) {
    const request = this.#request;
    if (request?.number !== number) return;
    this.#request = undefined;
    const untouched = request.replaces === this.#entry.text;
    if (untouched) this.#entry.remark(remarks, !trace);
    if (!trace) {
      this.#edited = structuredClone(this.#trace?.board ?? []);
      // A bad address still opens a lesson, under its error.
      if (!this.#trace) this.#ask({ board: EXAMPLES[0], replaces: undefined, place: 0, chosen: false });
      this.#showMoment();
      return;
    }
    this.#trace = trace;
    this.#edited = structuredClone(trace.board);
    this.#moments = momentsOf(trace);
    if (untouched) this.#entry.text = JSON.stringify(trace.board);
    if (request.chosen) keepSetting("board", JSON.stringify(trace.board));
    field("lesson-place").max = String(this.#moments.length - 1);
    this.#stopAt(request.place);
    request.afterwards?.();
  }

  #playOrPause() {
    if (this.#timer) this.pause();
    else this.#withTypedBoard(() => this.#play());
  }

  #play() {
    const last = this.#moments.length - 1;
    this.#stopAt(this.#place === last ? 0 : this.#place + 1);
    this.#timer = setInterval(() => {
      if (++this.#place >= last) this.#stopAt(last);
      else this.#showMoment();
    }, MOMENT_MILLIS);
    this.#showMoment();
  }

  pause() {
    delete this.#request?.afterwards;
    this.#stopAt(this.#place);
  }

  /** @param {number} place */
  #stopAt(place) {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#place = Math.max(0, Math.min(this.#moments.length - 1, place));
    this.#showMoment();
  }

  /** Draws again what depends on the language or on being visible. */
  refresh() {
    this.#entry.refresh();
    this.#showMoment();
  }

  #showMoment() {
    if (!this.#trace) return;
    keepBookmark(this.#trace.board, this.#place);
    const moment = this.#moments[this.#place];
    field("lesson-place").valueAsNumber = this.#place;
    showPlaying(element("lesson-play"), this.#timer !== 0);
    element("lesson-heading").textContent = text(moment.heading, moment.cell?.row, moment.cell?.column);
    element("lesson-text").textContent = text(...moment.words);
    const failure = JSON.stringify(this.#failure?.board) === JSON.stringify(this.#trace.board) && this.#failure;
    element("comparison").hidden = !failure;
    element("comparison").replaceChildren(...(failure ? bothResults(failure) : []));
    this.#board.show(this.#trace, moment);
    this.#listing.show(moment.code);
  }
}
