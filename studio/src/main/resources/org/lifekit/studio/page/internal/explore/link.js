import { listen, send } from "../shell/connection.js";
import { element } from "../shell/dom.js";
import { notify } from "../shell/notices.js";
import { offerAddress } from "../shell/sharing.js";

/** As much as a file may hold. */
const MOST_CHARACTERS = 64 << 20;

/**
 * The text that an address such as #pattern=H4sI… carries, if it carries one whole.
 * @param {URLSearchParams} query
 */
export async function patternIn(query) {
  const code = query.get("pattern");
  if (code === null) return undefined;
  try {
    const packed = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    let text = "";
    const write = (/** @type {string} */ piece) => {
      text += piece;
      if (text.length > MOST_CHARACTERS) throw new RangeError();
    };
    // Unpacking checks the sum, before the tab leaves its document for this one.
    await new Blob([packed])
      .stream()
      .pipeThrough(new DecompressionStream("gzip"))
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write }));
    return text;
  } catch (error) {
    notify(error instanceof RangeError ? "fileTooLarge" : "linkDamaged", true);
    return undefined;
  }
}

export function bindLink() {
  element("link").onclick = () => send("link");
  listen("link", ({ code }) => offerAddress(new URLSearchParams({ pattern: code }), "link-text", element("copy-link")));
}
