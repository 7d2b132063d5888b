/** @import { Messages, Welcome } from "../types" */
import { announce, connect, disconnect, listen, send } from "../shell/connection.js";
import { element } from "../shell/dom.js";
import { text } from "../shell/language.js";
import { notify } from "../shell/notices.js";
import { keepBorrowed, readBookmark, takeBorrowed, writeBookmark } from "./bookmark.js";
import { SavedDocument } from "./document.js";
import { SaveStatus } from "./status.js";
import { askToKeepStorage, listDocuments, migrate } from "./store.js";

const RETRY_MILLIS = 3000;
/** Work that ends the engine so often in a row is left in Recent, so that the tab can be used. */
const MOST_FAILED_RESTORES = 2;

/**
 * The documents that this tab has shown. Opening a pattern starts another, and Undo returns to the one before.
 * The server numbers them, from 0 for the one that it was given on connecting.
 */
export class TabDocuments {
  #status = new SaveStatus();
  /** The document of the newest work. */
  #present = new SavedDocument();
  /** The document of the newest frame, which may come before or after its work. */
  #viewed = this.#present;
  /** @type {Map<number, SavedDocument>} */
  #byNumber = new Map();
  /** @type {Set<SavedDocument>} those that were left, until their last work is stored */
  #leaving = new Set();
  #storing = false;
  #lastChange = 0;
  #needsFit = false;
  #unfinishedRestores = 0;
  /** @type {string | undefined} the pattern of a link, until the server has it */
  #linked;
  /** The start of the server that is connected, and the one whose INPUT this tab has already had. */
  #launch = { present: "", seen: "" };

  constructor() {
    listen("welcome", (welcome) => this.#resume(welcome));
    listen("frame", ({ document, done, busy }) => {
      if (done > 0 && !busy) this.#unfinishedRestores = 0;
      this.#viewed = this.#numbered(document);
    });
    listen("work", (fields, bytes) => this.#receive(fields, bytes));
    listen("unreadable", () => {
      this.#present.release();
      this.#present = this.#viewed = new SavedDocument();
      this.#byNumber.set(0, this.#present);
      notify("unreadable", true, 0);
    });
    addEventListener("pagehide", () => keepBorrowed(this.#present));
  }

  /**
   * Opens the tab's own document, or else borrows the newest.
   * @param {string} [linked] a pattern to open over it, as a new document
   */
  async start(linked) {
    this.#linked = linked;
    const bookmark = readBookmark();
    this.#launch.seen = bookmark.launch ?? "";
    try {
      await migrate().catch(() => notify("unreadable", true, 0));
      const first = takeBorrowed() ?? (await ownOrNewest(bookmark));
      if (first) this.#show(first);
    } catch {
      notify("unreadable", true, 0);
    }
    connect();
  }

  /** Pauses, waits until the work is saved or cannot be, and tells which. */
  settle() {
    send("pause");
    return this.#status.settled();
  }

  /**
   * Saves the present document, and goes on with another.
   * @param {string} id
   */
  async reopen(id) {
    if (!(await this.settle()) && !confirm(text("leaveUnsaved"))) return;
    // A new connection, so that neither a late save nor Undo carries cells from one document to the other.
    disconnect();
    this.#status.opening();
    this.#launch.seen = this.#launch.present;
    try {
      const left = [...this.#leaving, this.#present];
      this.#show(await SavedDocument.load(id));
      this.#leaving.clear();
      await Promise.all(left.map((document) => document.leave().catch(() => document.release())));
    } catch {
      notify("unreadable", true);
    }
    connect();
  }

  /** @param {string} id */
  holds(id) {
    return this.#present.id === id && this.#present.isClaimed;
  }

  /** The last version of the pattern that the page has received, as a file. */
  macrocell() {
    const { work } = this.#present;
    return work?.bytes.slice(0, work.split);
  }

  /** @param {string} camera */
  keepCamera(camera) {
    this.#viewed.keepCamera(camera);
  }

  /** @param {SavedDocument} document */
  #show(document) {
    this.#present = this.#viewed = document;
    this.#needsFit = document.camera === undefined;
    this.#unfinishedRestores = 0;
    writeBookmark(document, this.#launch.seen);
    announce("document", { camera: document.camera });
  }

  /** @param {number} number */
  #numbered(number) {
    const document = this.#byNumber.get(number) ?? Object.assign(new SavedDocument(), { camera: this.#viewed.camera });
    this.#byNumber.set(number, document);
    return document;
  }

  /** @param {Welcome} welcome */
  #resume({ launch, hasInput }) {
    if (this.#present.work && this.#unfinishedRestores++ >= MOST_FAILED_RESTORES) announce("unreadable", {});
    const { work } = this.#present;
    this.#viewed = this.#present;
    this.#byNumber = new Map([[0, this.#present]]);
    this.#launch.present = launch;
    if (work) send("restore", { split: work.split, fit: this.#needsFit }, work.bytes);
    this.#needsFit = false;
    if (this.#linked) {
      send("open", {}, this.#linked);
      this.#linked = undefined;
    } else if (work && !(hasInput && this.#launch.seen !== launch)) {
      this.#store();
    } else {
      send("begin", { undoable: work !== undefined });
      const still = element("explore").hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
      if (!work && !hasInput && !still) send("play");
    }
  }

  /**
   * @param {Messages["work"]} fields
   * @param {Uint8Array} bytes
   */
  #receive({ document: number, throwaway, split, population }, bytes) {
    const document = this.#numbered(number);
    this.#leaving.add(this.#present).delete(document);
    this.#present = document;
    // Two documents may come within a millisecond, and must keep their order.
    this.#lastChange = Math.max(Date.now(), this.#lastChange + 1);
    document.work = { split, bytes, population, changed: this.#lastChange };
    document.throwaway = throwaway;
    this.#launch.seen = this.#launch.present;
    if (!throwaway) askToKeepStorage();
    this.#store();
  }

  /** One write at a time, each of a document's newest work. One that fails holds up no other. */
  async #store() {
    if (this.#storing) return;
    this.#storing = true;
    const failed = new Set();
    const next = () =>
      [...this.#leaving, ...(this.#present.isStored ? [] : [this.#present])].find((waiting) => !failed.has(waiting));
    for (let document = next(); document; document = next()) {
      this.#status.storing();
      await this.#write(document).catch(() => failed.add(document));
    }
    this.#storing = false;
    if (failed.size === 0) {
      this.#status.stored();
    } else {
      this.#status.notStored();
      setTimeout(() => this.#store(), RETRY_MILLIS);
    }
  }

  /** @param {SavedDocument} document */
  async #write(document) {
    if (document === this.#present) {
      await document.store();
      if (document === this.#present) writeBookmark(document, this.#launch.seen);
    } else {
      await document.leave();
      // Undo and Redo may have brought it more work meanwhile.
      if (document.isStored) this.#leaving.delete(document);
    }
  }
}

/** @param {{ id?: string, borrowed?: boolean }} bookmark */
async function ownOrNewest({ id, borrowed }) {
  const summaries = await listDocuments();
  if (id && summaries.some((summary) => summary.id === id)) return SavedDocument.load(id, { borrowed, reloaded: true });
  return summaries.length > 0 ? SavedDocument.load(summaries[0].id, { borrowed: true }) : undefined;
}
