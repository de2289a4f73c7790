// Measures dist/workshop.html in Chromium. Usage: node benches/workshop.js

import { chromium } from "@playwright/test";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";

const FILE = "dist/workshop.html";
/** Functions and whole games, from random play to a full search. */
const SAMPLES = [
  "turn-from-counts",
  "whole-game-dialogue",
  "cyrillic-marks",
  "notebook",
  "choice-in-a-global",
  "ten-cell-board",
];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const page = await browser.newPage();
page.setDefaultTimeout(600_000);

/** @type {(what: string, job: () => Promise<unknown>) => Promise<void>} */
async function timed(what, job) {
  const start = performance.now();
  await job();
  console.log(`${what}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
}

/** @type {(sample: string, name: string) => {name: string, mimeType: string, buffer: Buffer}} */
function fileOf(sample, name) {
  const [file] = readdirSync(`tests/data/submissions/${sample}`);
  return {
    name: name + extname(file),
    mimeType: "text/plain",
    buffer: readFileSync(`tests/data/submissions/${sample}/${file}`),
  };
}

console.log(`size: ${(statSync(FILE).size / 1e6).toFixed(1)} MB`);
await timed("from opening the file to the Python starter's first move", async () => {
  await page.goto(`${pathToFileURL(FILE)}?game=tictactoe&lang=en`);
  await page.locator(".cm-line").nth(2).waitFor();
  await page.getByText("Play: it starts").click();
  await page.locator('[data-mark="X"]').waitFor();
});
for (const sample of SAMPLES.filter((name) => name !== "notebook")) {
  await page.locator("#program-file").setInputFiles(fileOf(sample, "program"));
  // A student takes longer than this to write, and Python starts meanwhile.
  await page.waitForTimeout(3000);
  await timed(`checking ${sample}`, async () => {
    await page.locator("#check").click();
    await page.locator("[data-grade]").waitFor();
  });
}
await timed("a class of 30", async () => {
  const files = Array.from({ length: 30 }, (_, index) => fileOf(SAMPLES[index % SAMPLES.length], `student${index}`));
  await page.locator("#class-files").setInputFiles(files);
  await page.locator("tr[data-grade]").nth(29).waitFor();
});
await browser.close();
