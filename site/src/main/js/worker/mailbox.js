/** @type {Set<Mailbox>} those whose tabs may be holding an engine */
const awake = new Set();

/** @type {(() => void)[]} */
const turns = [];
// A message comes round after those that are waiting, as a timer does, but without its 4 ms.
const roundabout = new MessageChannel();
roundabout.port1.onmessage = () => turns.shift()?.();

/** A tab's end of its channel to the page. Mailbox.java says what each member does. */
export class Mailbox {
  closed = false;
  #port;
  /** @type {{ fields: object, payload: Int8Array }[]} */
  #letters = [];
  /** @type {(() => void) | undefined} */
  #wake;

  /** @param {MessagePort} port */
  constructor(port) {
    this.#port = port;
    port.onmessage = ({ data }) => {
      const fields = data && JSON.parse(data.json);
      if (fields)
        this.#letters.push({
          fields,
          payload: new Int8Array(data.payload.buffer, data.payload.byteOffset, data.payload.length),
        });
      else this.closed = true;
      if (this.closed || fields.type === "rest") awake.delete(this);
      else if (["goto", "play", "step"].includes(fields.type)) awake.add(this);
      this.#wake?.();
    };
  }

  get awakeTabs() {
    return awake.size;
  }

  take() {
    return this.#letters.shift() ?? null;
  }

  /** @param {number} millis */
  sleep(millis) {
    return new Promise((resolve) => {
      if (millis > 0) return void setTimeout(resolve, millis, null);
      turns.push(() => resolve(null));
      roundabout.port2.postMessage(null);
    });
  }

  /** @param {number} millis */
  pause(millis) {
    if (millis <= 0 || this.closed || this.#letters.length > 0) return this.sleep(0);
    return new Promise((resolve) => {
      const timer = Number.isFinite(millis) ? setTimeout(() => this.#wake?.(), Math.ceil(millis)) : 0;
      this.#wake = () => {
        clearTimeout(timer);
        this.#wake = undefined;
        resolve(null);
      };
    });
  }

  /**
   * @param {object} fields
   * @param {Int8Array} payload
   */
  post(fields, payload) {
    this.#port.postMessage({ fields, payload: payload.buffer }, [payload.buffer]);
  }
}
