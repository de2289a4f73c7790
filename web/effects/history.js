// Keeps the address up to date and, beside it, the tab's own view for a reload.

import { addressOf } from "../state/address.js";
import { current } from "../state/store.js";

/** @import {State, Tab} from "../types.js" */

/** A view of another version is left to the address. */
const VERSION = 3;
const RETRY_MILLISECONDS = 1000;

/** @type {{tab?: Tab, search?: string}} */
let written = {};
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** @returns {Tab | undefined} */
export const reloadedTab = () => (history.state?.version === VERSION ? history.state.tab : undefined);

/** @param {State} state */
export function writeHistory(state) {
  const { tab } = state;
  if (state.isArriving || (tab.screen === "puzzles" && tab.nextPuzzle?.link)) return;
  const search = addressOf(state);
  if (tab === written.tab && search === written.search) return;
  try {
    history.replaceState({ version: VERSION, tab }, "", search);
    written = { tab, search };
  } catch {
    // Safari limits how often the address may change.
    clearTimeout(retry);
    retry = setTimeout(() => writeHistory(current()), RETRY_MILLISECONDS);
  }
}
