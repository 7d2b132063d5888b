// All documents as one file, so that work can move to another address or browser. It is JSON Lines: a heading, and
// then a line for each document.

/** @import { Work } from "../types" */
import { findTwin, keepCamera, keepWork, listDocuments, loadCamera, loadWork, newId } from "./store.js";

const HEADING = { format: "lifekit-studio-work", version: 1 };
export const ARCHIVE_NAME = "lifekit-work.jsonl";
/** A document's 64 MB, with room for JSON's escapes. */
const LONGEST_LINE = 128 << 20;

/** Says why a file was not imported. The message is the key of a text, which names the line. */
export class ArchiveError extends Error {
  /**
   * @param {string} key
   * @param {number} line
   */
  constructor(key, line) {
    super(key);
    this.line = line;
  }
}

export async function exportDocuments() {
  const lines = [];
  const decoder = new TextDecoder();
  for (const { id, changed } of await listDocuments()) {
    const work = await loadWork(id);
    if (!work) continue;
    const [now, start] = [work.bytes.subarray(0, work.split), work.bytes.subarray(work.split)].map((part) =>
      decoder.decode(part),
    );
    lines.push(
      new Blob([JSON.stringify({ now, start, population: work.population, changed, camera: loadCamera(id) }), "\n"]),
    );
  }
  return [`${JSON.stringify({ ...HEADING, documents: lines.length })}\n`, ...lines];
}

/** @param {Blob} file */
async function* linesOf(file) {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let line = "";
  for (let piece = await reader.read(); !piece.done && line.length <= LONGEST_LINE; piece = await reader.read()) {
    const [end, ...later] = piece.value.split("\n");
    line += end;
    for (const next of later) {
      yield line;
      line = next;
    }
  }
  yield line;
}

/** @param {string} line */
function parsed(line) {
  try {
    return Object(JSON.parse(line));
  } catch {
    return {};
  }
}

/**
 * @param {Blob} file
 * @returns {AsyncGenerator<{ work: Work, camera: string | undefined }>}
 */
async function* documentsIn(file) {
  let number = 0;
  let missing = 0;
  for await (const line of linesOf(file)) {
    const { format, version, documents, now, start, population, changed, camera } = parsed(line);
    if (++number === 1) {
      if (format !== HEADING.format) throw new ArchiveError("notAnArchive", number);
      if (version !== HEADING.version) throw new ArchiveError("newerArchive", number);
      missing = documents;
    } else if (line.trim() !== "") {
      if (typeof now !== "string" || typeof start !== "string" || !Number.isFinite(changed))
        throw new ArchiveError("damagedArchive", number);
      const encoder = new TextEncoder();
      const work = { split: encoder.encode(now).length, bytes: encoder.encode(now + start), changed };
      missing--;
      yield {
        work: /^\d+$/.test(population) ? { ...work, population: String(population) } : work,
        camera: typeof camera === "string" ? camera : undefined,
      };
    }
  }
  if (missing > 0) throw new ArchiveError("damagedArchive", number);
}

/**
 * Adds the documents that are not here yet. A damaged file adds none.
 * @param {Blob} file
 */
export async function importDocuments(file) {
  let [all, added] = [0, 0];
  for await (const _ of documentsIn(file)) all++;
  for await (const { work, camera } of documentsIn(file)) {
    if (await findTwin(work)) continue;
    const id = newId();
    await keepWork(id, work);
    keepCamera(id, camera);
    added++;
  }
  return { all, added };
}
