// Draws the workshop from its state.

import {
  all,
  button,
  byId,
  element,
  find,
  paragraph,
  replaceIfChanged,
  setText,
  setUsable,
  tableRow,
} from "../web/dom.js";
import { say, setLanguage } from "../web/words.js";
import { headingsFor } from "./desk.js";
import { state } from "./state.js";
import { editor } from "./student.js";
import { drawTable } from "./table-view.js";
import { entrants } from "./teacher.js";

/** @import {Checked, Failed, State} from "./types.js" */

const LADDER = ["perfect", "intelligent", "sensible", "legal", "broken"];

let drawnLanguage = "";
/** @type {State["error"]} */
let markedError;

export const checkedResults = () => state.pupils.flatMap(({ result }) => (result?.kind === "checked" ? [result] : []));

/** The rubric, with the program's step and the next one marked. @param {string | undefined} grade */
function drawLadder(grade) {
  const own = LADDER.indexOf(grade ?? "");
  const steps = LADDER.map((name, index) => {
    const step = element("li", "", element("b", "", say(`grade-${name}`)), `: ${say(`workshop-step-${name}`)}`);
    if (index === own) step.ariaCurrent = "step";
    if (index === own - 1) step.append(" ", element("i", "", say("workshop-next-step")));
    return step;
  });
  replaceIfChanged(byId("ladder"), steps);
}

/** @param {Checked | Failed | undefined} result */
function drawResult(result) {
  const worded = result?.kind === "checked" ? result.words[state.language] : undefined;
  const example = worded?.examples[state.table.example ?? -1];
  const parts = [];
  if (result?.kind === "failed") parts.push(paragraph(result.why[state.language] ?? ""));
  if (worded && result?.kind === "checked") {
    const isOwn = state.screen === "student";
    const heading = element(
      "h2",
      result.grade,
      isOwn ? worded.verdict : `${state.pupils[state.pupil ?? -1]?.name}: ${worded.verdict}`,
    );
    if (isOwn) heading.dataset.grade = result.grade;
    parts.push(heading);
    if (isOwn && state.isStale) parts.push(paragraph(say("workshop-stale"), "aside"));
    if (example) parts.push(paragraph(example.reason));
    if (example?.given) parts.push(element("pre", "", example.given));
    const buttons = worded.examples.map((_, index) =>
      button(say("workshop-example-number", { number: index + 1 }), { example: index }),
    );
    for (const [index, choice] of buttons.entries()) choice.ariaPressed = String(index === state.table.example);
    if (buttons.length > 1 || !example) parts.push(element("div", "buttons", ...buttons));
    parts.push(...worded.sentences.map((text) => paragraph(text, "aside")));
    if (worded.advice && !isOwn) parts.push(paragraph(worded.advice));
  }
  replaceIfChanged(byId("result"), parts);
  byId("again").hidden = !example || state.screen !== "student";
  drawTable(example);
}

function drawStudent() {
  const { exercise, dialect, error, printed, language, result, busy } = state;
  setText(byId("task"), say(`workshop-task-${exercise}`));
  setText(byId("calling"), say(`workshop-${dialect}-${exercise}`));
  find("dialect", HTMLSelectElement).value = dialect;
  byId("stop").hidden = busy !== "playing" && busy !== "checking";
  const prints = byId("prints");
  if (prints.textContent !== printed) {
    prints.textContent = printed;
    prints.scrollTop = prints.scrollHeight;
  }
  setText(byId("error"), error?.why[language] ?? "");
  if (error !== markedError) editor.mark(error?.line, error?.why[language] ?? "");
  markedError = error;
  drawLadder(result?.kind === "checked" ? result.grade : undefined);
  drawResult(result);
}

function drawClass() {
  const headings = headingsFor(checkedResults());
  const rows = state.pupils.map(({ name, result }, index) => {
    const worded = result?.kind === "checked" ? result.words[state.language] : undefined;
    const [title = name, ...rest] = worded?.parts.summary_row ?? [name, result ? say("grade-ungraded") : "…"];
    const made = tableRow("td", [
      button(title, { pupil: index }),
      ...headings.slice(1).map((_, column) => rest[column] ?? ""),
    ]);
    if (result) made.dataset.grade = result.kind === "checked" ? result.grade : "ungraded";
    return made;
  });
  replaceIfChanged(byId("grades"), rows.length > 0 ? [tableRow("th", headings), ...rows] : []);
}

function drawTournament() {
  const { matches, pupils, replay } = state;
  const nameOf = (/** @type {number} */ index) => pupils[index]?.name ?? "";
  const standings = entrants().map((index) => {
    const own = matches.filter(({ players }) => players.includes(index));
    const wins = own.filter(({ winner }) => winner === index).length;
    const draws = own.filter(({ winner }) => winner === null).length;
    return { index, games: own.length, points: wins + draws / 2 };
  });
  standings.sort((one, other) => other.points - one.points);
  const rows = standings.map(({ index, games, points }) => {
    const place = 1 + standings.filter((other) => other.points > points).length;
    return tableRow("td", [`${place}.`, nameOf(index), points.toLocaleString(state.language), String(games)]);
  });
  const headings = ["place", "player", "points", "games"].map((key) => say(`workshop-${key}`));
  replaceIfChanged(byId("standings"), matches.length > 0 ? [tableRow("th", headings), ...rows] : []);
  byId("replaying").hidden = matches.length === 0 || state.busy === "competing";
  if (byId("replaying").hidden) return;
  const options = matches.map(({ players }, index) => new Option(players.map(nameOf).join(" – "), String(index)));
  const list = find("matches", HTMLSelectElement);
  replaceIfChanged(list, options);
  list.value = String(replay?.match ?? "");
  byId("run-replay").ariaPressed = String(Boolean(replay?.isRunning));
}

function drawTeacher() {
  const { pupils, busy, matches, plannedMatches = 0 } = state;
  const done = pupils.filter(({ result }) => result).length;
  const isWorking = busy === "grading" || busy === "competing";
  const progress = find("progress", HTMLProgressElement);
  progress.hidden = !isWorking;
  progress.value = (busy === "competing" ? matches.length / plannedMatches : done / pupils.length) || 0;
  byId("stop-class").hidden = !isWorking;
  byId("outputs").hidden = done === 0 || done < pupils.length;
  setUsable(byId("tournament"), entrants().length > 1);
  drawClass();
  drawTournament();
  drawResult(state.replay ? undefined : pupils[state.pupil ?? -1]?.result);
}

export function draw() {
  const { language, screen, exercise, notice } = state;
  if (language !== drawnLanguage) setLanguage(language);
  drawnLanguage = language;
  document.title = say("workshop-title");
  document.body.classList.remove("loading");
  document.body.dataset.screen = screen;
  find("language", HTMLSelectElement).value = language;
  find("exercise", HTMLSelectElement).value = exercise;
  find("game-link", HTMLAnchorElement).search = `game=${exercise}&lang=${language}`;
  for (const tab of all("[data-mode]")) tab.ariaPressed = String(tab.dataset.mode === screen);
  byId("notice").hidden = !notice;
  setText(byId("notice-text"), notice?.() ?? "");
  if (screen === "student") {
    replaceIfChanged(byId("grades"), []);
    drawStudent();
  } else {
    drawTeacher();
  }
}
