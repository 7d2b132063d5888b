import { copyText } from "../shell/clipboard.js";
import { listen, send } from "../shell/connection.js";
import { notify } from "../shell/notices.js";

/** Puts copied cells on the clipboard. The server erases those of a cut only when told that they are there. */
export function bindClipboard() {
  listen("copied", async ({ cut }, bytes) => {
    try {
      await copyText(new TextDecoder().decode(bytes));
    } catch {
      notify("noClipboard", true);
      return;
    }
    notify("copied");
    if (cut) send("finish-cut", { cut });
  });
}
