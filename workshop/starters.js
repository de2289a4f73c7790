// The programs that a student starts from. Each keeps the rules and does no more.

import { say } from "../web/words.js";

/** @import {Dialect, Exercise} from "./types.js" */

/** @type {Record<Exercise, string>} */
const PYTHON = {
  treblecross: `def strategie(plan):
ABOUT
    for i in range(len(plan)):
        if plan[i] == "_":
            return i
`,
  tictactoe: `def strategy(board, mark):
ABOUT
    other = "O" if mark == "X" else "X"
    for i in range(9):
        if board[i] == " ":
            return i
`,
  row: `def tah_pocitace(pole, symbol):
ABOUT
    i = pole.index("-")
    return pole[:i] + symbol + pole[i + 1 :]
`,
};

const JAVASCRIPT = `function chooseCell(board) {
ABOUT
  return board.indexOf(".");
}

// PLUMBING
const lines = require("node:readline").createInterface({ input: process.stdin });
lines.on("line", (picture) => console.log(chooseCell(picture.replaceAll("/", ""))));
`;

/** @type {(text: string, start: string) => string} */
const comment = (text, start) => text.replace(/(.{1,54})(?: |$)/g, `${start}$1\n`).trimEnd();

/** @type {(exercise: Exercise, dialect: Dialect) => string} */
export function starter(exercise, dialect) {
  const about = say(`workshop-${dialect}-${exercise}`);
  if (dialect === "python") return PYTHON[exercise].replace("ABOUT", comment(about, "    # "));
  const hint = comment(`${about} ${say("workshop-javascript-prints")}`, "  // ");
  return JAVASCRIPT.replace("ABOUT", hint).replace("PLUMBING", say("workshop-plumbing"));
}

/** @type {(exercise: Exercise, dialect: Dialect) => string} */
export const fileNameOf = (exercise, dialect) =>
  `${exercise === "row" ? "ai" : exercise}.${dialect === "python" ? "py" : "js"}`;
