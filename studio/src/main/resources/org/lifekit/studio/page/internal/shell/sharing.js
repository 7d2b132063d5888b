import { copyText } from "./clipboard.js";
import { field } from "./dom.js";
import { notify } from "./notices.js";

const ownAddress = () => location.href.replace(/[?#].*/, "");

/** What the page's address names. A link says it in the fragment, which no server sees, or else in the query. */
export const addressed = () => new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);

export const clearAddress = () => history.replaceState(null, "", ownAddress());

/**
 * Shows an address of this studio in a dialog, to be copied.
 * @param {URLSearchParams} query
 * @param {string} fieldId the dialog's text field
 * @param {HTMLElement} copyButton
 */
export function offerAddress(query, fieldId, copyButton) {
  const address = `${ownAddress()}#${query}`;
  const shown = field(fieldId);
  shown.value = address;
  copyButton.onclick = () =>
    copyText(address).then(
      () => notify("addressCopied"),
      () => notify("addressNotCopied", true),
    );
  shown.closest("dialog")?.showModal();
  shown.select();
}
