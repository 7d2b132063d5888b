/** @import { Summary } from "../types" */
/** @import { TabDocuments } from "./tab.js" */

import { title as titleOf } from "../explore/library.js";
import { create, dialog, element, field } from "../shell/dom.js";
import { download } from "../shell/download.js";
import { formatNumber, text } from "../shell/language.js";
import { notify } from "../shell/notices.js";
import { ARCHIVE_NAME, ArchiveError, exportDocuments, importDocuments } from "./archive.js";
import { claim, claimedIds } from "./claims.js";
import { deleteDocument, listDocuments } from "./store.js";

/** @param {Summary} summary */
function describe({ rule, generation, population, changed }) {
  const time = new Date(changed).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const cells = population === undefined ? [] : [text("ofPopulation", formatNumber(population))];
  return [time, rule, text("atGeneration", formatNumber(generation)), ...cells].join(" · ");
}

/** @param {Summary} summary */
async function remove({ id, name }) {
  if (!confirm(text("confirmDelete", titleOf(name) || text("untitled")))) return;
  // Another tab may have opened it since the list was made.
  const release = await claim(id);
  if (!release) return;
  await deleteDocument(id).catch(() => notify("notDeleted", true));
  release();
}

/**
 * The list of saved documents, to reopen or delete.
 * @param {TabDocuments} tab
 */
export function bindRecent(tab) {
  /**
   * @param {Summary} summary
   * @param {boolean} claimed
   */
  function row(summary, claimed) {
    const here = tab.holds(summary.id);
    const title = create("strong", titleOf(summary.name) || text("untitled"));
    const place = claimed ? [create("em", text(here ? "inThisTab" : "inAnotherTab"))] : [];
    const about = create("div", title, ...place, create("p", describe(summary)));
    const open = Object.assign(create("button", text(claimed && !here ? "openCopy" : "openIt")), { disabled: here });
    open.onclick = () => {
      dialog("recent-dialog").close();
      element("show-explore").click();
      tab.reopen(summary.id);
    };
    const discard = Object.assign(create("button", text("delete")), { disabled: claimed });
    discard.onclick = () => remove(summary).then(show);
    return create("li", about, open, discard);
  }

  async function show() {
    const [documents, claimed] = await Promise.all([listDocuments().catch(() => []), claimedIds()]);
    element("recent-list").replaceChildren(...documents.map((summary) => row(summary, claimed.has(summary.id))));
    element("recent-empty").hidden = documents.length > 0;
  }

  /** A notice would lie behind the dialog. */
  const report = (/** @type {string} */ words, error = false) => {
    element("recent-report").textContent = words;
    element("recent-report").classList.toggle("error", error);
  };

  element("recent").onclick = async () => {
    report("");
    await show();
    dialog("recent-dialog").showModal();
  };
  element("export-work").onclick = async () => {
    const whole = await tab.settle();
    await exportDocuments().then(
      (parts) => {
        download(ARCHIVE_NAME, parts);
        report(whole ? "" : text("exportedWithout"), !whole);
      },
      () => report(text("notExported"), true),
    );
  };
  element("import-work").onclick = () => field("import-file").click();
  element("import-file").onchange = async () => {
    const [file] = field("import-file").files ?? [];
    if (!file) return;
    await importDocuments(file).then(
      ({ all, added }) => report(text("imported", added, all - added)),
      (error) => report(error instanceof ArchiveError ? text(error.message, error.line) : text("notImported"), true),
    );
    field("import-file").value = "";
    await show();
  };
}
