import { all } from "./dom.js";
import { drawIcon } from "./icons.js";
import { TEXTS } from "./texts.js";

export const isChinese = () => document.documentElement.lang === "zh-CN";

/**
 * @param {string} key
 * @param {...unknown} values for the places {0}, {1} and so on
 */
export const text = (key, ...values) =>
  (TEXTS[key]?.[isChinese() ? 1 : 0] ?? key).replace(/\{(\d)\}/g, (_, index) => String(values[index]));

/** @param {HTMLElement} control */
function label(control) {
  const name = text(control.dataset.label ?? "");
  control.setAttribute("aria-label", name);
  if (control.dataset.icon) control.title = name;
}

/** @param {boolean} chinese */
export function setLanguage(chinese) {
  document.documentElement.lang = chinese ? "zh-CN" : "en";
  for (const node of all("[data-text]")) node.textContent = text(node.dataset.text ?? "");
  for (const node of all("[data-hint]")) node.setAttribute("placeholder", text(node.dataset.hint ?? ""));
  all("[data-label]").forEach(label);
}

/**
 * @param {HTMLElement} button
 * @param {boolean} playing
 */
export function showPlaying(button, playing) {
  const name = playing ? "pause" : "play";
  if (button.dataset.icon === name) return;
  button.dataset.icon = button.dataset.label = name;
  drawIcon(button);
  label(button);
}

/** @param {string} digits */
export const formatNumber = (digits) =>
  digits.length > 11 ? `${digits[0]}.${digits.slice(1, 4)}e${digits.length - 1}` : Number(digits).toLocaleString("en");
