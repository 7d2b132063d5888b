/** @import { Failure, Messages } from "../types" */
/** @import { Editor } from "../../../../../../../js/editor.js" */
import { readFile } from "../host.js";
import { LANGUAGES } from "../learn/languages.js";
import { create, element, field } from "../shell/dom.js";
import { download } from "../shell/download.js";
import { isChinese, text } from "../shell/language.js";
import { notify } from "../shell/notices.js";
import { keepSetting, setting } from "../shell/settings.js";
import { Check } from "./check.js";
import { draftIn, keepDraft, TEMPLATES } from "./drafts.js";
import { commandParts, verdictParts } from "./verdict.js";

const RUNNABLE = ["javascript", "python"];

/** Keys, and the keys of the texts that say what they do. */
export const PRACTICE_SHORTCUTS = [
  ["Ctrl+Enter", "check"],
  ["Tab", "indent"],
  ["Escape, Tab", "leaveEditor"],
  ["Ctrl+Z", "undo"],
];

/** The screen on which a learner writes a solution and has it checked. */
export class Practice {
  /** @type {Editor | undefined} */
  #editor;
  #loading = false;
  #check = new Check((verdict) => this.#follow(verdict));
  /** @type {Messages["verdict"] | undefined} */
  #verdict;
  #explain;

  /** @param {(failure: Failure, language: string) => void} explain shows a failing board in the lesson */
  constructor(explain) {
    this.#explain = explain;
    for (const { id, name } of LANGUAGES) {
      const button = Object.assign(create("button", name), { id: `practise-${id}`, onclick: () => this.#choose(id) });
      element("practice-languages").append(button);
    }
    element("check").onclick = () => (this.#check.stage ? this.#check.stop() : this.#submit());
    element("template").onclick = () => this.#type(TEMPLATES[this.#language.id]);
    // Another tab's typing shows here too, so that neither writes over the other's draft.
    addEventListener("storage", () => this.#type(draftIn(this.#language.id)));
  }

  get #language() {
    const id = setting("practice") ?? (setting("code") === "python" ? "python" : "javascript");
    return LANGUAGES.find((language) => language.id === id) ?? LANGUAGES[0];
  }

  /** @param {string} code */
  #type(code) {
    if (this.#editor) this.#editor.text = code;
  }

  /** @param {string} id */
  #choose(id) {
    this.#check.stop();
    keepSetting("practice", id);
    this.#verdict = undefined;
    this.#editor?.open(id, draftIn(id));
    this.refresh();
  }

  async #load() {
    this.#loading = true;
    try {
      const url = URL.createObjectURL(new Blob([await readFile("editor.js")], { type: "text/javascript" }));
      /** @type {Editor} */
      const editor = new (await import(url)).Editor(element("editor"), {
        changed: (/** @type {string} */ code) =>
          code === draftIn(this.#language.id) || keepDraft(this.#language.id, code) || notify("draftNotKept", true),
        submitted: () => this.#submit(),
      });
      this.#editor = editor;
      this.#choose(this.#language.id);
    } catch {
      element("editor").textContent = text("noEditor");
    }
    this.#loading = false;
  }

  #submit() {
    if (this.#editor && RUNNABLE.includes(this.#language.id)) this.#check.start(this.#language.id, this.#editor.text);
  }

  /** @param {Messages["verdict"] | undefined} verdict */
  #follow(verdict) {
    this.#verdict = verdict;
    this.refresh();
    element("verdict").scrollIntoView({ block: "start" });
  }

  /** Draws again what depends on the language or on being visible. */
  refresh() {
    if (element("practice").hidden) return;
    if (this.#editor) this.#editor.label = text("yourSolution");
    else if (!this.#loading) this.#load();
    const { id } = this.#language;
    for (const each of LANGUAGES) element(`practise-${each.id}`).setAttribute("aria-pressed", String(each.id === id));
    element("check").textContent = text(this.#check.stage ? "stopCheck" : "check");
    field("check").disabled = !this.#editor || !RUNNABLE.includes(id);
    element("verdict").replaceChildren(...this.#verdictParts());
  }

  #verdictParts() {
    const language = this.#language;
    if (!RUNNABLE.includes(language.id))
      return commandParts(language, () => download(language.file, [draftIn(language.id)]));
    if (this.#check.stage) return [create("p", text(this.#check.stage === "starting" ? "startingPython" : "checking"))];
    const card = this.#verdict?.[isChinese() ? "zh" : "en"];
    return card ? verdictParts(card, language.id, this.#explain) : [];
  }
}
