// What the page needs of the place where its model runs. This is `life serve`; the site has its own host.js.

/** @import { OpenChannel } from "./types" */

/** @type {Record<number, string>} the codes with which the server closes a socket, and the keys of their texts */
const REASONS = { 4000: "tooManyTabs", 4001: "restarted" };

/** The key of the text that says for whom a link to this page works. */
export const LINK_REACH = "reachServer";

/**
 * On the socket a message is four bytes of length, that much JSON, and then any bytes that belong to it.
 * @type {OpenChannel}
 */
export function openChannel(receive, closed) {
  const socket = new WebSocket(`ws://${location.host}/internal/tab`);
  socket.binaryType = "arraybuffer";
  socket.onmessage = (/** @type {MessageEvent<ArrayBuffer>} */ { data }) => {
    const length = new DataView(data).getInt32(0);
    receive(JSON.parse(new TextDecoder().decode(new Uint8Array(data, 4, length))), new Uint8Array(data, 4 + length));
  };
  socket.onclose = ({ code }) => closed(REASONS[code] ?? "offline");
  return {
    send(json, payload) {
      const header = new TextEncoder().encode(json);
      const bytes = new Uint8Array(4 + header.length + payload.length);
      new DataView(bytes.buffer).setInt32(0, header.length);
      bytes.set(header, 4);
      bytes.set(payload, 4 + header.length);
      socket.send(bytes);
    },
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/**
 * One of the files that are loaded only when needed: the editor, and what runs a solution.
 * @param {string} name
 */
export async function readFile(name) {
  const response = await fetch(`/internal/bundles/${name}`);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}
