// The one worker of a page, which its studio and all its viewers share.

/** @import { OpenChannel } from "#page/types" */
import { readFile } from "./files.js";

/** @type {Promise<Worker | undefined> | undefined} */
let started;
/** @type {Set<(reason: string) => void>} what each open channel is told when the worker is gone */
const bereaved = new Set();

/** @param {string} reason the key of a text */
function lose(reason) {
  started?.then((worker) => worker?.terminate());
  started = undefined;
  const open = [...bereaved];
  bereaved.clear();
  for (const tell of open) tell(reason);
}

async function start() {
  const isSupported = typeof WebAssembly === "object" && typeof DecompressionStream === "function";
  try {
    const [script, module] = await Promise.all([readFile("worker.js"), readFile("engine.wasm")]);
    if (!isSupported) throw new Error("No WebAssembly");
    // A worker's script must be of the page's own origin, which a viewer's files need not be.
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    const fail = (/** @type {string} */ reason) => {
      worker.onmessage = worker.onerror = null;
      lose(reason);
    };
    worker.onmessage = ({ data }) => fail(data);
    worker.onerror = () => fail("restarted");
    worker.postMessage(module, [module]);
    return worker;
  } catch {
    lose(isSupported ? "notLoaded" : "unsupported");
    return undefined;
  }
}

/**
 * @param {"serveStudio" | "serveViewer"} service the method of WorkerEntry.java
 * @returns {OpenChannel}
 */
export const channelsTo = (service) => (receive, closed) => {
  const { port1: port, port2 } = new MessageChannel();
  port.onmessage = ({ data }) => receive(data.fields, new Uint8Array(data.payload));
  bereaved.add(closed);
  started ??= start();
  started.then((worker) => worker?.postMessage(service, [port2]));
  return {
    send: (json, payload) => port.postMessage({ json, payload }),
    close() {
      bereaved.delete(closed);
      port.onmessage = null;
      port.postMessage(null);
      port.close();
    },
  };
};
