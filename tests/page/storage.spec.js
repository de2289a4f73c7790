// What earlier releases stored, backups, and a browser that keeps nothing.

import { readFile } from "node:fs/promises";
import { expect, test } from "./support.js";

async function withOldStorage(player, ...names) {
  await player.open("first=human");
  for (const name of names) {
    const stored = JSON.parse(await readFile(`tests/data/browser-version-${name}.json`, "utf8"));
    await player.page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  }
  await player.open("first=human&level=best&lang=en");
}

test("what each release stored in the browser still opens", async ({ page, player }) => {
  await withOldStorage(player, "1", "2");
  await expect(page.locator("#score")).toHaveText("Won 0 · drawn 3 · lost 2");
  await player.reopen("Tic-tac-toe · 7 moves · You lost");
  await expect(page.locator("#moves .proven")).toHaveText(["4. a1??"]);
  await player.goTo("analysis");
  await page.locator("#tree .variation button").last().click();
  await player.expectMarks("XO..O..XX");
  await player.goTo("games");
  await page.getByText("Delete", { exact: true }).click();
  await expect.poll(() => player.kept()).toEqual([]);
  await player.open("mode=games");
  await expect(page.getByText("No game yet")).toBeVisible();
});

test("version 2's studies, records, settings and puzzle results come over whole", async ({ page, player }) => {
  await withOldStorage(player, "2-whole");
  await page.locator("#level").selectOption("rating");
  await expect(page.locator("#score")).toHaveText("Won 0 · drawn 0 · lost 1");
  await player.goTo("puzzles");
  await expect(page.locator("#practice-score")).toContainText("0 of 1");
  await player.reopen("Treblecross, 9 cells");
  await expect(page.locator("#tree")).toHaveText("Start1. 42. 02. 8the mirror image");
  await player.reopen("Renju");
  await expect(page.locator("#players")).toHaveText("X: Žofie · O: Иван");
  await player.goTo("analysis");
  await page.locator("#tree button").nth(1).click();
  await expect(player.cell("g9").locator(".library")).toHaveText("A");
  const sgf = await player.downloadAs(".sgf");
  for (const part of ["DT[2024-05-01]", "LB[gg:A]C[centre]", "(;W[ig])"]) expect(sgf).toContain(part);
  await player.reopen("You lost");
  expect((await player.stored()).preferences).toMatchObject({ language: "cs", starter: "human" });
});

test("one file backs up and restores everything, and a damaged one changes nothing", async ({
  page,
  browser,
  player,
}) => {
  await withOldStorage(player, "1", "2-whole");
  await player.goTo("games");
  await expect
    .poll(async () => (await player.kept()).map((entry) => Boolean(entry.isUnjudged)))
    .toEqual([false, false, false]);
  const { bytes } = await player.download(page.getByText("Back up everything"));
  const other = await player.another(await browser.newContext());
  await other.open("first=human&lang=en");
  for (const damaged of [bytes.subarray(0, 900), String(bytes).replace('"nodes":[[0', '"nodes":[[7')]) {
    await other.openFile(damaged);
    await expect(other.alert).toContainText("damaged");
    await other.press("Close");
  }
  expect(await other.stored()).toEqual({});
  for (const form of [bytes, Buffer.from(`\ufeff${bytes}\r\n`, "utf16le")]) {
    await other.openFile(form);
    await expect(other.alert).toContainText("in it: 3");
    await expect.poll(() => other.stored()).toEqual(JSON.parse(JSON.stringify(await player.stored())));
    await other.press("Close");
  }
});

test("a backup of version 3 opens", async ({ page, player }) => {
  await player.open("mode=games");
  await player.openFile(await readFile("tests/data/backup-version-3.json"));
  await expect(page.locator("#games .open")).toHaveText([/Renju/, /Treblecross/, /You lost/]);
});

test("a browser that keeps nothing says so, and still plays", async ({ page, player }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await player.open("level=rating&first=human");
  await player.play("a3");
  await expect(page.getByText("storage is full or switched off")).toBeVisible();
  await player.reopen("2 moves");
  await player.expectMarks("X...O....");
});

test("a page that is left before its last edits are saved loses none of them", async ({ page, player }) => {
  await player.open("opponent=human");
  await player.play("a3");
  await expect.poll(() => player.kept()).toHaveLength(1);
  await page.evaluate(() => (IDBDatabase.prototype.transaction = () => ({ objectStore: () => ({ get: () => ({}) }) })));
  await player.play("b2", "c1");
  await page.locator("#language").selectOption("cs");
  await player.open("mode=games");
  await expect(page.locator("#games .open")).toContainText("3 tahy");
});

test("an old game that was won, and then taken back, comes over as won", async ({ page, player }) => {
  const lines = [
    ["a1", "b2"],
    ["a1", "a2", "b1", "b2", "c1"],
    ["a1", "a2", "b1", "b2", "c3"],
  ];
  const summary = { changed: 1, isOver: false, winner: null };
  const old = { id: "x", origin: "played", game: "tictactoe", opponent: "computer", level: "random", first: "human" };
  await player.open("first=human");
  const text = JSON.stringify({ ...old, lines, line: 2, moves: lines[2], summary });
  await page.evaluate((text) => (localStorage["game x"] = text), text);
  await player.open("mode=games&lang=en");
  await expect(page.locator("#games")).toContainText("5 moves · You won");
});

test("a backup's comment is kept beside another on the same move", async ({ page, player }) => {
  await player.open("mode=games&lang=en");
  for (const comment of ["", "first thought", "second thought", "first thought"]) {
    const tree = { nodes: [[0, "b2"]], remarks: { 1: { comment, labels: [], properties: [] } } };
    const study = { kind: "study", id: "x", game: "tictactoe", date: 1, name: comment, tree };
    await player.openFile(JSON.stringify({ "piskvorky-backup": 3, kept: { "entry x": study } }));
    await expect(player.alert).toContainText("in it: 1");
    await player.press("Close");
  }
  await expect(page.locator("#games")).toContainText("first thought");
  await expect.poll(async () => (await player.kept())[0].tree.remarks[1].comment).toBe("first thought\nsecond thought");
});
