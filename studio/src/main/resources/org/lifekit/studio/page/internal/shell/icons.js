/** @type {Record<string, string>} */
const PATHS = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  step: "M7 6l7 6-7 6M17 6v12",
  back: "M17 6l-7 6 7 6M7 6v12",
  reset: "M5 12a7 7 0 1 0 2.2-5.1L5 9M5 4v5h5",
  rotate: "M19 12a7 7 0 1 1-2.2-5.1L19 9M19 4v5h-5",
  pan: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  draw: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  line: "M5 19L19 5",
  rectangle: "M4 6h16v12H4z",
  cut: "M8 15L17 4M16 15L7 4M4 17.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M15 17.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  paste: "M9 5H5v16h14V5h-4M9 3h6v4H9z",
  advance: "M4 4h16v16H4zM10 8l4 4-4 4",
  rewind: "M4 4h16v16H4zM14 8l-4 4 4 4",
  land: "M5 13l5 5 9-11",
  stamp: "M5 21h14M5 17v-4h5V9a3.2 3.2 0 1 1 4 0v4h5v4z",
  erase: "M9 19l-5-5L14 4l7 7-8 8zM8 10l7 7M13 19h7",
  select: "M4 7V4h3M10.5 4h3M17 4h3v3M20 10.5v3M20 17v3h-3M13.5 20h-3M7 20H4v-3M4 13.5v-3",
  pick: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  flipX: "M12 3v18M8 8l-5 8h5zM16 8l5 8h-5z",
  flipY: "M3 12h18M8 8l8-5v5zM8 16l8 5v-5z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M10 10h4v4h-4z",
  theme: "M20 14A8.2 8.2 0 1 1 10 4a6.5 6.5 0 0 0 10 10z",
  help: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.01",
};

/** @param {HTMLElement} button one with a data-icon attribute */
export function drawIcon(button) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  const path = document.createElementNS(namespace, "path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[button.dataset.icon ?? ""]);
  svg.append(path);
  button.replaceChildren(svg);
}
