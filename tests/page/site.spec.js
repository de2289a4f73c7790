// What only the built site does: its workers, its policy, and the folder on a static host.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { gunzipSync } from "node:zlib";
import { PROGRAM, expect, test } from "./support.js";

const LONG_SEARCH = "game=gomoku&level=best&time=10000&moves=h8,i9,j8&first=human";

test("the engine has SIMD, but only the plain kind, which Node 20 knows @file", async () => {
  const [, packed] = /id="engine-code">(.*?)</.exec(await readFile("dist/piskvorky.html", "utf8"));
  const module = new WebAssembly.Module(gunzipSync(Buffer.from(packed, "base64")));
  const features = Buffer.from(WebAssembly.Module.customSections(module, "target_features")[0]).toString();
  expect(features).toContain("simd128");
  expect(features).not.toContain("relaxed");
});

// Rust's tests hold the program's network equal to the portable code.
for (const game of ["gomoku", "renju"]) {
  test(`its network gives the program's own estimates in ${game} @file`, async ({ page, player }) => {
    const moves = "h8 a1";
    await page.addInitScript(() => {
      window.meddle = (job, send, worker) => {
        const keep = ({ data }) => data.line && (window.analysis ??= JSON.parse(data.line));
        if (job.name === "analyze") worker.addEventListener("message", keep);
        send();
      };
    });
    await player.open(`game=${game}&level=human&time=10000&moves=${moves.replaceAll(" ", ",")}&aids=values`);
    const inPage = await (await page.waitForFunction(() => window.analysis)).jsonValue();
    const native = JSON.parse(execFileSync(PROGRAM, ["analyze", game, "--moves", moves, "--time", "4000", "--json"]));
    // The worst moves get a search of a fixed depth. Some still depend on what the timed search left in the table.
    const worst = ({ moves }) =>
      moves
        .filter(({ value }) => value === "unknown")
        .map(({ cell, estimate }) => [cell, estimate])
        .sort(([, one], [, other]) => one - other)
        .slice(0, 100);
    expect(new Set(worst(native).map(([, estimate]) => estimate)).size).toBeGreaterThan(10);
    const estimates = new Map(inPage.moves.map(({ cell, estimate }) => [cell, estimate]));
    expect(worst(native).filter(([cell, estimate]) => estimates.get(cell) === estimate).length).toBeGreaterThan(50);
  });
}

test("with the network off it plays, and its policy lets no other script run @file", async ({
  page,
  context,
  player,
}) => {
  await context.setOffline(true);
  await player.open("level=rating&first=human");
  await player.play("a3");
  await player.expectMarks("X...O....");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.addScriptTag({ content: "window.hasRun = true" })).rejects.toThrow("Content Security Policy");
});

/** Runs in the page, and makes its workers those of a browser that cannot suspend WebAssembly. */
function forbidPauses() {
  window.Blob = class extends Blob {
    constructor(parts, options) {
      const isCode = options?.type === "text/javascript";
      super(isCode ? ["delete WebAssembly.Suspending; delete WebAssembly.promising;", ...parts] : parts, options);
    }
  };
}

for (const [where, canPause] of [
  ["where it can pause", true],
  ["where it cannot pause", false],
]) {
  test(`a search that is no longer wanted ends with its worker ${where} @file`, async ({ page, player }) => {
    if (!canPause) await page.addInitScript(forbidPauses);
    await player.open(LONG_SEARCH);
    await expect.poll(() => page.workers().length).toBe(2);
    expect(await page.workers()[0].evaluate(() => "Suspending" in WebAssembly)).toBe(canPause);
    const closed = page.workers()[1].waitForEvent("close");
    await page.locator("#level").selectOption("human");
    await closed;
    await page.locator("#level").selectOption("casual");
    await expect(player.status).toHaveText("Your move");
  });
}

test("a search lets its worker's event loop turn, and goes on afterwards @file", async ({ page, player }) => {
  await player.open(LONG_SEARCH);
  await expect.poll(() => page.workers().length).toBe(2);
  const worker = page.workers()[1];
  await expect.poll(() => worker.evaluate(() => "host" in self)).toBe(true);
  // Without pauses, the first count is heard of only after the search, and no second one comes.
  const secondCount = await worker.evaluate(async () => {
    const count = () => new Promise((resolve) => (self.host.searched = resolve));
    await count();
    await new Promise((resolve) => setTimeout(resolve));
    return count();
  });
  expect(secondCount).toBeGreaterThan(0);
});

for (const [how, kill] of [
  [
    "with an error",
    () => {
      self.host.reply = () => {
        throw new Error("out of memory");
      };
    },
  ],
  ["in silence", () => self.close()],
]) {
  test(`a worker that dies ${how} is replaced, and the game goes on @file`, async ({ page, player }) => {
    await player.open("level=rating&first=human");
    await player.play("a3");
    for (const worker of page.workers()) await worker.evaluate(kill);
    await player.play("b3");
    await player.expectMarks("XXO.O....");
    await expect(player.alert).toBeHidden();
  });
}

test("a browser that is too old gets a plain message @file", async ({ page, player }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(player.address);
  await expect(page.getByText("This browser is too old")).toBeVisible();
  await expect(page.locator("main")).toBeHidden();
});

test("the folder works under any path, behind a redirect and offline, and a new version keeps the games @file", async ({
  page,
  player,
}) => {
  const TYPES = { html: "text/html", js: "text/javascript", png: "image/png", webmanifest: "application/json" };
  let version = "first";
  const host = createServer(async (request, response) => {
    // As some hosts do.
    if (/\/(\?|$)/.test(request.url)) {
      return response.writeHead(302, { Location: request.url.replace(/\/(\?|$)/, "/index.html$1") }).end();
    }
    const name = /^\/school\/7b\/([\w.-]*)(\?|$)/.exec(request.url)?.[1] || "index.html";
    const content = await readFile(`dist/${name}`);
    response.writeHead(200, { "Content-Type": TYPES[name.split(".").pop()], "Cache-Control": "max-age=600" });
    response.end(name === "index.html" ? String(content).replace("<body", `<body data-version="${version}"`) : content);
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  player.address = `http://127.0.0.1:${host.address().port}/school/7b/`;
  await player.open("level=rating&first=human");
  await player.play("a3");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);

  version = "second";
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-version", "second");
  host.closeAllConnections();
  host.close();
  await player.open("game=treblecross&first=human");
  await expect(page.locator("body")).toHaveAttribute("data-version", "second");
  await player.reopen("Tic-tac-toe · 2 moves");
  await player.play("b3");
  await player.expectMarks("XXO.O....");
});
