/** @import { Work } from "../types" */

// The 1 in both names is the version of what is stored.
const SETTINGS = "lifekit.settings.1";
const WORK = "work.1";

/** @type {Record<string, string>} */
let settings = {};
try {
  settings = { ...JSON.parse(localStorage.getItem(SETTINGS) ?? "{}") };
} catch {
  // Without storage the page starts from its defaults.
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export const setting = (name) => settings[name];

/**
 * @param {string} name
 * @param {string} value
 */
export function keepSetting(name, value) {
  settings[name] = value;
  try {
    localStorage.setItem(SETTINGS, JSON.stringify(settings));
  } catch {
    // The setting then lasts until the page is closed.
  }
}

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

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
async function store(mode) {
  if (!database) {
    const request = indexedDB.open("lifekit", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("studio");
    database = outcome(request);
  }
  return (await database).transaction("studio", mode).objectStore("studio");
}

/** @returns {Promise<Work | undefined>} */
export const loadWork = async () => outcome((await store("readonly")).get(WORK));

/** @param {Work} work */
export async function keepWork(work) {
  const objects = await store("readwrite");
  const request = objects.put(work, WORK);
  objects.transaction.commit();
  await outcome(request);
}
