// Setting a position up. The marks are a draft until the service has accepted them as a game.

import { focusBoard } from "./board.js";
import { byId, find } from "./dom.js";
import * as engine from "./engine.js";
import { newGame } from "./games.js";
import { clearNotice, report } from "./notice.js";
import { starterForHumanIn } from "./players.js";
import { preferences } from "./preferences.js";

/** @import {Session} from "./session.js" */
/** @import {Mode, Position} from "./types.js" */

const FREE = ".";

export class Editor {
  #mark = find("editor-mark", HTMLSelectElement);
  #mover = find("editor-mover", HTMLSelectElement);
  /** The board that is edited, and its marks in the picture's order. @type {{board: Position, marks: string[]} | undefined} */
  #draft;
  #session;
  #onChange;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
    byId("set-up").addEventListener("click", () => {
      if (session.position) this.#begin(session.position);
      onChange();
      focusBoard();
    });
    byId("editor-clear").addEventListener("click", () => {
      this.#draft?.marks.fill(FREE);
      onChange();
    });
    byId("editor-cancel").addEventListener("click", () => {
      this.close();
      onChange();
      byId("set-up").focus();
    });
    byId("editor-analyse").addEventListener("click", () => this.#finish("analysis"));
    byId("editor-play").addEventListener("click", () => this.#finish("play"));
  }

  /** @param {Position} board */
  #begin(board) {
    this.#draft = { board, marks: [...board.position.replaceAll("/", "")] };
    this.#mark.value = this.#mover.value = board.mover;
    for (const select of [this.#mark, this.#mover])
      select.closest("label")?.toggleAttribute("hidden", board.family === "treblecross");
  }

  close() {
    this.#draft = undefined;
  }

  /** The draft as a position to draw, while there is one. @returns {Position | undefined} */
  get position() {
    const { position } = this.#session;
    if (position && this.#draft && position.game !== this.#draft.board.game) this.#begin(position);
    if (!this.#draft) return undefined;
    const { board, marks } = this.#draft;
    const rows = Array.from({ length: board.height }, (_, row) =>
      marks.slice(row * board.width, (row + 1) * board.width).join(""),
    );
    return { ...board, position: rows.join("/"), played: [], forbidden: {}, winning_cells: undefined };
  }

  /** @param {string} cell */
  toggle(cell) {
    if (!this.#draft) return;
    const [{ marks }, index] = [this.#draft, this.#draft.board.cells.indexOf(cell)];
    marks[index] = marks[index] === FREE ? this.#mark.value : FREE;
    this.#onChange();
  }

  /** @param {Mode} mode */
  async #finish(mode) {
    const [draft, session] = [this.position, this.#session];
    if (!draft) return;
    try {
      const {
        game,
        steps: moves,
        turn,
      } = await engine.setUp(draft.game, draft.position, this.#mover.value === "O" ? "O" : "X");
      const first = starterForHumanIn(turn?.seat);
      const opponent = preferences.twoPeople ? "human" : "computer";
      clearNotice();
      this.close();
      session.mode = mode;
      await session.open(newGame({ origin: "set-up", game, moves, first, opponent, level: session.game.level }));
      focusBoard();
    } catch (error) {
      report(error, "editor", () => this.#finish(mode));
    }
  }
}
