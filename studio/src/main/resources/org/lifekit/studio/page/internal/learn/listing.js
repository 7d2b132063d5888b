/** @import { Welcome } from "../types" */
import { listen } from "../shell/connection.js";
import { create, element } from "../shell/dom.js";
import { inLanguage } from "../shell/language.js";
import { keepSetting, setting } from "../shell/settings.js";
import { LANGUAGES } from "./languages.js";

/** @param {string} line */
function itemFor(line) {
  const item = create("li", line);
  item.classList.toggle("comment", /^\s*(\/[/*]|# )/.test(line));
  item.style.setProperty("--indent", `${line.length - line.trimStart().length}ch`);
  return item;
}

/** The example solution in the chosen programming language, with its current line in view. */
export class Listing {
  /** @type {Welcome["examples"] | undefined} */
  #examples;
  #source = "";
  #part = "";

  constructor() {
    for (const { id, name } of LANGUAGES) {
      const button = Object.assign(create("button", name), { id: `code-${id}`, onclick: () => this.choose(id) });
      element("code-languages").append(button);
    }
    listen("welcome", ({ examples }) => {
      this.#examples = examples;
      this.show(this.#part);
    });
    new ResizeObserver(() => this.#reveal()).observe(element("code"));
  }

  get language() {
    return LANGUAGES.find(({ id }) => id === setting("code")) ?? LANGUAGES[0];
  }

  /** @param {string} wanted one that is not known changes nothing */
  choose(wanted) {
    if (LANGUAGES.some(({ id }) => id === wanted)) keepSetting("code", wanted);
    this.show(this.#part);
  }

  /** @param {string} part the first line that has it is the current one */
  show(part) {
    this.#part = part;
    for (const { id } of LANGUAGES) element(`code-${id}`).setAttribute("aria-pressed", String(id === this.language.id));
    if (!this.#examples) return;
    const code = element("code");
    const source = inLanguage(this.#examples[this.language.file]);
    if (source !== this.#source) code.replaceChildren(...source.trimEnd().split(/\r?\n/).map(itemFor));
    this.#source = source;
    code.querySelector("[aria-current]")?.removeAttribute("aria-current");
    [...code.children].find((line) => part && line.textContent?.includes(part))?.setAttribute("aria-current", "step");
    this.#reveal();
  }

  #reveal() {
    const code = element("code");
    const line = code.querySelector("[aria-current]");
    if (line instanceof HTMLElement) code.scrollTop = line.offsetTop - (code.clientHeight - line.offsetHeight) / 2;
  }
}
