// The learning aids: hint, values, ratings, why and move numbers. All are off until asked for.

import { isLarge, isRowGame } from "./board.js";
import { all, byId, element, setText, setUsable } from "./dom.js";
import * as engine from "./engine.js";
import { report } from "./notice.js";
import { say } from "./words.js";

/** @import {Analysis, Position, Ratings} from "./types.js" */
/** @import {Notes} from "./notes.js" */

const SYMBOLS = { win: "▲", draw: "=", loss: "▼", unknown: "?" };
const SCORES = { win: 1, draw: 0.5, loss: 0, unknown: 0.5 };
const BEST_FEW = "ABCD";

/** What has been asked and answered about one position. */
class Study {
  work = new AbortController();
  /** @type {Set<string>} */
  asked = new Set();
  /** @type {Analysis | undefined} */
  analysis;
  /** @type {Ratings | undefined} */
  ratings;
  /** @type {{move: string} | undefined} */
  hint;

  /** @type {Position | undefined} */
  position;
  /** @type {number | undefined} */
  time;
}

export class Learning {
  /** The aids that are switched on. @type {Set<string>} */
  aids = new Set();
  #study = new Study();
  #pointed = "";
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    for (const button of all("[data-aid]")) {
      button.addEventListener("click", () => {
        const aid = button.dataset.aid ?? "";
        if (!this.aids.delete(aid)) this.aids.add(aid);
        onChange();
      });
    }
    byId("hint").addEventListener("click", () => {
      this.#ask("hint", engine.solve);
      onChange();
    });
  }

  /** @param {string} cell */
  pointAt(cell) {
    const isNews = cell !== this.#pointed && this.aids.has("ratings");
    this.#pointed = cell;
    if (isNews) this.#onChange();
  }

  /**
   * Asks once for each position. An answer about an earlier position is dropped with its study.
   * @template {"analysis" | "ratings" | "hint"} Part
   * @param {Part} part
   * @param {(question: engine.Question, signal: AbortSignal) => Promise<Study[Part]>} question
   */
  async #ask(part, question) {
    const study = this.#study;
    if (!study.position || study.asked.has(part)) return;
    study.asked.add(part);
    try {
      study[part] = await question(
        { game: study.position.game, moves: study.position.played, time: study.time },
        study.work.signal,
      );
      this.#onChange();
    } catch (error) {
      report(error, () => {
        study.asked.delete(part);
        this.#ask(part, question);
      });
    }
  }

  /**
   * @param {Position} position
   * @param {boolean} isToStudy False while the computer thinks, and once the game is over.
   * @param {number | undefined} time
   * @param {Notes} notes
   */
  draw(position, isToStudy, time, notes) {
    const studied = isToStudy ? position : undefined;
    if (this.#study.position !== studied) {
      this.#study.work.abort();
      this.#study = Object.assign(new Study(), { position: studied, time });
    }
    this.#drawButtons(position, isToStudy);
    const [values, why] = [this.aids.has("values"), this.aids.has("why")];
    const withRatings = this.aids.has("ratings") && !isRowGame(position);
    if (values || why) this.#ask("analysis", engine.analyze);
    if (withRatings) this.#ask("ratings", engine.ratings);

    const { analysis, ratings, hint, asked } = this.#study;
    /** @type {HTMLElement[]} */
    const lesson = [];
    if (hint) {
      notes.ring([hint.move], "good");
      lesson.push(element("p", "", say("page-hint-text", { cell: hint.move })));
    }
    if (isToStudy && ((asked.has("hint") && !hint) || ((values || why) && !analysis)))
      lesson.push(element("p", "aside", say("page-working")));
    if (values && analysis) lesson.push(isLarge(position) ? bestFew(analysis, notes) : everyValue(analysis, notes));
    byId("sums").replaceChildren(...(withRatings && ratings ? ratingLines(ratings, this.#pointed, notes) : []));
    if (why && analysis) {
      for (const reason of [analysis.reason, ...(analysis.notes ?? [])]) notes.explain(reason, position);
      notes.ring(analysis.move ? [analysis.move] : [], "good");
      lesson.push(...analysis.text.map((paragraph) => element("p", "", paragraph)));
    }
    if (this.aids.has("numbers")) {
      position.played.forEach((cell, index) => notes.label(cell, { text: String(index + 1), look: "" }));
      notes.shade(position.played, "numbered");
    }
    if (byId("lesson").textContent !== lesson.map((part) => part.textContent).join(""))
      byId("lesson").replaceChildren(...lesson);
  }

  /** @type {(position: Position, isToStudy: boolean) => void} */
  #drawButtons(position, isToStudy) {
    setUsable(byId("hint"), isToStudy);
    for (const button of all("[data-aid]")) {
      const aid = button.dataset.aid ?? "";
      button.ariaPressed = String(this.aids.has(aid));
      button.hidden = aid === "ratings" && isRowGame(position);
      if (aid === "values") setText(button, say(isLarge(position) ? "page-best-moves" : "page-values"));
    }
  }
}

/** @type {(analysis: Analysis, notes: Notes) => HTMLElement} */
function everyValue({ moves, verdicts }, notes) {
  for (const [index, { cell, value, plies }] of moves.entries()) {
    notes.label(cell, {
      text: SYMBOLS[value] + (plies ? Math.ceil(plies / 2) : ""),
      look: value,
      spoken: verdicts[index] ?? "",
    });
  }
  return element("p", "aside", say("page-legend"));
}

/** @type {(analysis: Analysis, notes: Notes) => HTMLElement} */
function bestFew({ moves, verdicts, move: best }, notes) {
  const ranked = moves.map((move, index) => ({
    ...move,
    verdict: verdicts[index],
    score: move.estimate ?? SCORES[move.value],
  }));
  ranked.sort(
    (a, b) =>
      Number(b.cell === best) - Number(a.cell === best) || b.score - a.score || Number(!a.line) - Number(!b.line),
  );
  const items = ranked.slice(0, BEST_FEW.length).map(({ cell, verdict, line }, index) => {
    notes.label(cell, { text: BEST_FEW.charAt(index), look: "choice" });
    return element("li", "", element("b", "", cell), `: ${verdict}`, element("div", "aside", line?.join(" ") ?? ""));
  });
  return Object.assign(element("ol", "", ...items), { type: "A" });
}

/** @type {(ratings: Ratings, pointed: string, notes: Notes) => HTMLElement[]} */
function ratingLines({ ratings, lines }, pointed, notes) {
  for (const [cell, rating] of ratings) {
    const text = rating < 10_000 ? String(rating) : `${Math.round(rating / 1000)}k`;
    notes.label(cell, { text, look: "rating", spoken: say("page-rating-cell", { cell, rating }) });
  }
  const highest = ratings.reduce((best, next) => (next[1] > best[1] ? next : best));
  const [cell, rating] = ratings.find(([cell]) => cell === pointed) ?? highest;
  const items = lines
    .filter(({ cells }) => cells.includes(cell))
    .map(({ cells, sum, rating }) => {
      notes.line(cells, "");
      return element("li", "", say("page-rating-line", { line: `${cells[0]}–${cells.at(-1)}`, sum, rating }));
    });
  const heading = element("p", "", element("b", "", say("page-rating-cell", { cell, rating })));
  return [heading, element("ul", "", ...items), element("p", "aside", say("page-rating-help"))];
}
