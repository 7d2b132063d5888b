// Runs the driver in Node.js: requests come on standard input, and everything goes to standard output.

const fs = require("node:fs");
const readline = require("node:readline");
const { Writable } = require("node:stream");
const vm = require("node:vm");
const { Worker } = require("node:worker_threads");
const driver = require("./driver.cjs");

const FILE = "solution.txt";
const [megabytes = "", path = "", nesting = ""] = process.argv.slice(2);
let muted = false;

/** @param {string | Buffer} text */
function write(text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(1, bytes, done);
}

/** Runs on a thread of its own, as an endless loop stops all else. Typed arrays are outside the heap's limit. */
function watch() {
  const { most } = require("node:worker_threads").workerData;
  setInterval(() => {
    if (process.memoryUsage.rss() <= 2 * most) return;
    require("node:fs").writeSync(1, "\x1e@threw out-of-memory 0\n");
    process.kill(process.pid, "SIGKILL");
  }, 20);
}

/**
 * A running function cannot be interrupted, so the board looks at the memory when its rows are fetched.
 * @param {(number[] | undefined)[]} board
 * @returns {() => number} the most extra bytes seen
 */
function weigh(board) {
  muted = true;
  const liveBytes = () => {
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  let fetches = 0;
  let nextLook = board.length / 2;
  let most = -1;
  board.forEach((first, index) => {
    let row = first;
    const look = () => {
      if (++fetches < nextLook) return;
      nextLook *= 1.5;
      most = Math.max(most, 0, Math.min(liveBytes(), liveBytes()) - before);
    };
    Object.defineProperty(board, index, {
      get() {
        look();
        return row;
      },
      set(other) {
        look();
        row = other;
      },
    });
  });
  const before = Math.max(liveBytes(), liveBytes());
  return () => most;
}

const workerData = { most: Number(megabytes) * 2 ** 20 };
new Worker(`(${watch})()`, { eval: true, workerData, stdout: true, stderr: true }).unref();
// Node's own streams may queue output, and a solution that never returns would never send it.
const out = new Writable({
  write(chunk, _encoding, done) {
    if (!muted) write(chunk);
    done();
  },
});
const requests = readline.createInterface({ input: fs.createReadStream("", { fd: 0 }) });
Object.defineProperties(process, { stdout: { value: out }, stderr: { value: out } });
globalThis.console = new console.Console(out, out);
process.exit = () => {
  throw new driver.Exit();
};

driver.load(
  {
    name: `Node.js ${process.versions.node}`,
    say: write,
    compile() {
      const script = new vm.Script(fs.readFileSync(FILE, "utf8"), { filename: FILE });
      return () => script.runInThisContext();
    },
    evaluate: (expression) => vm.runInThisContext(expression),
    lineOf: (error) => /solution\.txt:(\d+)/.exec(error?.stack)?.[1] ?? 0,
    lodash: () => require(`${__dirname}/lodash.min.js`),
    require,
    weigh,
  },
  path,
  nesting === "nested",
);
requests.on("line", (request) => {
  muted = false;
  driver.answer(request);
});
