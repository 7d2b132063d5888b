/** @import { Answer, Frame } from "../types" */
import { listen, send } from "../shell/connection.js";
import { create, element } from "../shell/dom.js";
import { isChinese } from "../shell/language.js";

/** @type {Answer | undefined} The server sends it ahead of the first frame that names it. */
let newest;
listen("answer", (answer) => {
  newest = answer;
});

/**
 * What Identify or Find said of the state in this frame, if anything.
 * @param {Frame} frame
 */
export const answerIn = (frame) => (frame.answer === newest?.id ? newest : undefined);

/**
 * @param {string} label
 * @param {string} text a pattern
 */
function opener(label, text) {
  const button = create("button", label);
  button.onclick = () => send("open", {}, text);
  return button;
}

/** The card that words an answer. */
export class AnswerCard {
  /** @type {Answer["en"] | undefined} A card that is built again loses the reader's place and selection. */
  #drawn;

  /** @param {Frame} frame */
  show(frame) {
    const words = answerIn(frame)?.[isChinese() ? "zh" : "en"];
    if (words === this.#drawn) return;
    this.#drawn = words;
    const card = element("analysis");
    card.hidden = !words;
    card.replaceChildren();
    if (!words) return;
    const { summary, caption, rows } = words;
    card.append(create("strong", summary));
    if (caption) card.append(create("p", caption));
    const opens = answerIn(frame)?.opens ?? [];
    const lines = rows.map(([first, ...rest], row) =>
      create("tr", ...[opens[row] ? opener(first, opens[row]) : first, ...rest].map((cell) => create("td", cell))),
    );
    if (lines.length > 0) card.append(create("table", ...lines));
    card.closest("aside")?.scrollTo({ top: 0 });
  }
}
