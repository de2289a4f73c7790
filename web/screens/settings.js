// The choice of game, size, opponent, starter and thinking time.

import { hasStones } from "../board/looks.js";
import { all, byId, fill, find, onClick, onValue, setText } from "../dom.js";
import { STARTERS, oneOf } from "../state/address.js";
import { HUMAN } from "../state/entry.js";
import { scoreOf } from "../state/kept.js";
import { chooseScreen } from "../state/navigation.js";
import { chooseGame, chooseRival, chooseStarter, prefer } from "../state/settings.js";
import { current, dispatch } from "../state/store.js";
import { afresh, isUnderWay, levelNow, playing } from "../state/view.js";
import { say } from "../words.js";
import { drawTabs } from "./frame.js";

/** @import {Position, State} from "../types.js" */

const FIRST_CUSTOM_GAME = "mnk:6,5,4";
/** Where the classroom rating goes wrong. */
const TRAP = "level=rating&moves=a3,b2,c1&aids=ratings,values";
/** @type {Record<string, string>} */
const GAMES_BY_RULE = { freestyle: "gomoku", exact: "gomoku-exact", caro: "caro" };
const TIMES = [300, 1000, 3000, 10_000];
/** Steps on the way to a strong gomoku opponent, which would only crowd a small board's list. */
const LEVELS_FOR_LARGE_BOARDS = ["casual", "club", "expert"];

/** @type {(name: string) => HTMLInputElement} */
const field = (name) => /** @type {HTMLInputElement} */ (find("size", HTMLFormElement).elements.namedItem(name));

/** The tab that a game belongs under. @type {(state: State) => string} */
function familyOf({ tab, board }) {
  if (tab.screen === "lessons") return "";
  if (board?.layout === "row") return "treblecross";
  return tab.isCustom ? "mnk" : (board?.family ?? "");
}

/** @param {string} family */
function chooseFamily(family) {
  const state = current();
  if (family !== familyOf(state))
    dispatch(chooseGame, family === "mnk" ? FIRST_CUSTOM_GAME : family, "", family === "mnk");
  else if (state.tab.screen === "games") dispatch(chooseScreen, "play");
  else dispatch(afresh);
}

/** The game that the fields describe. @type {(family: string) => string} */
function typedGame(family) {
  const sizes = (/** @type {string[]} */ ...names) =>
    names.map((name) => Math.max(0, Math.round(Number(field(name).value)))).join(",");
  if (family === "treblecross") return `${field("two-marks").checked ? "row" : "treblecross"}:${sizes("cells")}`;
  if (family === "mnk") return `mnk:${sizes("width", "height", "run")}`;
  const rule = field("rule").value;
  return rule === "renju" ? rule : `${GAMES_BY_RULE[rule]}:${sizes("side")}`;
}

/** @param {Event} event */
function changeBoard({ target }) {
  const family = familyOf(current());
  const variant = current().board?.variant ?? "";
  const { checked } = field("stones");
  if (target === field("stones")) return dispatch(prefer, (old) => ({ stones: { ...old.stones, [variant]: checked } }));
  // Each of the two games on a row has its own usual length.
  const game = target === field("two-marks") ? typedGame(family).replace(/:.*/, "") : typedGame(family);
  dispatch(chooseGame, game, family === "gomoku" ? field("opening").value : "", family === "mnk");
}

export function connectSettings() {
  onClick("[data-game]", ({ game = "" }) => chooseFamily(game));
  onValue("family", "change", chooseFamily);
  byId("size").addEventListener("submit", (event) => event.preventDefault());
  byId("size").addEventListener("change", changeBoard);
  onValue("level", "change", (rival) => dispatch(chooseRival, rival));
  onValue("starter", "change", (starter) => dispatch(chooseStarter, oneOf(STARTERS)(starter)));
  onValue("time", "change", (time) => dispatch(prefer, () => ({ time: Number(time) })));
}

/** @type {(state: State, position: Position) => void} */
function drawBoardFields(state, position) {
  const family = familyOf(state);
  byId("size").hidden = family === "tictactoe" || !family;
  for (const label of all("[data-for]")) label.hidden = label.dataset.for !== family;
  field("stones").checked = hasStones(position, state.tab.settings);
  // What was chosen stays in the fields until it is on the board.
  if (state.request || position.game !== state.tab.game) return;
  const { width, height, run, variant } = position;
  for (const [name, size] of Object.entries({ cells: width, side: width, width, height, run })) {
    if (field(name) !== document.activeElement) field(name).value = String(size);
  }
  field("two-marks").checked = variant === "row";
  field("rule").value = position.family === "gomoku" ? variant : "freestyle";
  field("opening").value = state.tab.opening;
  field("side").disabled = variant === "renju";
}

/** @type {(level: string, position: Position) => string} */
function expectation(level, { family }) {
  if (level === HUMAN) return say("page-second-human-about");
  if (level === "best" && family === "treblecross") return say("level-best-about-row");
  if (level === "best" && family === "tictactoe") return say("level-best-about-tictactoe");
  return say(`level-${level}-about`);
}

/** @type {(state: State, position: Position) => void} */
function drawOpponent(state, position) {
  const game = playing(state)?.game;
  if (!game) return;
  const { time = 1000, starter = "random", language } = state.tab.settings;
  const twoPeople = isUnderWay(game) ? game.opponent === "human" : Boolean(state.tab.settings.twoPeople);
  const rival = twoPeople ? HUMAN : levelNow(state, position);
  const isSmall = position.cells.length <= 20;
  const levels = position.levels.filter(
    (name) => name === rival || !isSmall || !LEVELS_FOR_LARGE_BOARDS.includes(name),
  );
  const named = levels.map((name) => [name, say(`level-${name}`)]);
  fill(find("level", HTMLSelectElement), [...named, [HUMAN, say("page-second-human")]], rival);
  setText(byId("expectation"), expectation(rival, position));
  const trap = find("trap", HTMLAnchorElement);
  trap.hidden = rival !== "rating" || position.family !== "tictactoe";
  trap.search = `${TRAP}&lang=${language}`;
  find("starter", HTMLSelectElement).value = starter;
  byId("starter-row").hidden = twoPeople;
  byId("starter-later").hidden = twoPeople || starter === "random" || starter === game.first;
  const times = [...new Set([...TIMES, time])].sort((one, other) => one - other);
  const seconds = times.map((one) => [
    String(one),
    say("page-seconds", { seconds: (one / 1000).toLocaleString(language) }),
  ]);
  fill(find("time", HTMLSelectElement), seconds, String(time));
  byId("time-row").hidden = isSmall || position.layout === "row";
  setText(byId("score"), say(twoPeople ? "page-score-two" : "page-score-line", scoreOf(state, game.game, rival)));
}

/** @type {(state: State, position: Position) => void} */
export function drawSettings(state, position) {
  drawTabs("game", "family", familyOf(state));
  setText(byId("rule"), position.rule);
  drawBoardFields(state, position);
  drawOpponent(state, position);
}
