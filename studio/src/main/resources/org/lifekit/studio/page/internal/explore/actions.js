/** @import { Stage } from "./stage.js" */
/** @import { Tools } from "./tools.js" */
import { send } from "../shell/connection.js";
import { ARROWS, all, element, field, isTyping } from "../shell/dom.js";
import { belongsToControl } from "./focus.js";
import { isSearching, toggleSearch } from "./parent.js";

/** Keys, and the actions that they stand for. An action's name is also the key of its text. */
const SHORTCUTS = Object.entries({
  Space: "play",
  ".": "step",
  ",": "back",
  Home: "reset",
  "]": "faster",
  "[": "slower",
  "+": "zoomIn",
  "-": "zoomOut",
  F: "fit",
  H: "pan",
  D: "draw",
  L: "line",
  B: "rectangle",
  E: "erase",
  S: "select",
  I: "pick",
  R: "rotate",
  "Shift+R": "rotateBack",
  X: "flipX",
  Y: "flipY",
  N: "advance",
  "Shift+N": "rewind",
  P: "parent",
  M: "nextMode",
  Enter: "land",
  "Shift+Enter": "stamp",
  Delete: "remove",
  Escape: "escape",
  "Ctrl+A": "selectAll",
  "Ctrl+X": "cut",
  "Ctrl+C": "copy",
  "Ctrl+Z": "undo",
  "Ctrl+Y": "redo",
});
/** @type {Record<string, string>} */
const SAME_AS = { " ": "Space", "=": "+", Backspace: "Delete", "Ctrl+Shift+Z": "Ctrl+Y" };

export const EXPLORE_SHORTCUTS = [...SHORTCUTS, ["Ctrl+V", "paste"], ["← ↑ → ↓", "arrows"]];

/**
 * @param {Stage} stage
 * @param {Tools} tools
 * @returns {Record<string, () => void>}
 */
function actionsFor(stage, tools) {
  const zoom = (/** @type {number} */ change) => () => {
    stage.camera.zoomBy(change);
    stage.moved();
  };
  const changeSpeed = (/** @type {number} */ change) => () => {
    field("speed").valueAsNumber += change;
    field("speed").dispatchEvent(new Event("input"));
  };
  const { floating } = tools;
  const isBusy = () => stage.frame?.busy || isSearching();
  const deselect = () => tools.cancel() || send(floating.box ? "unfloat" : "select");
  return {
    ...Object.fromEntries(
      ["step", "back", "reset", "undo", "redo", "rotate", "advance", "unfloat", "identify", "copy"].map((type) => [
        type,
        () => send(type),
      ]),
    ),
    ...Object.fromEntries(
      ["pan", "draw", "line", "rectangle", "erase", "select", "pick"].map((tool) => [tool, () => tools.choose(tool)]),
    ),
    play: () => send(stage.frame?.playing || isBusy() ? "pause" : "play"),
    faster: changeSpeed(1),
    slower: changeSpeed(-1),
    zoomIn: zoom(1),
    zoomOut: zoom(-1),
    fit: () => stage.fit(),
    rewind: () => send("rewind"),
    flipX: () => send("flip-x"),
    flipY: () => send("flip-y"),
    rotateBack: () => send("rotate", { anticlockwise: true }),
    nextMode: () => floating.nextMode(),
    land: () => floating.land(false),
    stamp: () => floating.land(true),
    parent: toggleSearch,
    findRules: () => send("find-rules"),
    deselect,
    escape: () => (isBusy() ? send("pause") : deselect()),
    remove: () => (floating.box ? send("unfloat") : stage.frame?.selection && send("erase")),
    cut: () => floating.box || send("cut"),
    openFloating: () => send("open-floating"),
    random: () => send("random", { percent: field("density").valueAsNumber }),
    selectAll: () => {
      getSelection()?.removeAllRanges();
      tools.choose("select");
      send("select", stage.frame?.bounds ?? {});
    },
    clear: () => {
      send("clear");
      tools.choose("draw");
    },
  };
}

/** @param {KeyboardEvent} event */
function actionOf({ key, ctrlKey, metaKey, shiftKey }) {
  const name = key.length === 1 ? key.toUpperCase() : key;
  const control = ctrlKey || metaKey ? "Ctrl+" : "";
  // Where Shift has no meaning of its own, it may be needed to type the key.
  return [control + (shiftKey ? "Shift+" : "") + name, control + name]
    .map((keys) => SHORTCUTS.find(([shortcut]) => shortcut === (SAME_AS[keys] ?? keys))?.[1])
    .find(Boolean);
}

/**
 * Wires the buttons and the keys.
 * @param {Stage} stage
 * @param {Tools} tools
 */
export function bindActions(stage, tools) {
  const actions = actionsFor(stage, tools);
  for (const button of all("[data-action]")) button.onclick = actions[button.dataset.action ?? ""];
  addEventListener("keydown", (event) => {
    if (element("explore").hidden || isTyping(event) || belongsToControl(event) || event.altKey) return;
    const action = actionOf(event);
    const arrow = event.ctrlKey || event.metaKey ? undefined : ARROWS[event.key];
    if (!action && !arrow) return;
    // Selecting text takes the focus from the canvas, so the focus tells which selection is the newer.
    const meansCells = getSelection()?.isCollapsed || (stage.frame?.selection && event.target === stage.canvas);
    if ((action === "copy" || action === "cut") && !meansCells) return;
    event.preventDefault();
    if (!arrow) actions[action ?? ""]();
    else if (tools.floating.box) tools.floating.nudge(...arrow, stage.pointer !== undefined);
    else if (stage.frame?.selection) send("move", { dx: arrow[0], dy: arrow[1], continues: event.repeat });
    else {
      stage.camera.pan(60 * arrow[0], 60 * arrow[1]);
      stage.moved();
    }
  });
}
