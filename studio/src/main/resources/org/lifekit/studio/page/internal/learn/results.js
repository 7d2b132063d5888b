/** @import { Failure } from "../types" */
import { create } from "../shell/dom.js";
import { text } from "../shell/language.js";

/**
 * @param {string} title the key of a text
 * @param {number[][]} cells
 * @param {number[][]} [right] the cells that differ from these are marked
 */
function figure(title, cells, right = cells) {
  const rows = cells.map((row, r) =>
    create(
      "tr",
      ...row.map((value, c) => {
        const cell = create("td", String(value));
        cell.dataset.value = String(value);
        if (value !== right[r]?.[c]) Object.assign(cell, { className: "wrong", title: text("wrongCell") });
        return cell;
      }),
    ),
  );
  return create("figure", create("figcaption", text(title)), create("table", ...rows));
}

/** @param {Failure} failure */
export const givenBoard = ({ board }) => figure("givenBoard", board);

/**
 * The right result, and beside it the learner's if there is one.
 * @param {Failure} failure
 */
export const bothResults = ({ expected, actual }) => [
  figure("rightResult", expected),
  ...(actual ? [figure("yourResult", actual, expected)] : []),
];
