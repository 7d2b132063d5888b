// Runs the driver of a Python solution on Pyodide, in the sandbox's worker.

/** @import { Output } from "./output.js" */
import { scriptUrl, serve } from "./output.js";

/** The driver's modules by their file names, which the build puts in. @type {Record<string, string>} */
// @ts-expect-error
const MODULES = PYTHON_MODULES;
const SIGINT = 2;
const LOOK_MILLIS = 200;
/** Never asked: the sandbox has no network, and the page has sent the files. */
const FOLDER = "https://pyodide.invalid/";

/** @type {any} */
const worker = self;

/** Python reads this as memory that another thread writes. So it is interrupted now and then, to say where it is. */
function interruptClock() {
  let due = 0;
  return {
    get 0() {
      if (performance.now() < due) return 0;
      due = performance.now() + LOOK_MILLIS;
      return SIGINT;
    },
    set 0(_cleared) {},
  };
}

/**
 * @param {Record<string, ArrayBuffer>} files
 * @param {Output} output
 */
async function startPython(files, output) {
  worker.fetch = async (/** @type {string | URL} */ url) =>
    new Response(files[String(url).slice(FOLDER.length)], { headers: { "Content-Type": "application/wasm" } });
  worker.importScripts(scriptUrl(files["pyodide.js"]), scriptUrl(files["pyodide.asm.js"]));
  /** @type {import("pyodide").PyodideAPI} */
  const python = await worker.loadPyodide({ indexURL: FOLDER });
  const decoder = new TextDecoder();
  const stream = {
    isatty: true,
    write(/** @type {Uint8Array} */ bytes) {
      const text = decoder.decode(bytes, { stream: true });
      if (text.startsWith("\x1e@")) output.say(text);
      else output.print(text);
      return bytes.length;
    },
  };
  python.setStdout(stream);
  python.setStderr(stream);
  python.setStdin({ stdin: () => null });
  for (const [name, text] of Object.entries(MODULES)) python.FS.writeFile(name, text);
  const module = python.pyimport("driver");
  module.say_where_on_interrupts();
  python.setInterruptBuffer(/** @type {Uint8Array} */ (/** @type {unknown} */ (interruptClock())));
  return module;
}

serve((output) => {
  /** @type {any} */
  let module;
  /** @type {any} */
  let driver;
  return {
    async load({ code, path, files }) {
      module ??= await startPython(files, output);
      driver = module.Driver(code, 3);
      driver.load(path);
    },
    answer: (request) => driver.answer(request),
  };
});
