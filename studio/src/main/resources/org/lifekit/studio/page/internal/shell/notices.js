import { create, element } from "./dom.js";

const MOST_NOTICES = 3;

/**
 * Shows a message until it is clicked or its time is up.
 * @param {string} message
 * @param {boolean} [error]
 * @param {number} [seconds] 0 keeps it
 */
export function notify(message, error = false, seconds = error ? 12 : 5) {
  const notices = element("notices");
  const notice = create("p", message.charAt(0).toUpperCase() + message.slice(1));
  notice.classList.toggle("error", error);
  notice.onclick = () => notice.remove();
  [...notices.children].find((shown) => shown.textContent === notice.textContent)?.remove();
  if (notices.children.length >= MOST_NOTICES) notices.firstElementChild?.remove();
  notices.append(notice);
  if (seconds > 0) setTimeout(() => notice.remove(), 1000 * seconds);
  return notice;
}
