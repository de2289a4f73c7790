// The learning aids: hint, values, ratings, why and move numbers. All are off until asked for.

import { isLarge } from "./board.js";
import { all, byId, element, replaceIfChanged, reveal, setText, setUsable } from "./dom.js";
import { givenStones } from "./lines.js";
import { showRatings } from "./ratings.js";
import { Study } from "./study.js";
import { say } from "./words.js";

/** @import {Analysis, Position} from "./types.js" */
/** @import {Notes} from "./notes.js" */
/** @typedef {{value: Analysis["value"], move: string, played: string}} Proven What a review knows of a position. */

const SYMBOLS = { win: "▲", draw: "=", loss: "▼", unknown: "?" };
const BEST_FEW = "ABCD";

/** @type {(position: Position) => boolean} */
const hasRatings = (position) => position.levels.includes("rating");

export class Learning {
  /** The aids that are switched on. @type {Set<string>} */
  aids = new Set();
  /** How the rating of the cell pointed at adds up, if ratings are shown. */
  ratingSum = "";
  /** @type {Study | undefined} */
  #study;
  #pointed = "";
  /** The hinted cell, while there is one. */
  #hinted = "";
  /** What has been scrolled to since an aid was last asked for. @type {Set<string>} */
  #revealed = new Set();
  #onChange;

  /**
   * @param {() => void} onChange
   * @param {() => void} onWhy Called when "why" is switched on.
   */
  constructor(onChange, onWhy) {
    this.#onChange = onChange;
    for (const button of all("[data-aid]")) {
      button.addEventListener("click", () => {
        const aid = button.dataset.aid ?? "";
        if (!this.aids.delete(aid)) this.aids.add(aid);
        if (aid === "why" && this.aids.has(aid)) onWhy();
        this.#askAnew();
      });
    }
    byId("hint").addEventListener("click", () => {
      if (this.#study && byId("hint").ariaDisabled !== "true") this.#study.wantsHint = true;
      this.#askAnew();
    });
  }

  #askAnew() {
    this.#revealed.clear();
    byId("lessons").style.minHeight = "";
    this.#study?.forgetFailures();
    this.#onChange();
  }

  /** @param {string} cell */
  pointAt(cell) {
    const isNews = cell !== this.#pointed && this.aids.has("ratings");
    this.#pointed = cell;
    if (isNews) this.#onChange();
  }

