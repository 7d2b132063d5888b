import { bindActions, EXPLORE_SHORTCUTS } from "./explore/actions.js";
import { bindClipboard } from "./explore/clipboard.js";
import { bindFiles } from "./explore/files.js";
import { bindFind } from "./explore/find.js";
import { bindFocus } from "./explore/focus.js";
import { bindLibrary, showLibrary } from "./explore/library.js";
import { bindLink, patternIn } from "./explore/link.js";
import { Panel } from "./explore/panel.js";
import { Stage } from "./explore/stage.js";
import { Tools } from "./explore/tools.js";
import { LINK_REACH } from "./host.js";
import { lessonIn } from "./learn/address.js";
import { LESSON_SHORTCUTS, Lesson } from "./learn/lesson.js";
import { PRACTICE_SHORTCUTS, Practice } from "./practice/practice.js";
import { bindOfflineSave } from "./saved/offline.js";
import { bindRecent } from "./saved/recent.js";
import { TabDocuments } from "./saved/tab.js";
import { listen, send } from "./shell/connection.js";
import { all, create, dialog, element, isComposing, isTyping } from "./shell/dom.js";
import { drawIcon } from "./shell/icons.js";
import { inBothLanguages, isChinese, setLanguage, text } from "./shell/language.js";
import { dismissNotices, notify, translateNotices } from "./shell/notices.js";
import { keepSetting, setting } from "./shell/settings.js";
import { addressed, clearAddress } from "./shell/sharing.js";

/** @type {Record<string, string[][]>} the screens, with their keys */
const VIEWS = { explore: EXPLORE_SHORTCUTS, learn: LESSON_SHORTCUTS, practice: PRACTICE_SHORTCUTS };

const query = addressed();
const sharedLesson = lessonIn(query);

// First, so that it restores the work before anything else is sent, and sees each frame before the camera moves.
const tabDocuments = new TabDocuments();
const stage = new Stage((camera) => tabDocuments.keepCamera(camera));
const tools = new Tools(stage);
const panel = new Panel(stage);
const lesson = new Lesson(sharedLesson);
const practice = new Practice((failure, language) => {
  change("view", "learn");
  lesson.explain(failure, language);
});
bindActions(stage, tools);
bindClipboard();
bindFiles(stage);
bindFind();
bindFocus();
bindLibrary();
bindLink();
bindRecent(tabDocuments);
bindOfflineSave(tabDocuments);

function applySettings() {
  const view = Object.keys(VIEWS).find((name) => name === setting("view")) ?? "explore";
  for (const name of Object.keys(VIEWS)) element(name).hidden = name !== view;
  element("show-explore").setAttribute("aria-pressed", String(view === "explore"));
  element("show-learn").setAttribute("aria-pressed", String(view !== "explore"));

  document.documentElement.dataset.theme =
    setting("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  setLanguage((setting("language") ?? navigator.language).startsWith("zh"));
  const shortcuts = [...VIEWS[view], ["?", "help"]];
  element("shortcuts").replaceChildren(
    ...shortcuts.flatMap(([key, action]) => [create("dt", key), create("dd", text(action))]),
  );
  translateNotices();
  showLibrary();
  stage.redraw();
  panel.refresh();
  lesson.refresh();
  practice.refresh();
}

/**
 * @param {string} name
 * @param {string} value
 */
function change(name, value) {
  keepSetting(name, value);
  applySettings();
}

element("show-explore").onclick = () => {
  lesson.pause();
  change("view", "explore");
};
element("show-practice").onclick = () => {
  lesson.pause();
  change("view", "practice");
};
element("show-learn").onclick = element("show-lesson").onclick = () => {
  send("pause");
  change("view", "learn");
};
element("language").onclick = () => change("language", isChinese() ? "en" : "zh");
element("theme").onclick = () => change("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark");
element("help").onclick = () => dialog("help-dialog").showModal();
addEventListener("keydown", (event) => event.key === "?" && !isTyping(event) && element("help").click());
addEventListener("keydown", (event) => event.key === "Escape" && !isComposing(event) && dismissNotices());
for (const button of all("[data-close]")) button.addEventListener("click", () => button.closest("dialog")?.close());
// After a click the space bar should play, not press that button again.
addEventListener(
  "click",
  (event) => event.detail > 0 && event.target instanceof HTMLButtonElement && event.target.blur(),
);
all("[data-icon]").forEach(drawIcon);
for (const sentence of all(".reach")) sentence.dataset.text = LINK_REACH;

listen("notice", ({ error, en, zh }) => notify([en, zh], error));
listen("refusal", ({ key, subjects }) => notify(inBothLanguages(key, ...subjects), true));

const language = query.get("lang");
if (language) keepSetting("language", language);
if (query.has("pattern")) keepSetting("view", "explore");
if (sharedLesson) keepSetting("view", "learn");
// The address has become settings or a document, and must not undo later choices at a reload.
if (language || sharedLesson || query.has("pattern")) clearAddress();
// A link that is followed in this tab changes only the fragment.
addEventListener("hashchange", () => tabDocuments.settle().then(() => location.reload()));
applySettings();
patternIn(query).then((linked) => tabDocuments.start(linked));
