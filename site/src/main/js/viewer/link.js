/** Every browser takes an address of this length. */
const MOST_BYTES = 500_000;
/** A longer text would hardly fit, and so is not compressed to find out. */
const LONGEST_TEXT = 10 * MOST_BYTES;

/** The studio lies beside viewer.js. The scripts of its own page are in a folder, or in the page itself. */
const STUDIO = /\/viewer\.js([?#].*)?$/.test(import.meta.url)
  ? new URL(".", import.meta.url).href
  : location.href.replace(/[?#].*/, "");

/**
 * The studio's address with a pattern's text in it, if that fits.
 * @param {string} text
 */
export async function studioLink(text) {
  // A frame in a notebook has no studio to lead to.
  if (text.length > LONGEST_TEXT || STUDIO.startsWith("about:")) return undefined;
  const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  if (packed.byteLength > MOST_BYTES) return undefined;
  const code = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `${STUDIO}#pattern=${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}
