// The review of a game: its moves with the mistakes marked, a chart, and a look back at any move.

import { isRowGame } from "./board.js";
import { byId, drawing, element, find, setText, setUsable } from "./dom.js";
import * as engine from "./engine.js";
import { report } from "./notice.js";
import { starterForHumanAfter } from "./session.js";
import { say } from "./words.js";

/** @import {Position, Review, ReviewedMove} from "./types.js" */
/** @import {Notes} from "./notes.js" */
/** @import {Session} from "./session.js" */

const SCORES = { win: 1, draw: 0.5, loss: 0, unknown: 0.5 };
const SIGNS = { proven: "??", likely: "?" };

export class Reviewer {
  /** The move being looked back at, with the position after it. @type {{index: number, position: Position} | undefined} */
  looking;
  /** The position in which the review was asked for. @type {Position | undefined} */
  #subject;
  /** @type {Review | undefined} */
  #review;
  #work = new AbortController();
  #session;
  #onChange;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
    byId("start-review").addEventListener("click", () => this.#start());
    byId("back-to-end").addEventListener("click", () => {
      this.looking = undefined;
      byId("start-review").focus();
      onChange();
    });
    byId("try-again").addEventListener("click", () => {
      const index = this.looking?.index ?? 0;
      session.start({ moves: session.setup.moves.slice(0, index), first: starterForHumanAfter(index) });
      byId("board").querySelector("button[tabindex='0']")?.closest("button")?.focus();
    });
  }

  #canStart() {
    return ["turn", "over"].includes(this.#session.phase) && this.#session.setup.moves.length > 0;
  }

  /** @returns {AbortSignal} */
  #restart() {
    this.#work.abort();
    this.#work = new AbortController();
    return this.#work.signal;
  }

  async #start() {
    if (!this.#canStart()) return;
    const { game, moves } = this.#session.setup;
    const progress = find("progress", HTMLProgressElement);
    [this.#subject, this.#review, this.looking, progress.value] = [this.#session.position, undefined, undefined, 0];
    this.#onChange();
    try {
      const review = await engine.review(
        { game, moves },
        this.#restart(),
        ({ done, total }) => (progress.value = done / total),
      );
      this.#review = review;
      this.#list(review);
      this.#onChange();
      const worst = review.losing_move ? review.losing_move - 1 : review.moves.findIndex((move) => move.mistake);
      if (worst >= 0) this.#lookAt(worst);
    } catch (error) {
      report(error, () => this.#start());
    }
  }

  /** @param {number} index */
  async #lookAt(index) {
    const { game, moves } = this.#session.setup;
    try {
      this.looking = {
        index,
        position: await engine.position({ game, moves: moves.slice(0, index + 1) }, this.#restart()),
      };
      this.#onChange();
    } catch (error) {
      report(error, () => this.#lookAt(index));
    }
  }

  /** @param {Review} review */
  #list({ moves, comments }) {
    const items = moves.map(({ cell, mistake: certainty, missed_win: missed }, index) => {
      const mistake = certainty ?? (missed && "likely");
      const button = element("button", mistake ?? "", `${index + 1}. ${cell}${mistake ? SIGNS[mistake] : ""}`);
      button.ariaLabel = `${say("page-move-label", { number: index + 1, cell })} ${comments[index] ?? ""}`.trim();
      button.addEventListener("click", () => this.#lookAt(index));
      return element("li", "", button);
    });
    byId("moves").replaceChildren(...items);
  }

  /** @param {ReviewedMove[]} moves */
  #chart(moves) {
    const step = 300 / moves.length;
    const points = moves.map(({ after, estimate_after: estimate, mistake }, index) => {
      const score = estimate ?? SCORES[after];
      return { x: (index + 0.5) * step, y: 75 - 70 * (index % 2 === 0 ? score : 1 - score), mistake };
    });
    const cursor = points[this.looking?.index ?? -1];
    find("chart", SVGSVGElement).replaceChildren(
      ...(cursor ? [drawing("path", { class: "cursor", d: `M${cursor.x} 0v80` })] : []),
      drawing("path", { class: "even", d: "M0 40h300" }),
      drawing("polyline", { class: "curve", points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
      ...points.flatMap(({ x, y, mistake }) =>
        mistake ? [drawing("circle", { class: mistake, cx: x, cy: y, r: 3 })] : [],
      ),
      ...points.map((_, index) => {
        const column = drawing("rect", { x: index * step, width: step, height: 80 });
        column.addEventListener("click", () => this.#lookAt(index));
        return column;
      }),
    );
  }

  /** Forgets the review once the game has moved on. */
  follow() {
    if (this.#subject && (this.#subject !== this.#session.position || !this.#canStart())) {
      this.#restart();
      this.#subject = this.#review = this.looking = undefined;
    }
  }

  /** @param {Notes} notes */
  draw(notes) {
    const [review, looking] = [this.#review, this.looking];
    setUsable(byId("start-review"), this.#canStart());
    byId("start-review").classList.toggle("primary", this.#session.phase === "over" && !this.#subject);
    byId("review").hidden = !this.#subject;
    byId("progress").hidden = Boolean(review);
    byId("moves").hidden = !review;
    byId("looking").hidden = !looking;
    find("chart", SVGSVGElement).toggleAttribute("hidden", !review);
    setText(byId("findings"), review ? review.text.join(" ") : say("page-review-progress"));
    if (!review) return;
    this.#chart(review.moves);
    byId("moves")
      .querySelectorAll("button")
      .forEach((button, index) => (button.ariaPressed = String(index === looking?.index)));
    const move = looking && review.moves[looking.index];
    if (!move) return;
    const number = looking.index + 1;
    setText(
      byId("comment"),
      `${say("page-move-label", { number, cell: move.cell })}. ${review.comments[looking.index] ?? ""}`,
    );
    if (number === review.losing_move && !isRowGame(looking.position))
      notes.stones(review.refutation ?? [], looking.position.mover);
    notes.ring(move.better ? [move.better] : (move.missed_win?.slice(0, 1) ?? []), "good");
    notes.ring(move.mistake ? [move.cell] : [], "danger dashed");
  }
}
