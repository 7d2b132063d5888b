// The driver of a JavaScript solution, in Node.js or in a browser. Transcript.java describes what it reads and writes.

/**
 * What differs between those two.
 * @typedef {object} Host
 * @property {string} name the runtime and its version
 * @property {(line: string) => void} say
 * @property {() => () => void} compile throws a syntax error, or gives what runs the solution's file as a script
 * @property {(expression: string) => any} evaluate in the scope of that script
 * @property {(error: any) => number | string} lineOf the line of the solution, or 0
 * @property {() => any} lodash
 * @property {(name: string) => unknown} require
 * @property {(board: (number[] | undefined)[]) => () => number} weigh starts to watch the memory. The result gives the
 *   most extra bytes seen, or -1.
 */

/** The classes that LeetCode supplies from the packages of datastructures-js. */
const DATA_STRUCTURES = /^ReferenceError: ((Min|Max)?(PriorityQueue|Heap)|Queue|Deque|Stack|(Doubly)?LinkedList) is/;
/** What a later runtime has, as its absence reads in an error, and where to look for it. @type {[RegExp, object, string][]} */
const NEWER = [
  [/structuredClone is not/, globalThis, "structuredClone"],
  [/\.findLast(Index)? is not/, Array.prototype, "findLast"],
  [/\.(toSorted|toReversed|toSpliced|with) is not/, Array.prototype, "with"],
  [/(Object|Map)\.groupBy is not/, Object, "groupBy"],
  [
    /\.(union|intersection|(symmetricD|d)ifference|is(Subset|Superset)Of|isDisjointFrom) is not/,
    Set.prototype,
    "union",
  ],
  [
    /Iterator is not|(keys|values|entries)\(\.\.\.\)\.(map|filter|reduce|forEach|flatMap|some|every|find|take|drop|toArray) is not/,
    globalThis,
    "Iterator",
  ],
];
/** An index off the board, in the words of V8, of Firefox and of Safari. */
const OFF_THE_BOARD =
  /of undefined \((reading|setting) '-?\d+'\)|can't access property "?-?\d+"?, .* is undefined|^TypeError: .*] is undefined|undefined is not an object \(evaluating '.*]\[.*]/;

/** @type {Host} */
let host;
/** @type {((board: unknown) => any) | undefined} what calls the solution */
let method;
/** What ended the file's own statements early. @type {unknown} */
let loadError;

class Exit extends Error {}
class MissingModule extends Error {}

/** @param {string} line */
const say = (line) => host.say(`\x1e@${line.replaceAll("\n", " ")}\n`);

/** @param {any} caught */
function report(caught) {
  // A name that is never set may be one that a failed statement kept from being set.
  const error = loadError && /before initialization/.test(String(caught)) ? loadError : caught;
  const line = host.lineOf(error);
  const text = String(error);
  const module = error instanceof MissingModule ? error.message : DATA_STRUCTURES.test(text) && "datastructures-js";
  if (module) return say(`threw missing-module ${line} ${module}`);
  if (NEWER.some(([sign, owner, name]) => sign.test(text) && !(name in owner))) {
    return say(`threw newer-language ${line} ${host.name}`);
  }
  let cause = "exception";
  if (error instanceof Exit) cause = "exit";
  else if (error instanceof SyntaxError) cause = "compile-error";
  else if (/call stack|too much recursion/.test(text)) cause = "stack-overflow";
  else if (/Invalid (array|string) length|allocation (failed|size overflow)|^out of memory/i.test(text))
    cause = "out-of-memory";
  else if (OFF_THE_BOARD.test(text)) cause = "out-of-bounds";
  say(`threw ${cause} ${line} ${text}`);
}

/** @param {string} name A module that is not there does no harm until something of it is called. */
function optional(name) {
  const part = /^lodash(?:-es)?(?:[/.](?!fp)(\w+)(?:\.js)?)?$/.exec(name);
  try {
    if (!part) return host.require(name);
    const all = host.lodash();
    const member = Object.keys(all).find((key) => key.toLowerCase() === part[1]?.toLowerCase());
    return member ? all[member] : all;
  } catch {
    const fail = () => {
      throw new MissingModule(name);
    };
    /** @type {object} */
    const absent = new Proxy(class {}, {
      get: (_, key) => (key === "prototype" ? _.prototype : absent),
      apply: fail,
      construct: fail,
    });
    return absent;
  }
}

/** Gives the script what a judge gives it. Loading lodash takes time, so that waits for its first use. */
function furnish() {
  const module = { exports: {} };
  Object.assign(globalThis, { module, exports: module.exports, require: optional });
  /** @param {unknown} value */
  const set = (value) => Object.defineProperty(globalThis, "_", { value, writable: true, configurable: true });
  Object.defineProperty(globalThis, "_", { get: host.lodash, set, configurable: true });
}

/**
 * @param {string} path
 * @param {boolean} nested
 * @returns {((board: unknown) => any) | undefined} what calls the method
 */
function find(path, nested) {
  furnish();
  const run = host.compile();
  try {
    run();
  } catch (error) {
    // The learner's own tests, below the solution, may fail or need a test runner.
    loadError = error;
  }
  const [owner, name] = path.split(".");
  if (!owner) return undefined;
  const found = host.evaluate(`typeof ${owner} === "undefined" ? module.exports.${owner} ?? module.exports : ${owner}`);
  if (loadError && typeof found !== "function" && !(name && found[name])) throw loadError;
  const outer = name ? (/** @type {unknown} */ board) => (found[name] ? found : new found())[name](board) : found;
  return nested ? nestedIn(outer) : outer;
}

/** @param {(board: unknown) => any} outer It sets nestedSolution as it runs. */
function nestedIn(outer) {
  try {
    outer([0, 1, 2].map(() => [0, 1, 0]));
  } catch (error) {
    if (!("nestedSolution" in globalThis)) throw error;
  }
  return Reflect.get(globalThis, "nestedSolution")?.();
}

/** @param {any} row */
function textOf(row) {
  const values = Array.from(row ?? []);
  const odd = values.findIndex((value) => !Number.isInteger(value));
  if (odd >= 0) say(`threw not-a-number 0 ${typeof values[odd] === "string" ? `"${values[odd]}"` : values[odd]}`);
  return odd >= 0 || values.length === 0 ? "-" : values.join(",");
}

/**
 * @param {(board: unknown) => any} solution
 * @param {string} line
 */
function step(solution, line) {
  const [request, ...words] = line.trim().split(" ");
  const board = words.map((row) => (row === "-" ? undefined : Array.from(row, Number)));
  try {
    if (request === "cells") {
      const live = solution(new Set(words));
      return live?.[Symbol.iterator] ? [...live].join(" ") : "-";
    }
    const held = request === "weigh" ? host.weigh(board) : undefined;
    if (solution(board) !== undefined) say("returned");
    if (held) say(`held ${held()}`);
  } catch (error) {
    report(error);
    if (request === "cells") return "";
  }
  return Array.from(board, textOf).join(" ");
}

/**
 * @param {Host} runtime
 * @param {string} path the function to call, after any class
 * @param {boolean} nested whether that only brings the solution into being
 */
function load(runtime, path, nested) {
  host = runtime;
  say("started");
  try {
    method = find(path, nested);
    if (!method) say("threw no-method 0");
  } catch (error) {
    report(error);
  }
  say("done");
}

/** @param {string} request */
function answer(request) {
  if (method) say(`done ${step(method, request)}`);
}

module.exports = { load, answer, Exit };
