// No game is lost, and the page remembers what each one is.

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
  await expect(page).toHaveURL(/game=gomoku:15.*moves=h8,i9,j8/);
  await page.getByLabel("Rule", { exact: true }).selectOption("exact");
  await expect(page).toHaveURL(/game=gomoku-exact:15(?!.*moves)/);
  await expect(page.getByText("The game that you left is in")).toBeVisible();

  await player.reopen("Tic-tac-toe · 2 moves · Unfinished");
  await player.expectMarks("X...O....");
  await player.goTo("games");
  const rows = page.locator("#games li");
  await expect(rows).toHaveText([/Gomoku 15×15 · 3 moves/, /Played here · opponent: Rating/]);
  const { name, bytes } = await player.download(rows.last().getByText("Download"));
  expect(name).toMatch(/ Tic-tac-toe opponent Rating\.txt$/);
  expect(String(bytes)).toContain("level: rating\nfirst: human\nmoves: a3 b2\n");
  await rows.first().getByText("Delete").dblclick();
  await expect(rows).toHaveText([/Deleted/, /Played here/]);
  await expect.poll(() => player.kept()).toHaveLength(1);
  await player.press("Undo the deletion");
  await expect.poll(() => player.kept()).toHaveLength(2);
  await page.locator("#language").selectOption("ru");
  await expect(rows.first()).toContainText("3 хода");
});

test("nothing that is done afterwards, in any tab, changes a game that is over", async ({ page, player }) => {
  await player.open("level=rating&first=human");
  const last = await allButWin(player);
  const second = await player.another();
  await second.open("");
  await second.reopen("Unfinished");
  await player.play(last);
  await expect.poll(async () => (await player.kept())[0].result?.winner).toBe("first");
  const facts = async () =>
    (await player.kept()).map(({ played, result, level, date }) => ({ played, result, level, date }));
  const before = await facts();
  await page.locator("#level").selectOption("best");
  await player.press("Review the game");
  await player.press("Last position");
  for (const tab of [player, second]) {
    await tab.press("Undo");
    await expect(tab.status).toHaveText("Your move");
    await tab.play(await tab.page.locator('[data-mark=""]').last().getAttribute("data-cell"));
  }
  expect(await second.downloadAs(".txt")).toContain(
    `level: rating\nfirst: human\nmoves: ${before[0].played.join(" ")}\n`,
  );
  await second.reopen("7 moves · You won");
  await expect(second.page.locator("#moves li")).toHaveCount(7);
  expect(await facts()).toEqual(before);
});

test("a second tab brings back no deleted variation and no old comment", async ({ page, player }) => {
  await player.open("mode=analysis");
  await player.play("a3", "b2");
  await page.getByLabel("Comment on this position").fill("old");
  await player.press("Undo");
  await player.play("c1");
  const second = await player.another();
  await second.open("");
  await second.reopen("3 moves");
  await second.play("a3", "c1");
  await player.press("Delete from here");
  await player.press("Redo");
  await page.getByLabel("Comment on this position").fill("new");
  await second.expectMarks("X........");
  await second.play("b3");
  for (const tab of [player, second]) await expect(tab.page.locator("#tree")).toHaveText("Start1. a32. b2new2. b3");
});

test("the level that is chosen before one's first move is the one that is scored", async ({ page, player }) => {
  await player.open("level=best&first=computer");
  await expect(player.status).toHaveText("Your move");
  await page.locator("#level").selectOption("sensible");
  await player.playOut(() => player.hint());
  await expect(score(page)).toContainText("1");
  await page.locator("#level").selectOption("best");
  await expect(score(page)).toHaveText("Won 0 · drawn 0 · lost 0");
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
  const save = await player.downloadAs(".txt");
  await player.paste("h8 h9 i8 i9 j8 a1 k8 l8 g8");
  await expect(player.status).toHaveText("X wins");
  await page.reload();
  await expect(player.status).toHaveText("X wins");
  await player.openFile(save);
  await expect(player.status).toHaveText("O to move");
});

test("a review stays through a change of language, and its link shows the same position", async ({
  page,
  browser,
  player,
}) => {
  await player.open(LOST);
  await player.press("Review the game");
  await expect(player.status).toHaveText("Before move 4");
  await page.locator("#language").selectOption("cs");
  await expect(page.locator("#comment")).toContainText("remíz");
  await page.locator("#forced-win").click();
  await player.expectMarks("X...O.O.X");
  const other = await player.another(await browser.newContext());
  await other.page.goto(page.url());
  await other.expectMarks("X...O.O.X");
  await expect(other.status).toHaveText("Vynucená výhra: 1 z 4");
});

test("language and opponent are remembered", async ({ page, player }) => {
  await player.open("");
  await page.locator("#level").selectOption("sensible");
  await page.locator("#language").selectOption("ru");
  await player.open("first=human");
  await expect(player.status).toHaveText("Ваш ход");
  await expect(page.locator("#level")).toHaveValue("sensible");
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
