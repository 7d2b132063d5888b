/** @import { Channel } from "../types" */

/**
 * Sends a message to the model.
 * @param {Channel} channel
 * @param {object} fields its type and what else JSON can hold. A BigInt goes as its digits.
 * @param {Uint8Array | string} [payload]
 */
export function transmit(channel, fields, payload = "") {
  const isText = typeof payload === "string";
  const json = JSON.stringify({ isText, ...fields }, (_, value) => (typeof value === "bigint" ? String(value) : value));
  channel.send(json, isText ? new TextEncoder().encode(payload) : payload);
}
