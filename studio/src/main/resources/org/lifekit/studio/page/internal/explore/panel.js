/** @import { Frame } from "../types" */
/** @import { Stage } from "./stage.js" */
import { copyText } from "../shell/clipboard.js";
import { listen, send } from "../shell/connection.js";
import { create, element, field, onSubmit } from "../shell/dom.js";
import { formatNumber, showPlaying, text } from "../shell/language.js";
import { notify } from "../shell/notices.js";
import { keepSetting, setting } from "../shell/settings.js";
import { AnswerCard } from "./answer.js";
import { Chart } from "./chart.js";
import { Fitting } from "./fitting.js";
import { caption } from "./library.js";
import { RulePickers } from "./rules.js";

/** @param {string | undefined} digits */
const copyFigure = (digits = "0") =>
  copyText(digits).then(
    () => notify("figureCopied"),
    () => notify("figureNotCopied", true),
  );

/**
 * A long figure wraps between its groups of digits.
 * @param {string} id
 * @param {string} digits
 */
function showFigure(id, digits) {
  const shown = formatNumber(digits);
  if (element(id).textContent !== shown)
    element(id).replaceChildren(...shown.split(/(?<=,)/).flatMap((group) => [group, create("wbr")]));
}

/** Everything around the canvas that shows the pattern's state. All of it is drawn from the newest frame. */
export class Panel {
  #stage;
  #chart = new Chart();
  #rules = new RulePickers();
  #card = new AnswerCard();
  #fitting;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#fitting = new Fitting(stage);
    element("generation").onclick = () => copyFigure(stage.frame?.generation);
    element("population").onclick = () => copyFigure(stage.frame?.population);
    field("speed").value = setting("speed") ?? field("speed").value;
    element("speed").oninput = () => {
      keepSetting("speed", field("speed").value);
      this.#sendSpeed();
    };
    element("density").oninput = () => element("density-text").replaceChildren(`${field("density").value}%`);
    onSubmit("goto", () => send("goto", { generation: field("goto-text").value }));
    listen("welcome", () => this.#sendSpeed());
    listen("frame", (frame) => this.#show(frame));
  }

  #sendSpeed() {
    send("speed", { value: field("speed").valueAsNumber });
    this.#showSpeed();
  }

  #showSpeed() {
    const { value, max } = field("speed");
    element("speed-text").textContent =
      value === max ? text("doubling") : text("perSecond", formatNumber(String(2 ** Number(value))));
  }

  /** Draws again what depends on the language, the theme or being visible. */
  refresh() {
    this.#showSpeed();
    element("generation").title = element("population").title = text("copyFigure");
    const { frame } = this.#stage;
    if (!frame) return;
    this.#fitting.follow(frame);
    this.#show(frame);
  }

  /** @param {Frame} frame */
  #show(frame) {
    const { name, about } = caption(frame);
    for (const [id, shown] of Object.entries({ name: name || text("untitled"), about }))
      if (element(id).textContent !== shown) element(id).textContent = shown;
    showFigure("generation", frame.generation);
    showFigure("population", frame.population);
    element("selection-bar").hidden = !frame.selection;
    element("complemented").hidden = !frame.complemented;
    field("undo").disabled = !frame.canUndo;
    field("redo").disabled = !frame.canRedo;
    field("back").disabled = field("reset").disabled = !frame.hasRun;
    showPlaying(element("play"), frame.playing || frame.busy);
    this.#rules.show(frame);
    this.#card.show(frame);
    this.#chart.add(frame);
  }
}
