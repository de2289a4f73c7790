// Times the release build as a user runs it. Usage: node benches/commands.js WHAT
//   treblecross      the best level's slowest moves, start-up included
//   tactics          how many of the decided gomoku positions are proven in a second
//   swap2            how even the computer's offers are, by a search ten times as long
//   certificates     solving, proving and verifying empty boards; a list such as "8,8,5 9,4,4" names others
//   grundy OGSOLVE   Grundy tables beside the ogsolve at that path
//   reviews          moves of the casual level while 30 clients review a gomoku game
//   grading          classes of 30 and 300 tic-tac-toe programs in all languages; a list such as "30" names other sizes
//   collection       listing a RIF file of 150,000 games
//   library          opening an SGF of a million nodes
//   classroom        50 clients at once playing tic-tac-toe against the server

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { basename } from "node:path";
import { setTimeout } from "node:timers/promises";

const PROGRAM = "target/release/piskvorky";

/** @type {(program: string, words: string[]) => {out: string, milliseconds: number}} */
function timed(program, words) {
  const start = performance.now();
  const out = execFileSync(program, words, { encoding: "utf8", maxBuffer: 2 ** 28 });
  return { out, milliseconds: performance.now() - start };
}

/** @type {(times: number[], share: number) => string} */
const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(1);

function treblecross() {
  for (const cells of [1000, 10_000]) {
    // A cross in the middle of an odd row leaves a lost position, which costs the most.
    const lost = [`treblecross:${cells - 1}`, "--moves", String(cells / 2 - 1)];
    for (const [name, words] of Object.entries({ empty: [`treblecross:${cells}`], lost })) {
      const times = Array.from({ length: 50 }, () => timed(PROGRAM, ["move", ...words]).milliseconds);
      console.log(`${cells} cells, ${name}: median ${percentile(times, 0.5)} ms, slowest ${percentile(times, 1)} ms`);
    }
  }
}

