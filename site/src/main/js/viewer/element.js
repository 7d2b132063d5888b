// Defines <life-viewer>, whose text is a pattern or the name of a built-in one.

import { Controls } from "./controls.js";
import { bindGestures } from "./gestures.js";
import { studioLink } from "./link.js";
import { Playback } from "./playback.js";
import { Refused, Remote } from "./remote.js";
import { Screen } from "./screen.js";
import { scriptIn } from "./script.js";

/**
 * Takes away the indentation that the page's source has given every line.
 * @param {string} text
 */
function unindented(text) {
  const indent = /^([ \t]*)\S/m.exec(text)?.[1];
  return (indent ? text.replace(new RegExp(`^${indent}`, "gm"), "") : text).trim();
}

class LifeViewer extends HTMLElement {
  #controls;
  #screen;
  #playback;
  /** @type {{ text: string, remote: Remote, opened: Promise<unknown> } | undefined} from its first showing or use on */
  #model;
  #script = scriptIn("");
  /** The generation of the pattern's text. */
  #first = 0n;
  #isSeen = false;
  #jumps = 0;
  #sight = new IntersectionObserver((entries) => this.#see(entries[entries.length - 1].isIntersecting));

  constructor() {
    super();
    const zoom = (/** @type {number} */ change) => () => {
      this.#screen.camera.zoomBy(change);
      this.#screen.moved();
    };
    const actions = {
      play: () => (this.#playback.isPlaying || this.#jumps > 0 ? this.pause() : this.play()),
      step: () => this.#press(() => this.#open().remote.ask("step")),
      reset: () => this.#press(() => this.#open().remote.ask("reset")),
      zoomIn: zoom(1),
      zoomOut: zoom(-1),
      fit: () => this.#screen.fit(),
    };
    this.#controls = new Controls(this, actions);
    this.#screen = new Screen(this.#controls.canvas, (view) => this.#model?.remote.look(view));
    bindGestures(this.#controls.canvas, this.#screen, actions);
    this.#playback = new Playback({
      script: () => this.#script,
      elapsed: () => BigInt(this.#screen.frame?.generation ?? this.#first) - this.#first,
      goTo: async (elapsed) => {
        const { remote, opened } = this.#open();
        // Only then is the first generation known.
        await opened;
        return this.#shown(remote.ask("goto", { generation: this.#first + elapsed }));
      },
      changed: () => this.#label(),
    });
    new MutationObserver(() => (this.#model || this.#isSeen) && this.isConnected && this.#open(true)).observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  }

  connectedCallback() {
    this.#label();
    this.#sight.observe(this);
  }

  disconnectedCallback() {
    this.#sight.disconnect();
    this.#see(false);
    this.#close();
  }

  /**
   * Runs to a generation, and gives the one that it has reached. That is an earlier one after `pause`.
   * @param {number | bigint | string} generation
   */
  async goTo(generation) {
    const { remote } = this.#open(true);
    const digits =
      typeof generation === "number" && Number.isInteger(generation) ? BigInt(generation) : String(generation);
    this.#jumps++;
    this.#playback.set(false);
    try {
      const frame = await this.#shown(remote.ask("goto", { generation: digits }));
      return { generation: frame.generation, population: frame.population };
    } catch (error) {
      throw error instanceof Refused ? new Error(this.#controls.inLanguage(error.words)) : error;
    } finally {
      this.#jumps--;
      this.#label();
      this.#restIfUnseen();
    }
  }

  play() {
    const { opened } = this.#open(true);
    this.#controls.complain();
    this.#playback.set(true);
    opened.catch(() => this.#playback.set(false));
  }

  pause() {
    this.#script.autostart = false;
    this.#playback.set(false);
    this.#model?.remote.pause();
  }

  #label() {
    this.#controls.label(this.#playback.isPlaying || this.#jumps > 0);
  }

  /** @param {() => Promise<unknown> | undefined} ask */
  #press(ask) {
    this.pause();
    this.#controls.complain();
    this.#shown(Promise.resolve(ask())).catch(() => undefined);
  }

  /**
   * Shows the error of a command in place.
   * @template T
   * @param {Promise<T>} command
   */
  #shown(command) {
    const model = this.#model;
    return command.catch((error) => {
      if (model === this.#model && !model?.remote.ended) this.#controls.complain(error.words);
      throw error;
    });
  }

  /** @param {boolean} seen */
  #see(seen) {
    this.#isSeen = seen;
    if (seen) this.#open();
    this.#playback.see(seen);
    this.#restIfUnseen();
  }

  #restIfUnseen() {
    if (!this.#isSeen && this.#jumps === 0) this.#model?.remote.ask("rest").catch(() => undefined);
  }

  #close() {
    this.#model?.remote.close("viewerClosed");
    this.#model = undefined;
  }

  /** @param {boolean} [rereads] whether the text may have changed */
  #open(rereads = false) {
    const text = this.#model && !rereads ? this.#model.text : (this.textContent ?? "");
    if (this.#model?.text === text) return this.#model;
    this.#close();
    const pattern = unindented(text);
    this.#script = scriptIn(pattern);
    this.#screen.frame = undefined;
    this.#controls.complain();
    this.#controls.link(undefined);
    this.#playback.set(false);
    const remote = new Remote({
      look: (look) => this.#screen.restyle(look),
      frame: (frame, samples) => {
        this.#screen.show(frame, samples);
        this.#controls.count(frame);
      },
      lost: (why) => {
        // The last picture stays, and the next use starts from the text again.
        this.#model = undefined;
        this.#playback.set(false);
        this.#controls.complain(why.words);
      },
    });
    const opened = remote.ask("open", {}, pattern);
    const model = { text, remote, opened };
    opened.then(
      async ({ generation }) => {
        this.#first = BigInt(generation);
        this.#screen.fit(this.#script.zoom);
        const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
        if (this.#script.autostart && this.#jumps === 0 && !still) this.#playback.set(true);
        const link = await studioLink(pattern);
        if (model === this.#model) this.#controls.link(link);
      },
      (error) => model === this.#model && this.#controls.complain(remote.close(error).words, true),
    );
    this.#model = model;
    return model;
  }
}

if (!customElements.get("life-viewer")) customElements.define("life-viewer", LifeViewer);
