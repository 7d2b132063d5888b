// A tab claims the document that it shows, so that no other writes or deletes it. A claim is a Web Lock, which
// the browser releases however the tab ends.
import { heldIds, hold } from "./roll-call.js";

const PREFIX = "lifekit.document.";

/** After a reload, the page before may take a moment to let go. */
const RELOAD_MILLIS = 1000;

/**
 * @param {string} id
 * @param {boolean} [reloaded]
 * @returns {Promise<(() => Promise<unknown>) | undefined>} a way to release it, or nothing if another tab has it
 */
export function claim(id, reloaded = false) {
  if (!navigator.locks) return hold(id);
  return new Promise((resolve) => {
    const options = reloaded ? { signal: AbortSignal.timeout(RELOAD_MILLIS) } : { ifAvailable: true };
    /** @param {(value: undefined) => void} letGo */
    const keep = (letGo) =>
      resolve(() => {
        letGo(undefined);
        return released;
      });
    /** @type {Promise<unknown>} */
    const released = navigator.locks
      .request(PREFIX + id, options, (lock) => (lock ? new Promise(keep) : resolve(undefined)))
      .catch(() => resolve(undefined));
  });
}

export async function claimedIds() {
  if (!navigator.locks) return heldIds();
  const { held = [] } = await navigator.locks.query();
  return new Set(held.map(({ name }) => name?.slice(PREFIX.length)));
}
