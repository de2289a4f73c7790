// No game is lost, and the page remembers what each one is.

import { readFile } from "node:fs/promises";
import { expect, test } from "./support.js";

const LOST = "first=computer&moves=a3,b2,c1,a1,c3,b3,c2";
const score = (page) => page.locator("#score");

/** Springs the trap on the rating level, but for the last move, which it returns. */
async function allButWin(player) {
  await player.play("a3", "c1");
  await player.play((await player.cell("a1").getAttribute("data-mark")) ? "c3" : "a1");
  return player.hint();
}

test("the chosen tab, the starter and a size that comes back leave the game as it is", async ({ page, player }) => {
  await player.open("level=rating&first=human");
  await player.play("a3");
  await player.press("Tic-tac-toe");
  await page.locator("#starter").selectOption("computer");
  await expect(page.getByText("from the next game on")).toBeVisible();
  await player.expectMarks("X...O....");
  await expect(page.locator("#level")).toHaveValue("rating");
  await player.open("game=treblecross:9&moves=0,4");
  for (const cells of ["2000", "9"]) {
    await page.getByLabel("Cells").fill(cells);
    await page.keyboard.press("Enter");
    await expect(player.alert).toBeVisible({ visible: cells === "2000" });
  }
  await player.expectMarks("X...X....");
});

test("a game that is left is in My games, to reopen, download and delete", async ({ page, player }) => {
  await player.open("level=rating&starter=human");
  await player.play("a3");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "h8 i9 j8");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await page.getByLabel("Rule", { exact: true }).selectOption("exact");
  await expect(page).toHaveURL(/game=gomoku-exact:15.*moves=h8,i9,j8/);
  await player.press("New game");
  await expect(page.getByText("The game that you left is in")).toBeVisible();
  await page.getByText("Open and save").click();
  await page.getByLabel("Read it as").selectOption("gomoku");
  await expect(page).not.toHaveURL(/moves/);

  await player.reopen("tictactoe · 2 moves · Unfinished");
  await player.expectMarks("X...O....");
  const first = page.locator("#games li").first();
  await expect(first).toContainText("Played here · opponent: Rating");
  await expect(page.locator("#games li")).toHaveCount(3);
  const [download] = await Promise.all([page.waitForEvent("download"), first.getByText("Download").click()]);
  expect(await readFile(await download.path(), "utf8")).toContain("level: rating\nfirst: human\nmoves: a3 b2\n");
  await first.getByText("Delete").click();
  await player.press("Really delete?");
  await expect(page.locator("#games li")).toHaveCount(2);
  await page.locator("#language").selectOption("ru");
  await expect(first).toContainText("3 хода");
});

test("a second try and a reload during one lose nothing, and the review comes back", async ({ page, player }) => {
  await player.open(LOST);
  await player.press("Review the game");
  await player.press("Try again from here");
  await player.play("c3");
  await page.reload();
  await player.press("Review the game");
  await player.press("Try again from here");
  for (const moves of [5, 7]) {
    await player.press("Back to the reviewed game");
    await expect(page.locator("#moves li")).toHaveCount(moves);
  }
  await expect(player.status).toHaveText("Before move 4");
  await expect(score(page)).toHaveText("Won 0 · drawn 0 · lost 0");
});

test("a link keeps all that is valid and names the rest", async ({ page, player }) => {
  await player.open("game=treblecross&moves=1,18,23,13.&lang=en-GB");
  await expect(player.alert).toContainText("move 4: “13.” is not the name of a cell");
  await expect(page).toHaveURL(/moves=1,18,23$/);
  await player.open("game=gomku&level=bes&moves=h8,i9&aids=numbers,luck&lang=ru-RU");
  for (const part of ["gomku", "bes", "luck"]) await expect(player.alert).toContainText(`«${part}»`);
  await expect(page).toHaveURL(/game=gomoku:15&lang=ru.*moves=h8,i9&aids=numbers$/);
});

test("a game is scored once, against the level that was beaten, and never from a link", async ({ page, player }) => {
  await player.open("level=rating&first=human");
  const last = await allButWin(player);
  await page.locator("#level").selectOption("best");
  await player.play(last);
  await expect(player.status).toHaveText("You won");
  await player.press("Undo");
  await expect(player.status).toHaveText("Your move");
  await page.reload();
  await player.play(last);
  await player.open("level=best&first=human&moves=a1,a2,b1,b2");
  await player.play("c1");
  await expect(score(page)).toHaveText("Won 0 · drawn 0 · lost 0");
  await page.locator("#level").selectOption("rating");
  await expect(score(page)).toHaveText("Won 1 · drawn 0 · lost 0");
});

test("a record keeps its players: other people's stays theirs, and two people get no computer", async ({
  page,
  player,
}) => {
  await player.open("opponent=human");
  await player.play("a1", "b2", "c3");
  await page.getByText("Open and save").click();
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Download .txt")]);
  await player.paste("h8 h9 i8 i9 j8 a1 k8 l8 g8");
  await expect(player.status).toHaveText("X wins");
  await page.reload();
  await expect(player.status).toHaveText("X wins");
  await page.evaluate(() => localStorage.clear());
  await page.locator("#file").setInputFiles(await download.path());
  await expect(player.status).toHaveText("O to move");
});

test("a review stays through a change of language, and its link shows the same position", async ({ page, player }) => {
  await player.open(LOST);
  await player.press("Review the game");
  await expect(player.status).toHaveText("Before move 4");
  await page.locator("#language").selectOption("cs");
  await expect(page.locator("#comment")).toContainText("remíz");
  await page.locator("#forced-win").click();
  await player.expectMarks("X...O.O.X");
  const link = page.url();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await player.expectMarks("X...O.O.X");
  await expect(player.status).toHaveText("Vynucená výhra: 1 z 4");
});

test("language and opponent are remembered", async ({ page, player }) => {
  await player.open("");
  await page.locator("#level").selectOption("sensible");
  await page.locator("#language").selectOption("ru");
  await player.open("first=human");
  await expect(player.status).toHaveText("Ваш ход");
  await expect(page.locator("#level")).toHaveValue("sensible");
});

test("what each release stored in the browser still opens", async ({ page, player }) => {
  await player.open("first=human");
  for (const version of [1, 2]) {
    const stored = JSON.parse(await readFile(`tests/data/browser-version-${version}.json`, "utf8"));
    await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  }
  await player.open("first=human&level=best");
  await expect(score(page)).toHaveText("Won 0 · drawn 3 · lost 2");
  await player.reopen("tictactoe · 7 moves · You lost");
  await expect(page.locator("#moves .proven")).toHaveText(["4. a1??"]);
  await player.reopen("Line of 5 moves");
  await player.expectMarks("XO..O..XX");
});

test("after a loss, Why shows where the game turned, or advises changing who starts", async ({ page, player }) => {
  await player.open(LOST);
  await player.press("Why");
  await expect(player.status).toHaveText("Before move 4");
  await expect(page.getByText("a1 allows a fork at c3")).toBeVisible();
  await player.open("game=treblecross:6&first=human&moves=0,3,1,2&aids=why");
  await expect(page.locator("#findings")).toContainText("change “Who starts”");
});

test("hint, best moves and why agree where a block is forced", async ({ page, player }) => {
  await player.open("game=gomoku&moves=h8,g8,i8,a1,j8,a3,k8&aids=values,why&time=200");
  expect(await player.hint()).toBe("l8");
  await expect(page.locator("#lesson li")).toHaveCount(1);
  const lesson = await page.locator("#lesson").textContent();
  expect(lesson.includes("lost whatever")).toBe(lesson.includes("to move: loss"));
});
