/** @import { Channel, Messages } from "../types" */
import { openChannel } from "../host.js";
import { notify } from "./notices.js";
import { transmit } from "./wire.js";

/** Messages that the model hears at once, which are not commands that it works through. */
const UNNUMBERED = ["view", "seen", "reply"];
const RETRY_MILLIS = 1000;

/** @type {Map<string, ((fields: never, payload: Uint8Array<ArrayBuffer>) => void)[]>} */
const listeners = new Map();
/** @type {Channel | undefined} */
let channel;
/** @type {{ key: string, notice: HTMLElement } | undefined} why there is no connection */
let offline;
let welcomed = false;
let serial = 0;
let retry = 0;

/**
 * @template {keyof Messages} K
 * @param {K} type
 * @param {(fields: Messages[K], payload: Uint8Array<ArrayBuffer>) => void} listener
 */
export function listen(type, listener) {
  listeners.set(type, [...(listeners.get(type) ?? []), listener]);
}

/**
 * @template {keyof Messages} K
 * @param {K} type
 * @param {Messages[K]} fields
 * @param {Uint8Array<ArrayBuffer>} [payload]
 */
export function announce(type, fields, payload = new Uint8Array()) {
  for (const listener of listeners.get(type) ?? []) listener(/** @type {never} */ (fields), payload);
}

/**
 * @param {string} type
 * @param {object} [fields]
 * @param {Uint8Array | string} [payload]
 * @returns {boolean} whether there was a model to send it to
 */
export function send(type, fields = {}, payload = "") {
  // Before the welcome, an edit would reach the model ahead of the saved work.
  if (!welcomed || !channel) {
    // The notice may have been dismissed, and the user must learn why nothing happens.
    if (offline && !UNNUMBERED.includes(type)) showOffline(offline.key);
    return false;
  }
  if (!UNNUMBERED.includes(type)) announce("sent", { command: type, serial: ++serial });
  transmit(channel, { type, serial, ...fields }, payload);
  return true;
}

/** @param {string} key */
function showOffline(key) {
  offline?.notice.remove();
  offline = { key, notice: notify(key, true, 0) };
}

export function disconnect() {
  clearTimeout(retry);
  welcomed = false;
  channel?.close();
  channel = undefined;
}

export function connect() {
  disconnect();
  channel = openChannel(
    (fields, payload) => {
      offline?.notice.remove();
      offline = undefined;
      welcomed = true;
      announce(fields.type, fields, payload);
    },
    (reason) => {
      disconnect();
      if (reason === "restarted") notify(reason, true);
      else if (offline?.key !== reason) showOffline(reason);
      announce("closed", {});
      if (reason !== "unsupported") retry = setTimeout(connect, RETRY_MILLIS);
    },
  );
}
