// The studio's page, and what only the site adds to it.

import "#page/main.js";
import "./viewer/element.js";
import { listen } from "#page/shell/connection.js";
import { notify } from "#page/shell/notices.js";
import { keepTabMemory, tabMemory } from "#page/shell/settings.js";

// A browser may end the whole page when its worker runs out of memory. It then has no time to take this mark away.
const COMPUTING = "lifekit.computing.2";
if (tabMemory(COMPUTING)) notify("endedWhileBusy", true, 0);
let computing = true;
const mark = (/** @type {boolean} */ now) => {
  if (now !== computing) keepTabMemory(COMPUTING, now ? {} : undefined);
  computing = now;
};
mark(false);
listen("frame", ({ playing, busy }) => mark(playing || busy));
addEventListener("pagehide", () => keepTabMemory(COMPUTING, undefined));

// lifekit.html has no such link, and a page on plain HTTP no service workers.
const offline = document.querySelector("link[rel=serviceworker]");
if (offline instanceof HTMLLinkElement) navigator.serviceWorker?.register(offline.href).catch(() => undefined);
