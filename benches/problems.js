// Composed problems: `node benches/problems.js FILE fours|threats|short|any [EVERY]`.
//
// Each line of FILE is a renju position as a move list. `fours` and `threats` time `solve --by`, and
// count what plain `solve` misses in a second. `short` counts the wins in four that come out longer.
// `any` gives plain `solve` ten seconds.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const PROGRAM = process.env.PISKVORKY ?? "target/release/piskvorky";
const [file = "", kind = "fours", every = "1"] = process.argv.slice(2);
const lines = readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean);
const problems = lines.filter((_, index) => index % Number(every) === 0);

/** @type {(moves: string, ...options: string[]) => {value: string, line: string[], shortest?: boolean, reason: {kind: string}, milliseconds: number}} */
function solve(moves, ...options) {
  const start = performance.now();
  const { stdout } = spawnSync(PROGRAM, ["solve", "renju", "--moves", moves, "--threads", "1", "--json", ...options]);
  return { value: "unreadable", ...JSON.parse(String(stdout) || "{}"), milliseconds: performance.now() - start };
}

/** @param {{milliseconds: number}[]} answers */
function times(answers) {
  const sorted = answers.map(({ milliseconds }) => Math.round(milliseconds)).sort((one, other) => one - other);
  return `median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms`;
}

const limited = ["fours", "threats"].includes(kind)
  ? problems.map((moves) => solve(moves, "--by", kind, "--time", "10000"))
  : [];
if (limited.length > 0) {
  const won = limited.filter(({ value }) => value === "win");
  const none = limited.filter(({ reason }) => reason?.kind === "no_such_win").length;
  const longest = Math.max(...won.map(({ line }) => (line.length + 1) / 2));
  console.log(
    `--by ${kind}: ${won.length} of ${problems.length} won, ${none} have none; up to ${longest} moves; ${times(limited)}`,
  );
}
const seconds = kind === "any" ? 10 : 1;
const usual = problems
  .map((moves) => solve(moves, "--time", `${seconds}000`))
  .filter(({ value }) => value !== "unreadable");
const won = usual.filter(({ value }) => value === "win");
const short = won.filter(({ line }) => line.length <= 7).length;
const shortest = won.filter((answer) => answer.shortest).length;
console.log(
  `in ${seconds} s: ${won.length} of ${usual.length} won, ${short} within four moves, ${shortest} proven shortest; ${times(usual)}`,
);
