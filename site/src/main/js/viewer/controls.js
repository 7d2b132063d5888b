/** @import { Frame } from "#page/types" */
import { create } from "#page/shell/dom.js";
import { drawIcon } from "#page/shell/icons.js";
import { formatNumber, inBothLanguages } from "#page/shell/language.js";
// @ts-expect-error The build gives its text.
import css from "./viewer.css";

/** Each action, which is also the key of its text, and its icon. */
const BUTTONS = { reset: "reset", play: "play", step: "step", zoomOut: "minus", zoomIn: "plus", fit: "fit" };
const LONGEST_FIGURE = 15;

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** @param {string} digits */
const figure = (digits) =>
  digits.length > LONGEST_FIGURE ? `≈${digits[0]}.${digits.slice(1, 4)}e${digits.length - 1}` : formatNumber(digits);

/** All that a viewer shows, in a shadow root that keeps its styles apart from the page's. */
export class Controls {
  canvas = Object.assign(create("canvas"), { tabIndex: 0 });
  #host;
  #error = Object.assign(create("p"), { className: "error", role: "alert", hidden: true });
  #figures = Object.assign(create("span"), { className: "figures" });
  #link = Object.assign(create("a"), { target: "_blank", rel: "noopener noreferrer", hidden: true });
  #buttons;
  #playing = false;

  /**
   * @param {HTMLElement} host
   * @param {Record<string, () => void>} actions
   */
  constructor(host, actions) {
    this.#host = host;
    this.#buttons = Object.keys(BUTTONS).map((name) =>
      Object.assign(create("button"), { name, onclick: actions[name] }),
    );
    const bar = Object.assign(create("div", ...this.#buttons, this.#figures, this.#link), { className: "bar" });
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(Object.assign(create("div", this.canvas, this.#error, bar), { className: "viewer" }));
  }

  /**
   * The language is that of the text around the viewer, or else the reader's.
   * @param {[string, string]} words
   */
  inLanguage(words) {
    const language = this.#host.closest("[lang]")?.getAttribute("lang") || navigator.language;
    return words[language.toLowerCase().startsWith("zh") ? 1 : 0];
  }

  /** @param {string} key */
  #text(key) {
    return this.inLanguage(inBothLanguages(key));
  }

  /** @param {boolean} playing */
  label(playing = this.#playing) {
    this.#playing = playing;
    this.canvas.ariaLabel = this.#text("viewerKeys");
    this.#link.textContent = this.#text("openInStudio");
    for (const [i, [name, icon]] of Object.entries(BUTTONS).entries()) {
      const button = this.#buttons[i];
      const pauses = name === "play" && playing;
      button.title = button.ariaLabel = this.#text(pauses ? "pause" : name);
      if (button.dataset.icon === (pauses ? "pause" : icon)) continue;
      button.dataset.icon = pauses ? "pause" : icon;
      drawIcon(button);
    }
  }

  /** @param {Frame} frame */
  count({ generation, population }) {
    const both = (/** @type {(digits: string) => string} */ shown) =>
      `${this.#text("generation")} ${shown(generation)} · ${this.#text("population")} ${shown(population)}`;
    this.#figures.textContent = both(figure);
    this.#figures.title = both(formatNumber);
  }

  /**
   * @param {[string, string]} [words] none takes the last error away
   * @param {boolean} [hasNoPattern]
   */
  complain(words, hasNoPattern = false) {
    const message = words ? this.inLanguage(words) : "";
    this.#error.textContent = message.charAt(0).toUpperCase() + message.slice(1);
    this.#error.hidden = !words;
    this.canvas.hidden = hasNoPattern;
    if (hasNoPattern) this.#figures.textContent = "";
    for (const button of this.#buttons) button.disabled = hasNoPattern;
  }

  /** @param {string | undefined} address */
  link(address) {
    this.#link.hidden = !address;
    if (address) this.#link.href = address;
  }
}
