import { listen, send } from "../shell/connection.js";
import { element } from "../shell/dom.js";
import { text } from "../shell/language.js";

/** @type {number | undefined} the command that looks for a parent, until it has ended */
let search;

/** @param {number | undefined} serial */
function showSearch(serial) {
  search = serial;
  const button = element("parent");
  button.dataset.text = search === undefined ? "parent" : "stopSearch";
  button.textContent = text(button.dataset.text);
  button.classList.toggle("primary", search !== undefined);
}

listen("sent", ({ command, serial }) => command === "parent" && showSearch(serial));
listen("frame", ({ done }) => search !== undefined && done >= search && showSearch(undefined));
listen("closed", () => showSearch(undefined));
listen("welcome", () => showSearch(undefined));

export const isSearching = () => search !== undefined;

/** Looks for a parent, or stops looking. */
export const toggleSearch = () => send(isSearching() ? "pause" : "parent");
