// Opening records by button, drop or paste, and the downloads.

import { button, byId, find, onClick, onValue, replaceIfChanged, revealSoon } from "../dom.js";
import { download, extensionOf } from "../effects/downloads.js";
import { sharedAddress } from "../state/address.js";
import { followLink } from "../state/arrival.js";
import { fileInHand, openFile, readAgainAs } from "../state/files.js";
import { restore } from "../state/library.js";
import { notify } from "../state/questions.js";
import { current, dispatch } from "../state/store.js";
import { place } from "../state/view.js";
import { BadBackup, isBackup, readBackup } from "../storage/backup.js";
import { say } from "../words.js";

/** @import {Position, State} from "../types.js" */

/** @param {Blob} backup */
async function restoreFrom(backup) {
  try {
    dispatch(restore, await readBackup(backup));
  } catch (error) {
    if (!(error instanceof BadBackup)) throw error;
    dispatch(notify, () => say(error.message));
  }
}

/** @type {(content: Blob, name: string) => Promise<void>} */
async function openAny(content, name) {
  if (await isBackup(content)) return restoreFrom(content);
  dispatch(openFile, content, name);
  revealSoon("sheet", "headline");
}

/** @param {string} text */
function openText(text) {
  const address = sharedAddress(text);
  if (!address) return openAny(new Blob([text]), "");
  dispatch(followLink, address);
  revealSoon("sheet", "headline");
}

/** @type {(event: Event, data: DataTransfer | null) => void} */
function openTransfer(event, data) {
  const file = data?.files[0];
  const text = data?.getData("text/plain") ?? "";
  const isForField = event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement;
  if (!file && (isForField || !text.trim())) return;
  event.preventDefault();
  if (file) openAny(file, file.name);
  else openText(text);
}

export function connectFiles() {
  const chooser = find("file", HTMLInputElement);
  onClick(".open-file", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) openAny(file, file.name);
    chooser.value = "";
  });
  onClick("#open-text", () => openText(find("pasted", HTMLTextAreaElement).value));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => openTransfer(event, event.dataTransfer));
  document.addEventListener("paste", (event) => openTransfer(event, event.clipboardData));
  onValue("record-game", "change", (game) => dispatch(readAgainAs, game));
  onClick("[data-format]", ({ format = "" }) => {
    const entry = place(current())?.entry;
    if (entry) download(entry, format);
  });
}

/** @type {(state: State, position: Position) => void} */
export function drawFiles(state, { formats }) {
  const buttons = formats.map((format) => button(say("page-download", { format: extensionOf(format) }), { format }));
  replaceIfChanged(byId("downloads"), buttons);
  const file = fileInHand(state);
  byId("record-game-row").hidden = !file;
  find("record-game", HTMLSelectElement).value = file?.readAs ?? "";
}
