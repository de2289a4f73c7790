// "My games": every game and study, to find, reopen, download or delete.

import {
  button,
  byId,
  element,
  find,
  offerFile,
  onClick,
  onValue,
  paragraph,
  replaceIfChanged,
  setText,
  setValue,
} from "../dom.js";
import { download } from "../effects/downloads.js";
import { mainLine } from "../state/entry.js";
import { findEntry, keptEntries } from "../state/kept.js";
import { deleteEntry, searchList, showMore, undelete } from "../state/library.js";
import { openEntry } from "../state/navigation.js";
import { stonesIn } from "../state/steps.js";
import { current, dispatch } from "../state/store.js";
import { backupOf } from "../storage/backup.js";
import { say } from "../words.js";
import { dayOf, gameTitle, playersOf, resultOf, titleOf } from "./titles.js";

/** @import {Entry, State} from "../types.js" */

/** @type {(action: string, handle: (entry: Entry) => void) => void} */
function onEntry(action, handle) {
  onClick(`[data-${action}]`, (data) => {
    const id = data[action];
    const entry = findEntry(current(), id) ?? current().list.deleted.find((deleted) => deleted.id === id);
    if (entry) handle(entry);
  });
}

/** @param {string} selector */
const focusSoon = (selector) =>
  requestAnimationFrame(() => byId("games").querySelector(selector)?.closest("button")?.focus());

export function connectLibrary() {
  onEntry("open", (entry) => {
    dispatch(openEntry, entry);
    scrollTo(0, 0);
  });
  onEntry("download", (entry) => download(entry, "save"));
  onEntry("delete", (entry) => {
    dispatch(deleteEntry, entry);
    focusSoon(`[data-undelete="${CSS.escape(entry.id)}"]`);
  });
  onEntry("undelete", (entry) => {
    dispatch(undelete, entry);
    focusSoon(`[data-open="${CSS.escape(entry.id)}"]`);
  });
  onValue("games-search", "input", (search) => dispatch(searchList, search));
  onClick("#more-games", () => dispatch(showMore));
  onClick("#back-up", () => offerFile(backupOf(current().kept), `${dayOf(Date.now())} piskvorky.json`));
}

/** @type {(entry: Entry) => string} */
function heading(entry) {
  if (entry.kind === "study")
    return [titleOf(entry), say("page-move-count", { count: entry.tree.nodes.length })].join(" · ");
  return [titleOf(entry), say("page-move-count", { count: stonesIn(mainLine(entry)) }), resultOf(entry)].join(" · ");
}

/** @type {(entry: Entry) => string} */
function details(entry) {
  const date = new Date(entry.date).toLocaleString(document.documentElement.lang, {
    dateStyle: "short",
    timeStyle: "short",
  });
  if (entry.kind === "study") return [say("page-study"), gameTitle(entry.game), date].join(" · ");
  const reviewed = entry.reviews.length > 0 ? say("page-reviewed") : "";
  return [say(`page-origin-${entry.origin}`), playersOf(entry), reviewed, date].filter(Boolean).join(" · ");
}

/** @type {(text: string) => string} */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @type {(entry: Entry, isDeleted: boolean) => HTMLElement} */
function item(entry, isDeleted) {
  const { id } = entry;
  const title = isDeleted ? element("del", "open", heading(entry)) : button(heading(entry), { open: id }, "open");
  const buttons = isDeleted
    ? [button(say("page-bring-back"), { undelete: id })]
    : [button(say("page-download-game"), { download: id }), button(say("page-delete"), { delete: id })];
  const about = paragraph(isDeleted ? say("page-deleted") : details(entry), "aside");
  return element("li", "", title, about, element("div", "buttons", ...buttons));
}

/** @param {State} state */
export function drawLibrary(state) {
  const { search, shown } = state.list;
  const deleted = state.list.deleted.filter(({ id }) => !findEntry(state, id));
  const entries = [...keptEntries(state), ...deleted].sort((one, other) => other.date - one.date);
  const words = plain(search).split(/\s+/).filter(Boolean);
  /** @type {(entry: Entry) => boolean} */
  const matches = (entry) => words.every((word) => plain(`${heading(entry)} ${details(entry)}`).includes(word));
  const found = entries.filter(matches);
  setText(byId("games-about"), say(entries.length > 0 ? "page-games-about" : "page-no-games"));
  setValue(find("games-search", HTMLInputElement), search);
  replaceIfChanged(
    byId("games"),
    found.slice(0, shown).map((entry) => item(entry, deleted.includes(entry))),
  );
  byId("more-games").hidden = found.length <= shown;
}
