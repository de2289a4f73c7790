// The learning aids: hint, values, ratings, why and move numbers. All are off until asked for.

import { isLarge, isRowGame } from "./board.js";
import { scoreOf } from "./chart.js";
import { all, byId, element, setText, setUsable } from "./dom.js";
import * as engine from "./engine.js";
import { report } from "./notice.js";
import { showRatings } from "./ratings.js";
import { say } from "./words.js";

/** @import {Analysis, Position, Ratings} from "./types.js" */
/** @import {Notes} from "./notes.js" */

const SYMBOLS = { win: "▲", draw: "=", loss: "▼", unknown: "?" };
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
  /** @type {{move: string, value: string} | undefined} */
  hint;

  /** @type {Position | undefined} */
  position;
  /** @type {number | undefined} */
  time;
}

export class Learning {
  /** The aids that are switched on. @type {Set<string>} */
  aids = new Set();
  /** How the rating of the cell pointed at adds up, if ratings are shown. */
  ratingSum = "";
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
      if (hint.value === "loss") lesson.push(element("p", "aside", say("page-hint-lost")));
    }
    if (isToStudy && ((asked.has("hint") && !hint) || ((values || why) && !analysis)))
      lesson.push(element("p", "aside", say("page-working")));
    if (withRatings && analysis?.misleading_rating && (values || why))
      lesson.push(element("p", "warning", analysis.misleading_rating));
    if (values && analysis) lesson.push(isLarge(position) ? bestFew(analysis, notes) : everyValue(analysis, notes));
    const sums = withRatings && ratings ? showRatings(ratings, this.#pointed, position, notes) : [];
    this.ratingSum = sums[0]?.textContent ?? "";
    byId("sums").replaceChildren(...sums);
    if (why && analysis) {
      for (const reason of [analysis.reason, ...(analysis.notes ?? [])]) notes.explain(reason, position);
      notes.ring(analysis.move ? [analysis.move] : [], "good");
      notes.ring(isLarge(position) ? [] : analysis.as_good, "good");
      if (isRowGame(position)) lesson.push(element("p", "aside", say("page-row-legend")));
      lesson.push(...analysis.text.map((paragraph) => element("p", "", paragraph)));
      lesson.push(...analysis.theory.map((paragraph) => element("p", "aside", paragraph)));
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
  const used = Object.entries(SYMBOLS).filter(([value]) => moves.some((move) => move.value === value));
  const legend = used.map(([value, symbol]) => `${symbol}\u00a0${say(`value-${value}`)}`).join(" · ");
  return element("p", "aside", moves.some(({ plies }) => plies) ? `${legend}. ${say("page-legend")}` : legend);
}

/** @type {(analysis: Analysis, notes: Notes) => HTMLElement} */
function bestFew({ moves, verdicts, move: best }, notes) {
  const ranked = moves.map((move, index) => ({
    ...move,
    verdict: verdicts[index],
    score: scoreOf(move.value, move.estimate),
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
