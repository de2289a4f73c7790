// Setting a position up, with a palette.

import { focusBoard } from "../board/board.js";
import { all, byId, find, onClick, onValue, revealSoon } from "../dom.js";
import { oneOf } from "../state/address.js";
import { beginSetUp, changeSetUp, finishSetUp, setUpPosition } from "../state/analysis.js";
import { dispatch } from "../state/store.js";
import { boardPosition } from "../state/view.js";
import { say } from "../words.js";

/** @import {ScreenView} from "./page.js" */

const TOOLS = /** @type {const} */ (["turns", "X", "O", "eraser"]);

export function connectSetUp() {
  onClick("#set-up", () => {
    dispatch(beginSetUp);
    revealSoon("palette", "headline");
    focusBoard();
  });
  onClick("[data-tool]", ({ tool = "" }) => dispatch(changeSetUp, { tool: oneOf(TOOLS)(tool) }));
  onValue("editor-mover", "change", (mark) => dispatch(changeSetUp, { mover: mark === "O" ? "O" : "X" }));
  onClick("#editor-clear", () => dispatch(changeSetUp, { marks: {}, mover: "X" }));
  onClick("#editor-cancel", () => {
    dispatch(changeSetUp, undefined);
    requestAnimationFrame(() => byId("set-up").focus({ preventScroll: true }));
  });
  for (const screen of /** @type {const} */ (["analysis", "play"])) {
    onClick(screen === "play" ? "#editor-play" : "#editor-analyse", () => {
      dispatch(finishSetUp, screen);
      focusBoard();
    });
  }
}

/** @type {ScreenView} */
export function drawSetUp(state, board) {
  const { setUp = { marks: {}, mover: "X", tool: "turns" } } = state.tab;
  const hasOneMark = board.family === "treblecross";
  for (const tool of all("[data-tool]")) {
    tool.ariaPressed = String(tool.dataset.tool === setUp.tool);
    tool.hidden = hasOneMark && (tool.dataset.tool === "turns" || tool.dataset.tool === "O");
    if (hasOneMark && tool.dataset.tool === "X") tool.ariaPressed = String(setUp.tool !== "eraser");
  }
  find("editor-mover", HTMLSelectElement).value = setUp.mover;
  byId("mover-row").hidden = hasOneMark;
  const empty = boardPosition(state);
  return {
    position: empty ? setUpPosition(setUp, empty) : board,
    open: empty ? "all" : "none",
    phase: empty ? "looking" : "waiting",
    status: say("page-set-up"),
    aside: say("page-set-up-help"),
  };
}
