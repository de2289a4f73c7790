// What choosing a cell does, on whichever screen.

import { isLarge } from "../board/looks.js";
import { isOn } from "./aids.js";
import { placeMark } from "./analysis.js";
import { chooseInLesson } from "./lessons.js";
import { takeStep } from "./play.js";
import { tryCell } from "./puzzles.js";
import { OFFER } from "./steps.js";
import { boardPosition } from "./view.js";

/** @import {State} from "../types.js" */

/** @type {(state: State, cell: string, byTouch: boolean) => State} */
export function chooseCell(state, cell, byTouch) {
  const position = boardPosition(state);
  if (!position) return state;
  if (state.tab.setUp) return placeMark(state, cell);
  const isBarred = state.tab.screen !== "puzzles" && position.allowed && !position.allowed.includes(cell);
  if (isBarred || cell in position.forbidden) return { ...state, refused: cell, tapped: undefined };
  // A finger cannot hover, so its first tap also serves to show a cell's ratings.
  const needsSecondTap = byTouch && (isLarge(position) || isOn(state, "ratings"));
  if (needsSecondTap && cell !== state.tapped) return { ...state, tapped: cell, refused: undefined };
  if (state.tab.screen === "lessons") return chooseInLesson(state, cell);
  if (state.tab.screen === "puzzles") return tryCell(state, cell);
  return takeStep(state, position.turn?.action === "offer" ? OFFER + cell : cell);
}
