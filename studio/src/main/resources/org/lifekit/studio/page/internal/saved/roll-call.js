// Stands in for Web Locks, which a page on plain HTTP lacks: tabs ask each other what they hold. A tab that the
// browser has frozen does not answer, so the store also refuses to write over another tab's work.

const ANSWER_MILLIS = 150;
/** @type {Set<string>} */
const held = new Set();
/** @type {BroadcastChannel | undefined} */
let tabs;

function join() {
  tabs ??= Object.assign(new BroadcastChannel("lifekit.documents"), {
    onmessage: (/** @type {MessageEvent} */ { data }) => data === "?" && tabs?.postMessage([...held]),
  });
  return tabs;
}

/** The documents that this tab or any other holds. */
export async function heldIds() {
  const others = /** @type {string[]} */ ([]);
  const hear = (/** @type {MessageEvent} */ { data }) => Array.isArray(data) && others.push(...data);
  join().addEventListener("message", hear);
  join().postMessage("?");
  await new Promise((resolve) => setTimeout(resolve, ANSWER_MILLIS));
  join().removeEventListener("message", hear);
  return new Set([...others, ...held]);
}

/** @param {string} id */
export async function hold(id) {
  if ((await heldIds()).has(id)) return undefined;
  held.add(id);
  return async () => held.delete(id);
}
