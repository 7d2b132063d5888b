/**
 * @typedef {object} Script
 * @property {boolean} autostart
 * @property {number} gps steps a second
 * @property {bigint} step generations a step
 * @property {number} [zoom] as doublings of a cell's width in pixels
 * @property {bigint} [loop] the generation at which it starts again, counted from the pattern's own
 * @property {bigint} [stop] the same, at which it pauses
 */

/** What follows these belongs to a later moment or another place, and so does not set how the viewer starts. */
const WAYPOINTS = ["T", "PAUSE", "POI"];
/** @type {Record<string, "step" | "loop" | "stop">} */
const COUNTS = { STEP: "step", LOOP: "loop", STOP: "stop" };

/** @param {string} text */
function wordsIn(text) {
  const words = [];
  let inside = false;
  // LifeViewer's brackets stand apart, which tells them from those of a matrix.
  for (const [word] of text.slice(Math.max(0, text.search(/\[\[\s/))).matchAll(/"[^"\n]*"|\S+/g)) {
    if (word === "[[" || word === "]]") inside = word === "[[";
    else if (inside && word !== "#C") words.push(word.toUpperCase());
  }
  return words;
}

/**
 * Reads the commonest of LifeViewer's settings, as in `#C [[ AUTOSTART GPS 10 ]]`, and passes over the rest.
 * @param {string} text
 */
export function scriptIn(text) {
  /** @type {Script} */
  const script = { autostart: false, gps: 30, step: 1n };
  const words = text.includes("[[") ? wordsIn(text) : [];
  let atStart = true;
  for (const [i, word] of words.entries()) {
    const value = words[i + 1] ?? "";
    const number = Number(value);
    atStart &&= !(WAYPOINTS.includes(word) && value !== "0");
    if (word === "AUTOSTART") script.autostart = value !== "OFF";
    else if (word in COUNTS && /^[1-9]\d{0,99}$/.test(value) && (atStart || word !== "STEP"))
      script[COUNTS[word]] = BigInt(value);
    else if (word === "GPS" && atStart && number > 0) script.gps = Math.min(60, number);
    // LifeViewer writes a zoom of a quarter as -4.
    else if (["ZOOM", "Z"].includes(word) && atStart && number)
      script.zoom = Math.sign(number) * Math.log2(Math.abs(number));
  }
  return script;
}
