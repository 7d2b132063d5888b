/** @import { Script } from "./script.js" */

/** Plays a viewer by asking for one generation after another, as its script says. */
export class Playback {
  isPlaying = false;
  /** Out of sight it waits, and goes on when it is seen again. */
  #isSeen = false;
  #isRunning = false;
  #viewer;

  /**
   * @param {object} viewer
   * @param {() => Script} viewer.script
   * @param {() => bigint} viewer.elapsed the generations since the pattern's own
   * @param {(elapsed: bigint) => Promise<unknown>} viewer.goTo
   * @param {() => void} viewer.changed
   */
  constructor(viewer) {
    this.#viewer = viewer;
  }

  /** @param {boolean} playing */
  set(playing) {
    this.isPlaying = playing;
    this.#viewer.changed();
    this.#run();
  }

  /** @param {boolean} seen */
  see(seen) {
    this.#isSeen = seen;
    this.#run();
  }

  /** A step ends exactly where the script stops or loops. */
  next() {
    const { step, loop, stop } = this.#viewer.script();
    const now = this.#viewer.elapsed();
    if (loop !== undefined && now >= loop) return 0n;
    return [loop, stop].reduce(
      (/** @type {bigint} */ end, mark) => (mark !== undefined && now < mark && mark < end ? mark : end),
      now + step,
    );
  }

  async #run() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    let due = performance.now() + 1000 / this.#viewer.script().gps;
    while (this.isPlaying && this.#isSeen) {
      // No frames come while the whole page is hidden.
      const now = await new Promise(requestAnimationFrame);
      if (now < due || !this.isPlaying || !this.#isSeen) continue;
      due = Math.max(now, due + 1000 / this.#viewer.script().gps);
      const succeeded = await this.#viewer.goTo(this.next()).then(
        () => true,
        () => false,
      );
      if (!succeeded || this.#viewer.elapsed() === this.#viewer.script().stop) this.set(false);
    }
    this.#isRunning = false;
  }
}
