/** @import { Failure, VerdictCard } from "../types" */
import { bothResults, givenBoard } from "../learn/results.js";
import { create } from "../shell/dom.js";
import { text } from "../shell/language.js";

/**
 * @param {string} className
 * @param {...(string | Node)} children
 */
const block = (className, ...children) => Object.assign(create("div", ...children), { className });

/**
 * The parts of a verdict's card. All that came from the learner's code stays text.
 * @param {VerdictCard} card
 * @param {string} language
 * @param {(failure: Failure, language: string) => void} explain
 */
export function verdictParts(
  { passed, title, headline, diagnosis, memory, printed, board, expected, actual },
  language,
  explain,
) {
  const heading = Object.assign(create("h3", headline), {
    className: passed ? "passed" : passed === null ? "" : "failed",
  });
  const unweighed = memory === "unknown" && language === "javascript";
  const parts = [...(title ? [block("muted", title)] : []), heading];
  if (board && expected) {
    const failure = { board, expected, actual };
    const button = Object.assign(create("button", text("explainFailure")), {
      id: "explain-failure",
      onclick: () => explain(failure, language),
    });
    parts.push(
      block("results", givenBoard(failure), ...bothResults(failure)),
      block("diagnosis", diagnosis),
      block("row", button),
    );
  } else {
    parts.push(block("diagnosis", unweighed ? text("notWeighed") : diagnosis));
  }
  return printed?.trim() ? [...parts, block("muted", text("printed")), block("printed mono", printed)] : parts;
}

/**
 * For a language that a browser cannot run.
 * @param {{ name: string, file: string }} language
 * @param {() => void} save
 */
export function commandParts({ name, file }, save) {
  const button = Object.assign(create("button", text("saveSolution", file)), { id: "save-solution", onclick: save });
  return [
    block("diagnosis", text("needsCommand", name)),
    block("printed mono", `life check ${file}`),
    block("row", button),
  ];
}
