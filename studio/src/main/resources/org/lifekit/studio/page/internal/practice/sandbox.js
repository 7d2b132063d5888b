// Runs a learner's code in a worker of a sandboxed frame. The frame has an origin of its own, and so none of the
// page's storage. Its security policy, which the worker inherits, allows no request to any host.

/** @import { Run } from "../types" */
import { readFile } from "../host.js";
import { create } from "../shell/dom.js";

/** Starts each worker that the page sends, in the place of the last. index.html allows this script by its SHA-256. */
const STARTER =
  "let w;onmessage=e=>{if(e.source!==parent)return;w?.terminate();w=new Worker(URL.createObjectURL(new Blob([e.data])));w.postMessage(0,e.ports)}";
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";
/** @type {Record<string, string[]>} what each language needs beside its worker's script */
const RUNTIMES = {
  javascript: [],
  python: ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"],
};
const TICK_MILLIS = 100;
/** A phone may need a good part of this to start Python. */
const START_MILLIS = 120_000;

/** @typedef {{ output: string, ending: string, millis: number }} Outcome the ending is empty unless it was cut short */

/**
 * The worker gets a program to load, or requests. It answers with pieces of its driver's output, each marked if it
 * shows progress, and last with an ending.
 */
export class Sandbox {
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** @type {MessagePort | undefined} */
  #port;
  /** @type {Map<string, ArrayBuffer>} */
  #files = new Map();
  #language = "";
  #timer = 0;
  #closed = false;
  #onStarted;

  /** @param {() => void} onStarted is told when the language's runtime is ready */
  constructor(onStarted) {
    this.#onStarted = onStarted;
  }

  /**
   * @param {Run} run
   * @param {string} text
   * @returns {Promise<Outcome>} which never settles if the sandbox is closed first
   */
  async run(run, text) {
    const { load, mostPrinted } = run;
    if (!load) return this.#watch({ requests: text.split("\n"), mostPrinted }, run);
    try {
      // Python takes seconds to start, so it loads the solution again in the same worker.
      const isRunning = this.#port && this.#language === "python" && load.language === "python";
      const files = isRunning ? {} : await this.#start(load.language);
      return this.#watch({ program: { ...load, code: text, files }, mostPrinted }, run);
    } catch {
      return { output: "", ending: "unavailable", millis: 0 };
    }
  }

  /** @param {string} name */
  async #read(name) {
    const bytes = this.#files.get(name) ?? (await readFile(name));
    this.#files.set(name, bytes);
    return /** @type {const} */ ([name, bytes]);
  }

  /** @param {string} language */
  async #start(language) {
    const [[, script], ...files] = await Promise.all(
      [`${language}.js`, ...RUNTIMES[language]].map((name) => this.#read(name)),
    );
    if (this.#closed) throw new Error("The sandbox is closed");
    if (!this.#frame) {
      const frame = Object.assign(create("iframe"), { hidden: true });
      frame.sandbox.add("allow-scripts");
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${STARTER}</script>`;
      this.#frame = document.body.appendChild(frame);
      await new Promise((loaded) => frame.addEventListener("load", loaded));
    }
    const { port1, port2 } = new MessageChannel();
    this.#port?.close();
    this.#port = port1;
    this.#language = language;
    this.#frame.contentWindow?.postMessage(script, "*", [port2]);
    return Object.fromEntries(files);
  }

  /**
   * Time is counted in ticks, so that none passes while the device sleeps.
   * @param {{ program?: object, requests?: string[], mostPrinted: number }} message
   * @param {Run} limits
   * @returns {Promise<Outcome>}
   */
  #watch(message, { millisEach, millisLeft, mostPrinted }) {
    return new Promise((resolve) => {
      let [output, millis, silence] = ["", 0, 0];
      let started = !message.program;
      const end = (/** @type {string} */ ending) => {
        clearInterval(this.#timer);
        if (ending) this.#discard();
        resolve({ output, ending, millis });
      };
      if (!this.#port) return end("died");
      this.#timer = setInterval(() => {
        silence += TICK_MILLIS;
        millis += started ? TICK_MILLIS : 0;
        if (silence > (started ? millisEach : START_MILLIS)) end(started ? "endless" : "unavailable");
        else if (millis > millisLeft) end("slow");
      }, TICK_MILLIS);
      this.#port.onmessage = ({ data: { text, progress, ending } }) => {
        output += text;
        if (progress && !started) this.#onStarted();
        if (progress) [started, silence] = [true, 0];
        if (output.length > 4 * mostPrinted) end("flood");
        else if (ending !== undefined) end(started ? String(ending) : "unavailable");
      };
      this.#port.postMessage(message);
    });
  }

  /** Removing the frame ends its worker, whatever that is doing. */
  #discard() {
    if (this.#port) this.#port.onmessage = null;
    this.#port?.close();
    this.#frame?.remove();
    this.#port = this.#frame = undefined;
  }

  close() {
    this.#closed = true;
    clearInterval(this.#timer);
    this.#discard();
  }
}
