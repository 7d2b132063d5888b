// Runs the driver of a JavaScript solution in the sandbox's worker.

import { parse } from "acorn";
import lodash from "lodash";
import driver from "../../../../../learn/src/main/resources/org/lifekit/learn/check/run/javascript/driver.cjs";
import { scriptUrl, serve } from "./output.js";

const { importScripts } = /** @type {{ importScripts: (url: string) => void }} */ (/** @type {unknown} */ (self));
// The driver supplies the global, on first use.
lodash.noConflict();

/** @param {unknown} value */
function shown(value) {
  try {
    return typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value) : String(value);
  } catch {
    return String(value);
  }
}

/**
 * Browsers do not all say where a syntax error is, so a parser of our own choice finds it.
 * @param {string} code
 */
function requireSyntax(code) {
  try {
    parse(code, { ecmaVersion: "latest" });
  } catch (error) {
    const { message, loc } = /** @type {{ message: string, loc?: { line: number } }} */ (error);
    throw Object.assign(new SyntaxError(message.replace(/ \(\d+:\d+\)$/, "")), { solutionLine: loc?.line });
  }
}

serve((output) => ({
  load({ code, path, nested }) {
    const print = (/** @type {unknown[]} */ ...values) => output.print(`${values.map(shown).join(" ")}\n`);
    Object.assign(console, { log: print, info: print, debug: print, warn: print, error: print, table: print });
    const url = scriptUrl(code);
    const host = {
      name: "JavaScript of this browser",
      say: (/** @type {string} */ line) => output.say(line),
      compile() {
        requireSyntax(code);
        return () => importScripts(url);
      },
      evaluate(/** @type {string} */ expression) {
        importScripts(scriptUrl(`self.lifekitValue = ${expression};`));
        return Reflect.get(self, "lifekitValue");
      },
      lineOf: (/** @type {any} */ error) =>
        error?.solutionLine ?? (Number.parseInt(String(error?.stack).split(`${url}:`)[1], 10) || 0),
      lodash: () => lodash,
      require(/** @type {string} */ name) {
        throw new Error(name);
      },
      // A page cannot see how much memory is in use.
      weigh: () => () => -1,
    };
    driver.load(host, path, nested);
  },
  answer: driver.answer,
}));
