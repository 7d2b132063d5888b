/** @import { Screen } from "./screen.js" */
import { ARROWS } from "#page/shell/dom.js";

const PAN_PIXELS = 40;
const WHEEL_PIXELS_PER_DOUBLING = 120;
/** @type {Record<string, string>} */
const KEYS = {
  " ": "play",
  ".": "step",
  Home: "reset",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
  f: "fit",
  F: "fit",
};

/**
 * Drags pan, and pinches zoom. The plain wheel and a finger that moves up or down are left to scroll the page.
 * @param {HTMLCanvasElement} canvas
 * @param {Screen} screen
 * @param {Record<string, () => void>} actions
 */
export function bindGestures(canvas, screen, actions) {
  /** @type {Map<number, [number, number]>} */
  const pointers = new Map();
  const grip = () => {
    const [[x, y], [u, v] = [x, y]] = pointers.values();
    return { left: (x + u) / 2, top: (y + v) / 2, spread: Math.hypot(x - u, y - v) };
  };
  canvas.onpointerdown = ({ pointerId, button, offsetX, offsetY }) => {
    if (button !== 0) return;
    canvas.setPointerCapture(pointerId);
    pointers.set(pointerId, [offsetX, offsetY]);
  };
  canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => pointers.delete(pointerId);
  canvas.onpointermove = ({ pointerId, offsetX, offsetY }) => {
    if (!pointers.has(pointerId)) return;
    const before = grip();
    pointers.set(pointerId, [offsetX, offsetY]);
    const { left, top, spread } = grip();
    screen.camera.pan(before.left - left, before.top - top);
    if (spread > 0 && before.spread > 0) screen.camera.zoomBy(Math.log2(spread / before.spread), left, top);
    screen.moved();
  };
  // A pinch on a touchpad comes as the wheel with Ctrl.
  const zoom = (/** @type {WheelEvent} */ event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    screen.camera.zoomBy(-event.deltaY / WHEEL_PIXELS_PER_DOUBLING, event.offsetX, event.offsetY);
    screen.moved();
  };
  canvas.addEventListener("wheel", zoom, { passive: false });
  canvas.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || event.key in KEYS)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!arrow) return actions[KEYS[event.key]]();
    screen.camera.pan(PAN_PIXELS * arrow[0], PAN_PIXELS * arrow[1]);
    screen.moved();
  };
}
