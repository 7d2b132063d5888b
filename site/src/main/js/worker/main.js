// The worker in which the model runs. Its first message is the module, and each later one brings a tab's port.

import { loadJava } from "../../../../../browser/src/main/js/load.js";
import * as encoders from "./encoders.js";
import { Mailbox } from "./mailbox.js";

/** @type {Promise<any>} */
let java;

/**
 * After a trap, Java's objects may be half changed. So the page is told to start another worker.
 * @param {unknown} failure
 */
function fail(failure) {
  console.error(failure);
  postMessage(failure instanceof WebAssembly.CompileError ? "unsupported" : "restarted");
}
addEventListener("error", ({ error }) => fail(error));
addEventListener("unhandledrejection", ({ reason }) => fail(reason));

self.onmessage = async ({ data, ports: [port] }) => {
  if (port) (await java)[data](new Mailbox(port), encoders);
  else java = loadJava(data);
};
