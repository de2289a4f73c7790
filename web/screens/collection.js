// An open file with many games: their list, one player's summary, and what was played from here.

import {
  button,
  byId,
  element,
  fill,
  find,
  onClick,
  onValue,
  paragraph,
  replaceIfChanged,
  revealSoon,
  setText,
  setValue,
  tableRow,
} from "../dom.js";
import { followLink } from "../state/arrival.js";
import { digestsSoFar, isCoaching, toggleCoaching } from "../state/coaching.js";
import { continuations } from "../state/explorer.js";
import { gamesInFile, listQuestion, pickGame, searchFile } from "../state/files.js";
import { takeStep } from "../state/play.js";
import { solveFile } from "../state/puzzles.js";
import { dispatch } from "../state/store.js";
import { answerTo } from "../state/view.js";
import { say } from "../words.js";

/** @import {Position, State} from "../types.js" */

/** Of each kind of mistake. */
const MOST_EXAMPLES = 12;
const MOST_CONTINUATIONS = 15;

export function connectCollection() {
  onValue("collection-search", "input", (search) => dispatch(searchFile, search));
  onValue("collection-games", "change", (number) => dispatch(pickGame, Number(number)));
  onClick("#solve-all", () => {
    dispatch(solveFile);
    revealSoon("sheet", "headline");
  });
  onClick("#review-all", () => dispatch(toggleCoaching));
  onClick("[data-link]", ({ link = "" }) => {
    dispatch(followLink, link);
    revealSoon("sheet", "headline");
  });
  onClick("[data-continuation]", ({ continuation = "" }) => dispatch(takeStep, continuation));
}

/** @param {State} state */
function drawCoach(state) {
  const { player, summary } = state.file?.coaching ?? {};
  setText(byId("review-all"), say(isCoaching(state) ? "page-stop" : "page-review-all"));
  const progress = player && { name: player.name, done: digestsSoFar(state).length, total: player.games.length };
  setText(byId("coach-progress"), progress ? say("page-coach-progress", progress) : "");
  const parts = (summary?.text ?? []).map((text) => paragraph(text));
  for (const { text, examples } of summary?.mistakes ?? []) {
    const links = examples.slice(0, MOST_EXAMPLES).map((example) => button(example.text, { link: example.link }));
    parts.push(paragraph(text), element("div", "buttons", ...links));
  }
  parts.push(...(player?.errors ?? []).map((error) => paragraph(error, "aside")));
  replaceIfChanged(byId("coach"), parts);
}

/** @param {State} state */
export function drawCollection(state) {
  byId("collection").hidden = gamesInFile(state) < 2;
  drawCoach(state);
  const found = answerTo(state, listQuestion(state));
  setValue(find("collection-search", HTMLInputElement), state.file?.search ?? "");
  if (!found) return;
  const options = found.games.map(({ number, names, result, error }) => {
    const players = names.map((name) => name || "?").join(" – ");
    return [String(number), `${number}. ${players} ${error ? say("page-unreadable") : result}`.trim()];
  });
  fill(find("collection-games", HTMLSelectElement), options, String(state.file?.number ?? 1));
  setText(byId("collection-count"), say("page-collection-count", { found: found.count, shown: found.games.length }));
}

/** @type {(state: State, position: Position) => void} */
export function drawExplorer(state, position) {
  byId("explorer").hidden = gamesInFile(state) < 2 || position.layout === "row";
  const explored = state.file?.explored;
  const found = explored ? continuations(explored, position) : [];
  const shown = (/** @type {number} */ count) => count.toLocaleString(state.tab.settings.language);
  const rows = found
    .slice(0, MOST_CONTINUATIONS)
    .map(({ cell, games, crosses, draws, noughts }) =>
      tableRow("td", [button(cell, { continuation: cell }), ...[games, crosses, draws, noughts].map(shown)]),
    );
  const winsOf = (/** @type {string} */ mark) => say("page-explorer-wins", { mark });
  const headings = [
    say("page-explorer-move"),
    say("page-explorer-games"),
    winsOf("X"),
    say("page-explorer-draws"),
    winsOf("O"),
  ];
  replaceIfChanged(byId("continuations"), rows.length > 0 ? [tableRow("th", headings), ...rows] : []);
  setText(byId("explorer-note"), rows.length > 0 ? "" : say(explored ? "page-explorer-none" : "page-working"));
}
