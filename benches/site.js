// Measures dist/piskvorky.html in Chromium, beside the release build. Usage: node benches/site.js

import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const FILE = "dist/piskvorky.html";
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

/** Runs in the page. It notes how each job of a worker ends. */
function watch() {
  const { postMessage } = Worker.prototype;
  window.jobs = [];
  Worker.prototype.postMessage = function (message) {
    const job = { name: message.name, start: performance.now() };
    const note = ({ data }) => data.end && !job.end && Object.assign(job, data.end, { end: performance.now() });
    this.addEventListener("message", note);
    window.jobs.push(job);
    postMessage.call(this, message);
  };
}

/** @type {(query: string, slowdown?: number) => Promise<import("@playwright/test").Page>} */
async function open(query, slowdown = 1) {
  const page = await browser.newPage();
  // A new tab keeps the browser busy for a while, which is not the page's doing.
  await page.waitForTimeout(1500);
  await page.addInitScript(watch);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(`${pathToFileURL(FILE)}?${query}`, { waitUntil: "commit" });
  return page;
}

/** @type {(page: import("@playwright/test").Page, name: string) => Promise<Record<string, number>>} */
async function ended(page, name) {
  const find = (name) => window.jobs?.find((job) => job.name === name && job.end);
  return (await page.waitForFunction(find, name, { polling: 200, timeout: 120_000 })).jsonValue();
}

/** @type {(count: number, measure: () => Promise<number>) => Promise<string>} */
async function spread(count, measure) {
  const times = [];
  while (times.length < count) times.push(Math.round(await measure()));
  times.sort((one, other) => one - other);
  return `median ${times[count >> 1]} ms, slowest ${times.at(-1)} ms`;
}

async function startUp() {
  const page = await open("first=human", 4);
  const ready = await page.waitForFunction(
    () => document.querySelector('[data-cell][aria-disabled="false"]') && performance.now(),
  );
  return ready.jsonValue().finally(() => page.close());
}

async function stopping() {
  const page = await open("game=gomoku&level=best&time=10000&moves=h8,i9,j8&first=human");
  await page.waitForTimeout(1000);
  const closed = page.workers()[1].waitForEvent("close");
  const start = await page.evaluate(() => {
    const now = Date.now();
    const level = Object.assign(document.querySelector("#level"), { value: "human" });
    level.dispatchEvent(new Event("change", { bubbles: true }));
    return now;
  });
  await closed;
  const time = Date.now() - start;
  await page.close();
  return time;
}

/** Like the native figure, it is the best of five. */
async function speed() {
  const speeds = [];
  while (speeds.length < 5) {
    const page = await open("game=gomoku&level=best&time=4000&moves=h7,c8,c9,e8&first=computer");
    const { positions, start, end } = await ended(page, "move");
    await page.close();
    if (end - start < 3500) throw new Error("the search ended early, so this would measure its start");
    speeds.push(Math.round(positions / (end - start)));
  }
  const native = execFileSync("cargo", ["bench", "--quiet", "--bench", "nodes", "--", "a move"], {
    encoding: "utf8",
  });
  return `${Math.max(...speeds)} thousand a second; native ${native.trim()}`;
}

/** From the press of the button to a board that takes a move. @param {number} moves */
async function puzzles(moves) {
  const page = await open("game=gomoku&mode=puzzles");
  await page.locator("#practice-length").selectOption(String(moves));
  const isReady = (moves) =>
    document.querySelector("#status").textContent.includes(`wins in ${moves}`) && performance.now();
  await page.waitForFunction(isReady, moves);
  const times = await spread(41, async () => {
    const start = await page.evaluate(() => {
      const now = performance.now();
      document.querySelector("#status").textContent = "";
      document.querySelector("#practice-next").click();
      return now;
    });
    return (await (await page.waitForFunction(isReady, moves)).jsonValue()) - start;
  });
  await page.close();
  return times;
}

/** From the choice of an SGF of 30,000 moves to its tree on the screen. */
async function library() {
  const points = [..."abcdefghijklmno"].flatMap((column) => [..."abcdefghijklmno"].map((row) => column + row));
  const replies = points.filter((point) => point !== "hh").slice(0, 200);
  const thirds = (reply) => replies.filter((point) => point !== reply).slice(0, 149);
  const branches = replies.map(
    (reply) =>
      `(;W[${reply}]${thirds(reply)
        .map((point) => `(;B[${point}])`)
        .join("")})`,
  );
  const page = await open("first=human");
  await page.locator('[data-cell][aria-disabled="false"]').first().waitFor();
  const start = await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "library.sgf"));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      return performance.now();
    },
    `(;GM[4];B[hh]${branches.join("")})`,
  );
  const end = await page.waitForFunction(() => document.querySelector("#tree button") && performance.now());
  return end.jsonValue().then((time) => page.close().then(() => time - start));
}

/** From a click on the commonest move of 150,000 games to the next position's table. */
async function explorer() {
  const page = await open("game=gomoku&mode=analysis");
  await page.locator("[data-cell]").first().waitFor();
  await page.evaluate(() => {
    // No two stones touch. The games share their first moves, as real ones do, and then part.
    const points = [..."acegikmo"].flatMap((column) => [..."acegikmo"].map((row) => column + row));
    const game = () => {
      const free = [...points];
      const moves = Array.from({ length: 30 }, (_, ply) => {
        const [point] = free.splice(Math.floor(Math.random() * (ply < 12 ? 2 : free.length)), 1);
        return `;${"BW"[ply % 2]}[${point}]`;
      });
      return `(;GM[4]RE[B+R]${moves.join("")})`;
    };
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Array.from({ length: 150_000 }, game).join("\n")], "games.sgf"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  const start = Date.now();
  await page.locator("#collection").waitFor({ timeout: 120_000 });
  await page.locator("#tree button").first().click();
  await page.locator("[data-continuation]").first().waitFor({ timeout: 120_000 });
  const reading = Date.now() - start;
  const step = async () => {
    const table = document.querySelector("#continuations");
    const before = table.textContent;
    const start = performance.now();
    table.querySelector("[data-continuation]").click();
    while ([before, ""].includes(table.textContent)) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  };
  const times = await spread(11, () => page.evaluate(step));
  await page.close();
  return `read in ${reading} ms; ${times}`;
}

/** With the prover's table full in one worker, and a review in another. */
async function memory() {
  const page = await open("game=mnk:9,9,5&time=10000&moves=e5,d4,e4,e3&aids=values");
  await page.locator("#start-review").click();
  const jobs = [await ended(page, "link"), await ended(page, "analyze"), await ended(page, "review")];
  const heap = await page.evaluate(() => performance.memory.totalJSHeapSize);
  return `${Math.round(jobs.reduce((sum, job) => sum + job.bytes, heap) / 1e6)} MB`;
}

console.log(`size: ${readFileSync(FILE).length} bytes, ${gzipSync(readFileSync(FILE)).length} gzipped`);
console.log(`a board that takes a move, at a quarter of the speed: ${await spread(7, startUp)}`);
console.log(`a library of 30,000 moves: ${await spread(5, library)}`);
console.log(`what 150,000 games played from a position: ${await explorer()}`);
console.log(`stopping a search: ${await spread(11, stopping)}`);
console.log(`positions: ${await speed()}`);
for (const moves of [3, 5, 6]) console.log(`the next gomoku puzzle, a win in ${moves}: ${await puzzles(moves)}`);
console.log(`memory of the workers and the page's heap: ${await memory()}`);
await browser.close();
