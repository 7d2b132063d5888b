import { element } from "../shell/dom.js";
import { offerAddress } from "../shell/sharing.js";

/**
 * The lesson that an address such as #board=010-001-111&code=python&step=8 names, if it names one.
 * @param {URLSearchParams} query
 */
export function lessonIn(query) {
  const rows = query.get("board")?.split("-");
  if (!rows) return undefined;
  return {
    board: `[${rows.map((row) => `[${[...row].join(",")}]`).join(",")}]`,
    code: query.get("code") ?? "",
    place: Number.parseInt(query.get("step") ?? "", 10) || 0,
  };
}

/**
 * Shows the address of a lesson, to be copied.
 * @param {number[][]} board
 * @param {string} code
 * @param {number} place
 */
export function share(board, code, place) {
  const query = new URLSearchParams({ board: board.map((row) => row.join("")).join("-"), code });
  if (place > 0) query.set("step", String(place));
  offerAddress(query, "share-text", element("copy-address"));
}
