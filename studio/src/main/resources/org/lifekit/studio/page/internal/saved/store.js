/** @import { Summary, Work } from "../types" */
import { keepSetting, storedSetting } from "../shell/settings.js";

// A document is two records, so that listing reads no cells. The 2 is the version of what is stored.
// The database's own version stays 1: an open page of version 1 would block an upgrade.
const SUMMARY = "summary.2.";
const WORK = "work.2.";
const VERSION_ONE = "work.1";

const HEADER_BYTES = 4096;
const LONGEST_NAME = 200;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {IDBDatabase | undefined} */
let database;

/**
 * Does all of an action or none. It ends with the commit, which is where a full disk shows.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(records: IDBObjectStore) => Promise<T>} action
 */
async function transact(mode, action) {
  if (!database) {
    const request = indexedDB.open("lifekit", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("studio");
    database = await outcome(request);
    database.onclose = () => {
      database = undefined;
    };
  }
  const transaction = database.transaction("studio", mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const acted = action(transaction.objectStore("studio")).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([acted, committed]))[0];
}

/**
 * @param {string} id
 * @param {Work} work
 * @returns {Summary}
 */
function summaryOf(id, work) {
  const header = new TextDecoder().decode(work.bytes.subarray(0, Math.min(work.split, HEADER_BYTES)));
  const line = (/** @type {string} */ letter) => new RegExp(`^#${letter} (.*)`, "m").exec(header)?.[1];
  return {
    id,
    name: line("N")?.slice(0, LONGEST_NAME) ?? "",
    rule: line("R") ?? "",
    generation: line("G") ?? "0",
    population: work.population,
    changed: work.changed,
    written: work.changed,
  };
}

/**
 * @param {IDBObjectStore} records
 * @param {string} id
 * @param {Work} work
 */
function put(records, id, work) {
  records.put(work, WORK + id);
  records.put(summaryOf(id, work), SUMMARY + id);
}

let askedToKeep = false;

/** Without this the browser may clear the storage when its disk is short. Some ask the user, so it is asked once. */
export function askToKeepStorage() {
  if (askedToKeep) return;
  askedToKeep = true;
  navigator.storage?.persist().catch(() => false);
}

/** A page on plain HTTP has no randomUUID. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");

/** Makes the single work of version 1 a document. Its camera was a setting. */
export async function migrate() {
  const id = newId();
  const found = await transact("readwrite", async (records) => {
    /** @type {{ split: number, bytes: Uint8Array } | undefined} */
    const old = await outcome(records.get(VERSION_ONE));
    if (!old) return false;
    put(records, id, { split: old.split, bytes: old.bytes, changed: Date.now() });
    records.delete(VERSION_ONE);
    return true;
  });
  if (!found) return;
  keepCamera(id, storedSetting("camera"));
  keepSetting("camera", undefined);
}

/** The newest first. */
export async function listDocuments() {
  /** @type {Summary[]} */
  const summaries = await transact("readonly", (records) =>
    outcome(records.getAll(IDBKeyRange.bound(SUMMARY, `${SUMMARY}\uffff`))),
  );
  return summaries.sort((a, b) => b.changed - a.changed);
}

/**
 * @param {string} id
 * @returns {Promise<Work | undefined>}
 */
export const loadWork = (id) => transact("readonly", (records) => outcome(records.get(WORK + id)));

/**
 * Writes work unless another tab has written in its place, and tells whether it did.
 * @param {string} id
 * @param {Work} work
 * @param {number} [over] the time of the work that this tab knows to be there
 */
export const keepWork = (id, work, over) =>
  transact("readwrite", async (records) => {
    const there = await outcome(records.get(SUMMARY + id));
    if (there && (there.written ?? (await outcome(records.get(WORK + id)))?.changed) !== over) return false;
    put(records, id, work);
    return true;
  });

/**
 * The id of a document that holds this very work, if there is one.
 * @param {Work} work
 */
export async function findTwin(work) {
  const { name, generation, population } = summaryOf("", work);
  for (const other of await listDocuments()) {
    if (other.name !== name || other.generation !== generation || other.population !== population) continue;
    const bytes = (await loadWork(other.id))?.bytes;
    if (bytes?.length === work.bytes.length && bytes.every((byte, i) => byte === work.bytes[i])) return other.id;
  }
  return undefined;
}

/**
 * Moves a document to the top of the list, without writing its work.
 * @param {string} id
 * @param {number} changed
 */
export const markNewest = (id, changed) =>
  transact("readwrite", async (records) => {
    const summary = await outcome(records.get(SUMMARY + id));
    if (!summary) throw new Error(`Document ${id} is gone`);
    records.put({ ...summary, changed }, SUMMARY + id);
  });

/** @param {string} id */
export async function deleteDocument(id) {
  await transact("readwrite", async (records) => {
    records.delete(WORK + id);
    records.delete(SUMMARY + id);
  });
  keepCamera(id, undefined);
}

/** @param {string} id */
export const loadCamera = (id) => storedSetting(`camera.${id}`);

/**
 * @param {string} id
 * @param {string | undefined} camera
 */
export const keepCamera = (id, camera) => keepSetting(`camera.${id}`, camera);
