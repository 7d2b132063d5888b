/** @import { Frame, Look, Messages } from "#page/types" */
import { inBothLanguages } from "#page/shell/language.js";
import { transmit } from "#page/shell/wire.js";
import { channelsTo } from "../engine.js";

/** What the model has refused. */
export class Refused extends Error {
  /** @param {[string, string]} words in English and Chinese */
  constructor(words) {
    super(words[0]);
    this.words = words;
  }
}

/** A viewer's model in the worker. Commands go one at a time, so that an error belongs to the one in hand. */
export class Remote {
  /** @type {Refused | undefined} why it takes no more commands */
  ended;
  #channel;
  #serial = 0;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** @type {{ serial: number, resolve: (frame: Frame) => void, reject: (error: Error) => void, error?: Refused } | undefined} */
  #inHand;
  #pauses = 0;

  /** @param {{ look: (look: Look) => void, frame: (frame: Frame, samples: Uint8Array<ArrayBuffer>) => void, lost: (why: Refused) => void }} viewer */
  constructor(viewer) {
    this.#channel = channelsTo("serveViewer")(
      (fields, payload) => {
        if (fields.type === "look") viewer.look(/** @type {Look} */ (fields));
        else if (fields.type === "frame") viewer.frame(/** @type {Frame} */ (fields), payload);
        this.#follow(fields.type, fields);
      },
      (reason) => viewer.lost(this.close(reason === "restarted" ? "viewerFailed" : reason)),
    );
  }

  /**
   * @param {string} type
   * @param {object} fields
   */
  #follow(type, fields) {
    const command = this.#inHand;
    if (type === "frame") transmit(this.#channel, { type: "seen" });
    if (!command) return;
    if (type === "notice") {
      const { error, en, zh } = /** @type {Messages["notice"]} */ (fields);
      if (error) command.error = new Refused([en, zh]);
    } else if (type === "refusal") {
      const { key, subjects } = /** @type {Messages["refusal"]} */ (fields);
      command.error = new Refused(inBothLanguages(key, ...subjects));
    } else if (type === "frame" && /** @type {Frame} */ (fields).done >= command.serial) {
      this.#inHand = undefined;
      if (command.error) command.reject(command.error);
      else command.resolve(/** @type {Frame} */ (fields));
    }
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   * @param {string} [payload]
   * @returns {Promise<Frame>} the state after it
   */
  ask(type, fields = {}, payload = "") {
    const pauses = this.#pauses;
    const result = this.#last.then(
      () =>
        new Promise((resolve, reject) => {
          if (this.ended) return reject(this.ended);
          this.#inHand = { serial: ++this.#serial, resolve, reject };
          const overtaken = type === "goto" && pauses !== this.#pauses;
          transmit(this.#channel, { type: overtaken ? "pause" : type, serial: this.#serial, ...fields }, payload);
        }),
    );
    this.#last = result.catch(() => undefined);
    return result;
  }

  /** Ends every jump that has been asked for, at the generation that it has reached. */
  pause() {
    this.#pauses++;
    if (this.#inHand) transmit(this.#channel, { type: "pause", serial: this.#serial });
  }

  /** @param {object} view */
  look(view) {
    transmit(this.#channel, { type: "view", ...view });
  }

  /** @param {string | Refused} reason the key of a text, or an error that every later command is to repeat */
  close(reason) {
    this.ended ??= reason instanceof Refused ? reason : new Refused(inBothLanguages(reason));
    this.#channel.close();
    this.#inHand?.reject(this.ended);
    this.#inHand = undefined;
    return this.ended;
  }
}
