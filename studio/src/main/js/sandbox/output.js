// The sandbox's side of its port. practice/sandbox.js is the page's side, and describes the messages.

/** As much as the judge quotes. */
const LONGEST_KEPT = 2000;
/** So many prints go out at once, as an endless loop may follow. Later ones wait for the driver's next line. */
const MOST_PROMPT_PRINTS = 5000;

/** Sends a driver's lines and the start of what its solution prints, in few enough messages for the page. */
export class Output {
  /** Whether the solution has failed since the page's last message. */
  failed = false;
  mostPrinted = 0;
  #port;
  #printed = 0;
  #prints = 0;
  #waiting = "";

  /** @param {MessagePort} port */
  constructor(port) {
    this.#port = port;
  }

  /** @param {string} line */
  say(line) {
    const done = line.startsWith("done", 2);
    this.failed ||= line.startsWith("threw", 2);
    if (done) this.#printed = 0;
    this.#port.postMessage({ text: this.#waiting + line, progress: done || line.startsWith("started", 2) });
    this.#waiting = "";
  }

  /** @param {string} text */
  print(text) {
    const before = this.#printed;
    this.#printed += text.length;
    if (before <= this.mostPrinted && this.#printed > this.mostPrinted) this.end("flood");
    if (before >= LONGEST_KEPT) return;
    this.#waiting += text.slice(0, LONGEST_KEPT - before);
    if (++this.#prints <= MOST_PROMPT_PRINTS) this.say("");
  }

  /** @param {string} ending empty if the sandbox can go on */
  end(ending) {
    this.#port.postMessage({ text: this.#waiting, ending });
    this.#waiting = "";
  }
}

/**
 * @typedef {object} Program
 * @property {string} code
 * @property {string} path
 * @property {boolean} nested
 * @property {Record<string, ArrayBuffer>} files those of its language's runtime
 */

/**
 * Does what the page asks, from the first message on, which brings the port.
 * @param {(output: Output) => { load: (program: Program) => Promise<void> | void, answer: (request: string) => void }} start
 */
export function serve(start) {
  self.onmessage = ({ ports: [port] }) => {
    const output = new Output(port);
    const driver = start(output);
    port.onmessage = async ({ data: { program, requests = [], mostPrinted } }) => {
      Object.assign(output, { failed: false, mostPrinted });
      try {
        if (program) await driver.load(program);
        for (const request of requests) if (!output.failed) driver.answer(request);
        output.end("");
      } catch (fatal) {
        output.print(String(fatal));
        output.end("died");
      }
    };
  };
}

/** @param {BlobPart} code */
export const scriptUrl = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
