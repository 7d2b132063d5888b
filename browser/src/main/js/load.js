import { md5 } from "js-md5";
import { sha256 } from "js-sha256";
// @ts-expect-error The build supplies TeaVM's runtime.
import { load } from "#teavm";

/** Java's own data take the first pages, and the memory grows. */
const FIRST_PAGES = 256;
const MOST_PAGES = 32_767;

/**
 * Starts a module that TeaVM has compiled with BrowserPlatform in it, and gives its exports.
 * @param {ArrayBuffer} bytes
 * @returns {Promise<any>}
 */
export async function loadJava(bytes) {
  // Kernels work in this memory too. A browser's own digests would have to be waited for.
  const memory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum: MOST_PAGES });
  Object.assign(self, { lifekitServices: { memory, digests: { MD5: md5, "SHA-256": sha256 } } });
  return (await load(bytes, { memory: { external: memory, maxSize: MOST_PAGES << 16 } })).exports;
}
