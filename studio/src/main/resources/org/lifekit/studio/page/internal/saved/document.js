/** @import { Work } from "../types" */
import { claim } from "./claims.js";
import { deleteDocument, findTwin, keepCamera, keepWork, loadCamera, loadWork, markNewest, newId } from "./store.js";

/**
 * One piece of work, and its place in the browser's storage. Only the tab that has claimed a place writes there.
 * Work that is stored already is borrowed instead of copied, and gets a place of its own with its first change.
 */
export class SavedDocument {
  /** Empty until it is stored. */
  id = "";
  borrowed = false;
  /** Whether it holds nothing of the user's, and so is deleted when the tab goes on to another. */
  throwaway = false;
  /** @type {Work | undefined} */
  work;
  /** @type {string | undefined} */
  camera;
  /** @type {Work | undefined} */
  #stored;
  /** @type {number | undefined} the time of the work that this tab knows to be in its place */
  #storedAt;
  /** @type {(() => Promise<unknown>) | undefined} */
  #release;

  /**
   * @param {string} id
   * @param {{ borrowed?: boolean, reloaded?: boolean }} [how]
   */
  static async load(id, { borrowed = false, reloaded = false } = {}) {
    const release = await claim(id, reloaded);
    const work = await loadWork(id).catch(() => undefined);
    if (!work) {
      await release?.();
      throw new Error(`Document ${id} cannot be read`);
    }
    const loaded = SavedDocument.borrowing(id, work, loadCamera(id));
    loaded.borrowed = borrowed || !release;
    loaded.#release = release;
    return loaded;
  }

  /**
   * @param {string} id
   * @param {Work} work
   * @param {string | undefined} camera
   */
  static borrowing(id, work, camera) {
    const made = Object.assign(new SavedDocument(), { id, work, camera, borrowed: true });
    made.#stored = work;
    made.#storedAt = work.changed;
    return made;
  }

  get isClaimed() {
    return this.#release !== undefined;
  }

  get isStored() {
    return this.work === this.#stored;
  }

  /** @param {string | undefined} camera */
  keepCamera(camera) {
    this.camera = camera;
    if (this.isClaimed) keepCamera(this.id, camera);
  }

  async store() {
    const { work } = this;
    if (!work) return;
    if (!(await this.#ownsItsPlace())) await this.#findPlace(work);
    while (!this.borrowed && !(await keepWork(this.id, work, this.#storedAt))) await this.#findPlace(work);
    if (this.borrowed) await markNewest(this.id, work.changed);
    this.#stored = work;
    this.#storedAt = work.changed;
    this.keepCamera(this.camera);
  }

  /** Lets other tabs have it. Should Undo come back to it, the server sends its work again. */
  async leave() {
    const { work } = this;
    if (!this.throwaway && !this.isStored) await this.store();
    else if (this.throwaway && this.isClaimed && !this.borrowed) await deleteDocument(this.id);
    await this.release();
    if (this.work === work) this.work = this.#stored = undefined;
  }

  async release() {
    const release = this.#release;
    this.#release = undefined;
    await release?.();
  }

  /** A place that was left is taken again, unless another tab has it or has written there. */
  async #ownsItsPlace() {
    if (!this.id || this.borrowed) return false;
    if (this.isClaimed) return true;
    const release = await claim(this.id);
    const there = await loadWork(this.id).catch(() => undefined);
    if (there?.changed === this.#storedAt) this.#release = release;
    else await release?.();
    return this.isClaimed;
  }

  /** @param {Work} work */
  async #findPlace(work) {
    const twin = await findTwin(work);
    await this.release();
    this.id = twin ?? newId();
    this.borrowed = twin !== undefined;
    this.#release = await claim(this.id);
  }
}
