// The main ways through the page, in WebKit: Debian's WebKitGTK, through its WebDriver.

import { expect, test } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { resolve } from "node:path";
import { Builder, By } from "selenium-webdriver";
import { FILE, readDatabase, startServer } from "./support.js";

test.describe.configure({ mode: "default" });

let webdriver, browser, server;

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

test.beforeAll(async () => {
  const port = await freePort();
  webdriver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    stdio: "ignore",
    detached: true,
  });
  const address = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${address}/status`)).toPass();
  browser = await new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build();
  await browser.manage().window().setRect({ width: 1280, height: 900 });
  server = await startServer();
});

test.afterAll(async () => {
  await browser?.quit();
  process.kill(-webdriver.pid);
  await server?.stop();
});

const text = (selector) =>
  browser.executeScript(
    (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent).join("|"),
    selector,
  );
const expectText = (selector, pattern) => expect.poll(() => text(selector), { timeout: 60_000 }).toMatch(pattern);
const click = (selector) => expect(() => browser.findElement(By.css(selector)).click()).toPass();
const play = (cell) => click(`[data-cell="${cell}"][aria-disabled="false"]`);

for (const place of ["served", "as one file"]) {
  const open = (query) => browser.get(`${place === "served" ? server.address : FILE}?lang=en&${query}`);

  test(`a game is played, reviewed, kept and reopened, ${place}`, async () => {
    await open("level=rating&first=human");
    for (const cell of ["a3", "b3", "c2"]) await play(cell);
    await expectText("#status", /You lost/);
    await click("#start-review");
    await expectText("#comment", /Mistake/);
    await browser.navigate().refresh();
    await expectText("#score", /lost 1/);
    await click("[data-mode=games]");
    await expectText("#games .open", /Tic-tac-toe · 6 moves · You lost/);
    const stored = await browser.executeScript(readDatabase);
    expect(Object.values(stored).flatMap(({ reviews = [] }) => reviews)).toHaveLength(1);
  });

  test(`version 2's storage, the engine's lines, a puzzle and a lesson, ${place}`, async () => {
    await open("mode=games");
    await browser.executeScript(() => (localStorage["score treblecross:26 best"] = "1 0 4"));
    await open("game=treblecross&first=human&moves=3,12&aids=why");
    await expectText("#score", /Won 1 · drawn 0 · lost 4/);
    await expectText("#nim-sum .sum", /nim-sum/);
    await open("game=renju&mode=analysis&moves=h8,i9");
    await expectText("#lines b", /about \d+% for X/);
    await open("mode=puzzles&puzzle=a1,a2,b1,b2");
    await play("c1");
    await expectText("#status", /Solved!/);
    await open("mode=lessons");
    await play("4");
    await expectText("#status", /Right!/);
  });
}

test("the workshop checks a program in Python", async () => {
  await browser.get(`file://${resolve("dist/workshop.html")}?game=tictactoe&lang=en`);
  await expectText(".cm-content", /def strategy/);
  await click("#check");
  await expectText("[data-grade]", /legal/);
});