  /**
   * @param {Position} position
   * @param {boolean} isToStudy False while the computer thinks.
   * @param {Proven | undefined} proven
   * @param {Notes} notes
   */
  draw(position, isToStudy, proven, notes) {
    if (!this.#study?.isOf(position)) {
      this.#study?.drop();
      this.#study = new Study(position, this.#onChange);
    }
    const isOpen = isToStudy && Boolean(position.turn);
    this.#drawButtons(position, isOpen);
    // The panel keeps its height from move to move, so that what is below it stays put.
    const panel = byId("lessons");
    const height = this.aids.size > 0 && panel.style.minHeight !== "" ? panel.getBoundingClientRect().height : 0;
    panel.style.minHeight = `${height}px`;

    replaceIfChanged(byId("lesson"), isToStudy ? this.#lesson(this.#study, position, proven, notes) : []);
    const ratings = isOpen && this.aids.has("ratings") && hasRatings(position) ? this.#study.ratings() : undefined;
    const sums = ratings ? showRatings(ratings, this.#pointed, position, notes) : [];
    this.ratingSum = sums[0]?.textContent ?? "";
    byId("sums").replaceChildren(...sums);
    if (this.aids.has("numbers")) {
      const numbered = [...position.played.entries()].slice(givenStones(position));
      for (const [index, cell] of numbered) notes.label(cell, { text: String(index + 1), look: "number" });
    }
  }

  /**
   * Hint, values and why all come from one analysis, so they cannot contradict each other.
   * @type {(study: Study, position: Position, proven: Proven | undefined, notes: Notes) => HTMLElement[]}
   */
  #lesson(study, position, proven, notes) {
    const [values, why] = [this.aids.has("values") && position.turn, this.aids.has("why")];
    this.#hinted = "";
    if (!values && !why && !study.wantsHint) return [];
    const waiting = () => (study.isWorking ? [element("p", "aside", say("page-working"))] : []);
    // The best move would be a bad stone for an opening that must be even.
    if (study.wantsHint && position.task) {
      const [step, hint] = study.opening() ?? [];
      notes.ring(step && position.cells.includes(step) ? [step] : [], "good");
      return hint ? [element("p", "", hint)] : waiting();
    }
    const analysis = study.analysis();
    if (!analysis) return waiting();
    const isOverruled = proven && (proven.value !== "unknown" || proven.played === analysis.move);
    const knowsLess = isOverruled && analysis.value === "unknown";
    const best = knowsLess ? proven : analysis;
    const lesson = [];
    if (study.wantsHint && best.move) {
      this.#hinted = best.move;
      notes.ring([best.move], "good");
      lesson.push(element("p", "", say("page-hint-text", { cell: best.move })));
      if (best.value === "loss") lesson.push(element("p", "aside", say("page-hint-lost")));
    }
    if (knowsLess && proven.value === "unknown")
      return [...lesson, element("p", "", say("page-review-prefers", { played: proven.played, cell: proven.move }))];
    if (knowsLess)
      return [...lesson, element("p", "", say("page-review-knows", { value: say(`value-${proven.value}`) }))];
    if (this.aids.has("ratings") && analysis.misleading_rating && (values || why))
      lesson.push(element("p", "warning", analysis.misleading_rating));
    if (values) lesson.push(isLarge(position) ? bestFew(analysis, notes) : everyValue(analysis, notes));
    // "Why" says so itself of a position that is not proven.
    const isEstimateNamed = why && analysis.value === "unknown";
    const hasEstimates = analysis.moves.some(
      ({ cell, value }) => value === "unknown" && analysis.best_few.includes(cell),
    );
    if (values && isLarge(position) && hasEstimates && !isEstimateNamed)
      lesson.push(element("p", "aside", say("page-estimates")));
    return why ? [...lesson, ...reasons(analysis, position, notes)] : lesson;
  }

  /** Scrolls, once, to what an aid has just produced. */
  revealNews() {
    const news = {
      hint: this.#hinted && byId("board").querySelector(`[data-cell="${this.#hinted}"]`),
      warning: byId("lesson").querySelector(".warning"),
    };
    for (const [name, target] of Object.entries(news)) {
      if (!target || this.#revealed.has(name)) continue;
      this.#revealed.add(name);
      reveal(target);
    }
  }

  /** @type {(position: Position, isOpen: boolean) => void} */
  #drawButtons(position, isOpen) {
    setUsable(byId("hint"), isOpen);
    for (const button of all("[data-aid]")) {
      const aid = button.dataset.aid ?? "";
      button.ariaPressed = String(this.aids.has(aid));
      button.hidden = aid === "ratings" && !hasRatings(position);
      if (aid === "values") setText(button, say(isLarge(position) ? "page-best-moves" : "page-values"));
    }
  }
}

/** @type {(analysis: Analysis, position: Position, notes: Notes) => HTMLElement[]} */
function reasons(analysis, position, notes) {
  for (const reason of [analysis.reason, ...(analysis.notes ?? [])]) notes.explain(reason, position);
  notes.ring(analysis.move ? [analysis.move] : [], "good");
  notes.ring(isLarge(position) ? [] : analysis.as_good, "good");
  const legend = position.family === "treblecross" && position.turn ? [say("page-row-legend")] : [];
  return [
    ...legend.map((paragraph) => element("p", "aside", paragraph)),
    ...analysis.text.map((paragraph) => element("p", "", paragraph)),
    ...analysis.theory.map((paragraph) => element("p", "aside", paragraph)),
  ];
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
  const used = Object.entries(SYMBOLS).filter(([value]) => moves.some((move) => move.value === value));
  const legend = used.map(([value, symbol]) => `${symbol}\u00a0${say(`value-${value}`)}`).join(" · ");
  return element("p", "aside", moves.some(({ plies }) => plies) ? `${legend}. ${say("page-legend")}` : legend);
}

/** @type {(analysis: Analysis, notes: Notes) => HTMLElement} */
function bestFew({ moves, verdicts, best_few: cells }, notes) {
  const items = cells.map((cell, place) => {
    const index = moves.findIndex((move) => move.cell === cell);
    notes.label(cell, { text: BEST_FEW.charAt(place), look: "choice" });
    const line = element("div", "aside", moves[index]?.line?.join(" ") ?? "");
    return element("li", "", element("b", "", cell), `: ${verdicts[index]}`, line);
  });
  return Object.assign(element("ol", "", ...items), { type: "A" });
}
