// A position or a puzzle as a text to send.

import { byId, find, onClick, setText } from "../dom.js";
import { addressOf } from "../state/address.js";
import { current } from "../state/store.js";
import { say } from "../words.js";

/** Whether the page's address would lead nowhere on another machine. */
const isPrivate = () =>
  location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

export function connectSharing() {
  const dialog = find("sharing", HTMLDialogElement);
  const field = find("shared", HTMLTextAreaElement);
  onClick(".share", () => {
    field.value = (isPrivate() ? "piskvorky.html" : location.origin + location.pathname) + addressOf(current());
    setText(byId("sharing-help"), say(isPrivate() ? "page-share-code" : "page-share-link"));
    setText(byId("copy"), say("page-copy"));
    dialog.showModal();
    field.select();
  });
  onClick("#copy", () => {
    field.select();
    // A page on a school's own network has no `navigator.clipboard`.
    if (document.execCommand("copy")) setText(byId("copy"), say("page-copied"));
  });
  onClick("#stop-sharing", () => dialog.close());
}
