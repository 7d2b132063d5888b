/** @import { Stage } from "./stage.js" */

import { listen, send } from "../shell/connection.js";
import { all, dialog, element, field, isTyping } from "../shell/dom.js";
import { download } from "../shell/download.js";
import { notify } from "../shell/notices.js";

/**
 * Opening, pasting, dropping and saving.
 * @param {Stage} stage
 */
export function bindFiles(stage) {
  let mostBytes = Number.POSITIVE_INFINITY;
  listen("welcome", (welcome) => {
    mostBytes = welcome.mostUploadBytes;
  });

  /**
   * @param {"open" | "float"} command whether it replaces the pattern, or is to be added to it
   * @param {Blob | string | undefined} source
   */
  async function upload(command, source) {
    if (source === undefined) return;
    const blob = new Blob([source]);
    if (blob.size > mostBytes) {
      notify("fileTooLarge", true);
      return;
    }
    const title = source instanceof File ? source.name.replace(/\.[^.]+(\.gz)?$/, "") : undefined;
    send(command, { title, isText: typeof source === "string" }, new Uint8Array(await blob.arrayBuffer()));
  }

  element("open").onclick = () => dialog("open-dialog").showModal();
  element("save").onclick = () => dialog("save-dialog").showModal();
  element("use-text").onclick = () => upload("open", field("open-text").value);
  element("insert-text").onclick = () => upload("float", field("open-text").value);
  element("paste").onclick = () => {
    // A page on plain HTTP cannot ask for the clipboard, but the user can paste into the dialog.
    if (!navigator.clipboard) return element("open").click();
    navigator.clipboard.readText().then(
      (pasted) => upload("float", pasted),
      () => notify("noPaste", true),
    );
  };
  element("choose-file").onclick = () => field("open-file").click();
  element("open-file").onchange = async () => {
    dialog("open-dialog").close();
    await upload("open", field("open-file").files?.[0]);
    field("open-file").value = "";
  };
  addEventListener("paste", (event) => {
    if (isTyping(event) || element("explore").hidden) return;
    upload("float", event.clipboardData?.files[0] ?? event.clipboardData?.getData("text"));
  });
  const hasFile = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => (hasFile(event) || !isTyping(event)) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.defaultPrevented || (!hasFile(event) && isTyping(event))) return;
    event.preventDefault();
    if (!hasFile(event) && element("explore").hidden) return;
    dialog("open-dialog").close();
    element("show-explore").click();
    if (event.target === stage.canvas) stage.pointer = [event.offsetX, event.offsetY];
    upload("float", event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text"));
  });

  for (const button of all("[data-save]"))
    button.onclick = () =>
      send("export", { extension: button.dataset.save, theme: document.documentElement.dataset.theme });
  listen("file", ({ extension }, bytes) => {
    download(`${stage.frame?.name.replace(/[^\p{L}\d-]+/gu, "-").slice(0, 60) || "pattern"}.${extension}`, [bytes]);
  });
}
