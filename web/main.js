// Puts the page together. Events dispatch actions; then the state is drawn, and its effects are run.

import { byId } from "./dom.js";
import { askService } from "./effects/asking.js";
import { reloadedTab, writeHistory } from "./effects/history.js";
import { connectSaving, save } from "./effects/saving.js";
import { connectPage, drawPage } from "./screens/page.js";
import { messages } from "./service/engine.js";
import { firstState } from "./state/arrival.js";
import { additions } from "./state/library.js";
import { start } from "./state/store.js";
import { readAll } from "./storage/database.js";
import { takeJournals } from "./storage/journal.js";
import { oldValues } from "./storage/migration.js";
import { setCatalogues } from "./words.js";

const RETRY_MILLISECONDS = 2000;

/** Asks until there is an answer. Meanwhile the page shows the notice that it has built in. */
async function waitForWords() {
  try {
    setCatalogues(await messages());
  } catch {
    byId("starting").classList.add("stuck");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    await waitForWords();
  }
}

async function begin() {
  const [kept] = await Promise.all([readAll().catch(() => ({})), waitForWords()]);
  byId("starting").remove();
  const edits = [...takeJournals(), ...additions(oldValues(kept))];
  connectPage();
  connectSaving();
  start(firstState(kept, edits, location.search, reloadedTab()), [drawPage, save, writeHistory, askService]);
}

if (!document.body.classList.contains("too-old")) begin();
