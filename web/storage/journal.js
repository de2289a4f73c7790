// A page that is closed or reloaded takes its unfinished transactions with it. So it leaves its
// last edits in `localStorage`, which writes at once, and the next page to start makes them.

import { newId } from "../state/entry.js";

/** @import {Edit, State} from "../types.js" */

const PREFIX = "piskvorky unsaved ";

/** @param {State} state */
export function leaveJournal({ kept, edits }) {
  const changes = [...new Set(edits.map(({ key }) => key))].map((key) => ({
    key,
    earlier: edits.filter((edit) => edit.key === key).map(({ before }) => JSON.stringify(before ?? null)),
    value: kept[key],
  }));
  try {
    if (changes.length > 0) localStorage.setItem(PREFIX + newId(), JSON.stringify(changes));
  } catch {
    // The transaction may still get through.
  }
}

/** Each applies only to a value that it was made to, and so undoes nothing that came later. @returns {Edit[]} */
export function takeJournals() {
  /** @type {Edit[]} */
  const edits = [];
  try {
    for (const name of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
      const text = localStorage.getItem(name) ?? "[]";
      localStorage.removeItem(name);
      for (const { key, earlier, value } of JSON.parse(text)) {
        edits.push({ key, change: (old) => (earlier.includes(JSON.stringify(old ?? null)) ? value : old) });
      }
    }
  } catch {
    // Without `localStorage` there is no journal.
  }
  return edits;
}
