/**
 * The address of each file that is loaded by a script, which the build puts in. It names the file's content, so that
 * versions never mix. In lifekit.html it holds the content.
 * @type {Record<string, string>}
 */
// @ts-expect-error
const ADDRESSES = FILE_ADDRESSES;

/**
 * The files are gzipped, as not every host would compress them.
 * @param {string} name
 */
export async function readFile(name) {
  if (!(name in ADDRESSES)) throw new Error(`This build has no ${name}`);
  const response = await fetch(new URL(ADDRESSES[name], import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
