/** @import { Messages } from "../types" */
import { listen, send } from "../shell/connection.js";
import { Sandbox } from "./sandbox.js";

/** Has the model judge a solution, and runs for it whatever it asks. */
export class Check {
  /** @type {"" | "starting" | "running"} */
  stage = "";
  #number = 0;
  /** @type {Sandbox | undefined} */
  #sandbox;
  #changed;

  /** @param {(verdict?: Messages["verdict"]) => void} changed is told of each new stage */
  constructor(changed) {
    this.#changed = changed;
    listen("run", async (run, text) => {
      const outcome = await this.#sandbox?.run(run, new TextDecoder().decode(text));
      if (outcome) send("reply", { run: run.run, ending: outcome.ending, millis: outcome.millis }, outcome.output);
    });
    listen("verdict", (verdict) => verdict.check === this.#number && this.#end(verdict));
    listen("closed", () => this.#end());
    listen("welcome", () => this.#end());
  }

  /**
   * @param {string} language
   * @param {string} code
   */
  start(language, code) {
    if (this.stage) return;
    // LeetCode's "Python" is Python 2, and the editor's template is that of its "Python3".
    if (!send("check", { check: ++this.#number, language: language === "python" ? "python3" : language }, code)) return;
    this.#sandbox = new Sandbox(() => this.#enter("running"));
    this.#enter(language === "python" ? "starting" : "running");
  }

  stop() {
    if (this.stage) send("pause");
  }

  /** @param {Messages["verdict"]} [verdict] */
  #end(verdict) {
    if (!this.stage) return;
    this.#sandbox?.close();
    this.#sandbox = undefined;
    this.#enter("", verdict);
  }

  /**
   * @param {Check["stage"]} stage
   * @param {Messages["verdict"]} [verdict]
   */
  #enter(stage, verdict) {
    this.stage = stage;
    this.#changed(verdict);
  }
}
