// Saves the edits, and hears of those that other tabs have saved.

import { notStored, stored } from "../state/kept.js";
import { current, dispatch } from "../state/store.js";
import * as database from "../storage/database.js";
import { leaveJournal } from "../storage/journal.js";

/** @import {State} from "../types.js" */

let isSaving = false;
let hasAskedToPersist = false;

export function connectSaving() {
  addEventListener("pagehide", () => leaveJournal(current()));
  database.watch((values) => dispatch(stored, values, 0));
}

/** Edits that have failed are tried again with the next one. @param {State} state */
export async function save({ edits, failedEdits }) {
  if (isSaving || edits.length === failedEdits) return;
  isSaving = true;
  const values = await database.write(edits).catch(() => undefined);
  isSaving = false;
  if (!values) return dispatch(notStored, edits.length);
  dispatch(stored, values, edits.length);
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // Safari deletes all other storage after a week without a visit.
  navigator.storage?.persist?.().catch(() => {});
}
