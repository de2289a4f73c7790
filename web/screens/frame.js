// What every screen has: the choice of screen and language, and the notice.

import { all, byId, fill, find, onClick, onValue, setText } from "../dom.js";
import { NO_ANSWER } from "../service/transport.js";
import { SCREENS, oneOf } from "../state/address.js";
import { chooseScreen } from "../state/navigation.js";
import { dismiss, isWorthRetrying, retry } from "../state/questions.js";
import { prefer } from "../state/settings.js";
import { dispatch } from "../state/store.js";
import { say, setLanguage } from "../words.js";

/** @import {State} from "../types.js" */

let drawnLanguage = "";

export function connectFrame() {
  const choose = (/** @type {string} */ name) => dispatch(chooseScreen, oneOf(SCREENS)(name) ?? "play");
  onClick("[data-mode]", ({ mode = "" }) => choose(mode));
  onValue("mode", "change", choose);
  onValue("language", "change", (language) => dispatch(prefer, () => ({ language })));
  onClick("#retry", () => dispatch(retry));
  onClick("#dismiss", () => dispatch(dismiss));
  onClick("#bring-back", () => dispatch((state) => state.notice?.undo?.(state) ?? state));
}

/** Tabs, and the list that stands for them in a narrow window. @type {(kind: string, select: string, chosen: string) => void} */
export function drawTabs(kind, select, chosen) {
  const tabs = all(`[data-${kind}]`);
  for (const tab of tabs) tab.ariaPressed = String(tab.dataset[kind] === chosen);
  const options = tabs.map((tab) => [tab.dataset[kind] ?? "", tab.textContent]);
  const list = find(select, HTMLSelectElement);
  fill(list, chosen ? options : [["", list.ariaLabel ?? ""], ...options], chosen);
}

/** @param {State} state */
function drawNotice({ notice, failures }) {
  // Whatever can be tried again stays, since the game may be waiting for it.
  const open = Object.values(failures).filter((failure) => isWorthRetrying(failure) || !failure.isDismissed);
  const cause = open.find(({ refusal }) => refusal)?.refusal;
  const trouble = cause ? say("page-problem", { cause }) : say(NO_ANSWER);
  const mayRetry = open.some(isWorthRetrying);
  byId("notice").hidden = !notice && open.length === 0;
  byId("retry").hidden = !mayRetry;
  byId("dismiss").hidden = mayRetry;
  byId("bring-back").hidden = !notice?.undo || open.length > 0;
  setText(byId("notice-text"), open.length > 0 ? trouble : (notice?.text() ?? ""));
}

/** @param {State} state */
export function drawFrame(state) {
  const { language } = state.tab.settings;
  if (language !== drawnLanguage) setLanguage(language);
  drawnLanguage = language;
  find("language", HTMLSelectElement).value = language;
  drawTabs("mode", "mode", state.tab.screen);
  drawNotice(state);
  byId("unkept").hidden = state.failedEdits === 0;
}