function tactics() {
  /** @type {Record<string, number>} */
  const counts = {};
  for (const row of readFileSync("tests/data/decided.tsv", "utf8").trim().split("\n")) {
    const [expected, , moves] = row.split("\t");
    const { out } = timed(PROGRAM, ["solve", "gomoku", "--moves", moves, "--time", "1000", "--threads", "1", "--json"]);
    const outcome = `${expected} found to be ${JSON.parse(out).value}`;
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  console.log(counts);
}

/** @param {string} count */
function swap2(count = "20") {
  /** @type {(command: string, moves: string[], ...options: string[]) => {move: string, estimate?: number}} */
  const ask = (command, moves, ...options) => {
    const words = [command, "gomoku", "--moves", moves.join(" "), "--threads", "1", "--json", ...options];
    return JSON.parse(timed(PROGRAM, words).out);
  };
  const shares = Array.from({ length: Number(count) }, (_, round) => {
    const stones = [];
    const seed = () => String(3 * round + stones.length);
    while (stones.length < 3) stones.push(ask("move", ["swap2", ...stones], "--seed", seed(), "--time", "1000").move);
    return Math.round(100 * (ask("solve", stones, "--time", "10000").estimate ?? NaN));
  });
  const even = shares.filter((share) => share >= 40 && share <= 60).length;
  console.log(`${even} of ${count} lie between 40% and 60%: ${shares.toSorted((a, b) => a - b).join(" ")}`);
}

/** @param {string} boards */
function certificates(boards = "4,4,4 5,4,4 5,5,4 6,5,4 6,6,4 6,6,5 7,7,5 8,4,4 9,4,4 10,4,4 12,4,4") {
  const folder = mkdtempSync(`${tmpdir()}/proofs-`);
  const options = ["--threads", "1", "--memory", "4000", "--time", "0", "--json"];
  for (const board of boards.split(" ")) {
    const file = `${folder}/${board}.proof`;
    const commands = [
      ["solve", `mnk:${board}`],
      ["prove", `mnk:${board}`, "--output", file],
      ["verify", file],
    ];
    const runs = commands.map((words) => timed(PROGRAM, [...words, ...options]));
    const values = new Set(runs.map(({ out }) => JSON.parse(out).value));
    const times = runs.map(({ milliseconds }) => `${milliseconds.toFixed(0)} ms`);
    console.log(`| ${board} | ${[...values].join(" or ")} | ${times.join(" | ")} | ${statSync(file).size} B |`);
  }
  rmSync(folder, { recursive: true });
}

/** @param {string} ogsolve */
function grundy(ogsolve) {
  for (const power of [16, 18, 20]) {
    const boards = String(2 ** power);
    const peer = timed(ogsolve, ["0.007", "-n", boards, "-m", power <= 17 ? "naive" : "rc2"]).milliseconds;
    const ours = ["1", "2"].map((threads) => timed(PROGRAM, ["grundy", boards, "--threads", threads]).milliseconds);
    const seconds = (/** @type {number} */ time) => `${(time / 1000).toFixed(2)} s`;
    const columns = ours.map((time) => `${seconds(time)} (${(peer / time).toFixed(1)}×)`);
    console.log(`| 2^${power} | ${seconds(peer)} | ${columns.join(" | ")} |`);
  }
}

/** @param {string} sizes */
function grading(sizes = "30 300") {
  // Every language, with whole games and functions, from random play to a full search.
  const labs = readdirSync("tests/data/labs").map((name) => `tests/data/labs/${name}`);
  const functions = ["notebook", "turn-from-counts", "whole-game-dialogue", "cyrillic-marks", "helper-file-chosen"];
  const samples = [...labs, ...functions.map((name) => `tests/data/submissions/${name}`)];
  for (const size of sizes.split(" ").map(Number)) {
    const folder = mkdtempSync(`${tmpdir()}/class-`);
    for (let student = 0; student < size; student += 1) {
      const sample = samples[student % samples.length];
      cpSync(sample, `${folder}/student${student}/${basename(sample)}`, { recursive: true });
    }
    const { out, milliseconds } = timed(PROGRAM, ["grade", "tictactoe", folder, "--json"]);
    rmSync(folder, { recursive: true });
    const graded = out.match(/"grade":"(legal|sensible|intelligent|perfect)"/g)?.length;
    console.log(`${graded} of ${size} graded in ${(milliseconds / 1000).toFixed(1)} s`);
  }
}

function collection() {
  const folder = mkdtempSync(`${tmpdir()}/games-`);
  // No two stones touch, so the game is legal under any rule.
  const moves = [..."acegikmo"].flatMap((column) => [1, 3, 5, 7, 9, 11, 13, 15].map((row) => column + row)).join(" ");
  const players = Array.from({ length: 10_000 }, (_, id) => `<player id="${id}" name="Jméno" surname="Фамилия${id}"/>`);
  const games = Array.from({ length: 150_000 }, (_, id) => {
    const who = `black="${id % 10_000}" white="${(7 * id) % 10_000}"`;
    return `<game id="${id}" publisher="1" tournament="1" round="1" rule="1" ${who} bresult="1" btime="" wtime="" opening="1" alt="" swap="-"><move>${moves}</move></game>`;
  });
  const text = `<database><players>${players.join("\n")}</players><games>${games.join("\n")}</games></database>`;
  writeFileSync(`${folder}/games.rif`, text);
  const { out, milliseconds } = timed("time", ["-f", "%M kB", PROGRAM, "review", `${folder}/games.rif`, "--list"]);
  rmSync(folder, { recursive: true });
  console.log(
    `${out.split("\n").length - 1} games, ${Math.round(text.length / 1e6)} MB, in ${Math.round(milliseconds)} ms`,
  );
}

function library() {
  const folder = mkdtempSync(`${tmpdir()}/library-`);
  const points = [..."abcdefghijklmno"].flatMap((column) => [..."abcdefghijklmno"].map((row) => column + row));
  // Each of the three levels has a hundred moves in points of its own.
  const level = (depth) => Array.from({ length: 100 }, (_, index) => points[(index + 75 * depth) % points.length]);
  const branches = (path) =>
    level(path.length)
      .map((point) =>
        path.includes(point)
          ? points.findLast((free) => !path.includes(free) && !level(path.length).includes(free))
          : point,
      )
      .map((point) => `(;${"BW"[path.length % 2]}[${point}]${path.length < 2 ? branches([...path, point]) : ""})`)
      .join("");
  writeFileSync(`${folder}/library.sgf`, `(;GM[4]SZ[15]RU[renju]${branches([])})`);
  const { milliseconds } = timed("time", ["-f", "%M kB", PROGRAM, "review", `${folder}/library.sgf`, "--time", "1"]);
  rmSync(folder, { recursive: true });
  console.log(`1,010,100 nodes in ${Math.round(milliseconds)} ms`);
}

async function serve() {
  const server = spawn(PROGRAM, ["web", "--no-open", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  return { server, address: String(await once(server.stdout, "data")).trim() };
}

async function classroom() {
  const { server, address } = await serve();
  const { hostname, port } = new URL(address);
  /** @type {number[]} */
  const times = [];
  let errors = 0;
  // Each client plays 20 games without a pause, and asks for an analysis before every move of its own.
  const client = async () => {
    // A bare socket, since Node's HTTP client would take more of the machine than the server does.
    const socket = connect({ host: hostname, port: Number(port), noDelay: true }).unref();
    /** @type {(kind: string, moves: string[]) => Promise<{status?: string, move?: string}>} */
    const ask = async (kind, moves) => {
      const [start, body] = [performance.now(), JSON.stringify({ game: "tictactoe", moves: moves.join(" ") })];
      socket.write(`POST /api/${kind} HTTP/1.1\r\nHost: ${hostname}\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
      const [head, answer] = String(await once(socket, "data")).split("\r\n\r\n");
      times.push(performance.now() - start);
      errors += Number(!head.startsWith("HTTP/1.1 200"));
      return JSON.parse(answer);
    };
    for (let game = 0; game < 20; game += 1) {
      const moves = [];
      while ((await ask("position", moves)).status === "playing") {
        moves.push((await ask(moves.length % 2 === game % 2 ? "analyze" : "move", moves)).move);
      }
    }
  };
  await Promise.all(Array.from({ length: 50 }, client)).finally(() => server.kill());
  console.log(
    `${times.length} answers, ${errors} errors; median ${percentile(times, 0.5)} ms, 99% ${percentile(times, 0.99)} ms`,
  );
}

async function reviews() {
  const { server, address } = await serve();
  const leave = new AbortController();
  /** @type {(kind: string, question: object) => Promise<Response>} */
  const ask = (kind, question) =>
    fetch(`${address}api/${kind}`, { method: "POST", body: JSON.stringify(question), signal: leave.signal });
  const moves = "h8 i9 j8 g9 i8 k8 h10 j10 h9 h7 i5 j7 i6 i7 k7 h4 f7 g8";
  const start = performance.now();
  // The longest that any review goes without a step forward.
  let longestWait = 0;
  const reviewer = async () => {
    let last = start;
    for await (const chunk of (await ask("review", { game: "gomoku", moves })).body) {
      if (chunk.length > 0) [longestWait, last] = [Math.max(longestWait, performance.now() - last), performance.now()];
    }
  };
  Array.from({ length: 30 }, () => reviewer().catch(() => {}));
  /** @type {number[]} */
  const times = [];
  while (performance.now() < start + 20_000) {
    const asked = performance.now();
    await (await ask("move", { game: "gomoku", moves, level: "casual" })).json();
    times.push(performance.now() - asked);
    await setTimeout(100);
  }
  leave.abort();
  server.kill();
  console.log(`${times.length} moves: median ${percentile(times, 0.5)} ms, slowest ${percentile(times, 1)} ms`);
  console.log(`each review advanced at least every ${(longestWait / 1000).toFixed(1)} s`);
}

const [what, argument] = process.argv.slice(2);
const benchmarks = {
  treblecross,
  tactics,
  swap2,
  certificates,
  grundy,
  grading,
  collection,
  library,
  classroom,
  reviews,
};
if (!benchmarks[what]) throw new Error(`name a benchmark: ${Object.keys(benchmarks).join(", ")}`);
await benchmarks[what](argument);
