/** @import { Card } from "../types" */
import { listen, send } from "../shell/connection.js";
import { colour, context, create, element, field } from "../shell/dom.js";
import { text } from "../shell/language.js";

const SIDE = 120;

/** @type {Card[]} */
let cards = [];

/** @param {number[][]} cells */
function thumbnail(cells) {
  const canvas = Object.assign(create("canvas"), { width: SIDE, height: SIDE });
  const pen = context(canvas);
  const side = Math.min(18, Math.floor(SIDE / Math.max(cells.length, cells[0].length)));
  const [left, top] = [cells[0].length, cells.length].map((count) => (SIDE - count * side) >> 1);
  const drawn = side > 7 ? side - 2 : side;
  pen.fillStyle = colour("accent");
  for (const [y, row] of cells.entries()) {
    for (const [x, live] of row.entries()) if (live) pen.fillRect(left + x * side, top + y * side, drawn, drawn);
  }
  return canvas;
}

export function showLibrary() {
  const plain = (/** @type {string} */ words) => words.toLowerCase().replaceAll("-", " ").trim();
  const wanted = plain(field("search").value);
  const items = cards
    .filter((card) => plain(`${card.name} ${card.kind} ${text(card.kind)}`).includes(wanted))
    .map((card) => {
      const button = create("button", thumbnail(card.cells), card.name);
      button.title = `${text(card.kind)}: ${card.about}`;
      button.onclick = () => {
        send("open", { name: card.name });
        element("canvas").focus();
      };
      return create("li", button);
    });
  element("library").replaceChildren(...items);
}

export function bindLibrary() {
  element("search").oninput = showLibrary;
  listen("welcome", ({ library }) => {
    cards = [...library].reverse();
    showLibrary();
  });
}
