// The analysis board: set-ups, variations, the engine's lines, SGF and pictures.

import { expect, test } from "./support.js";

test("a position is set up by its address or by hand, and played from", async ({ page, player }) => {
  await player.open("position=X../.O./..X&moves=b3&opponent=human");
  await player.expectMarks("XO..O...X");
  await player.open("position=XXX/.../...");
  await expect(player.alert).toContainText("the counts are impossible");
  await player.open("game=treblecross&position=..X....X.&mode=analysis");
  await player.expectMarks("..X....X.");

  await player.open("mode=analysis&moves=b2");
  await player.press("Set up a position");
  await page.locator("[data-tool=O]").click();
  await player.cell("b2").click();
  for (const cell of ["b2", "a1", "b1", "c1"]) await player.cell(cell).click();
  await player.expectMarks("......OOO");
  await player.press("Play from here");
  await expect(player.alert).toContainText("play went on after a win");
  await player.press("Eraser");
  await player.cell("c1").click();
  await expect(player.alert).toBeHidden();
  await player.press("Play from here");
  await player.play("c1");
  await expect(player.status).toHaveText("You won");
});

test("a study's variations are made, walked by arrow keys, commented, promoted and deleted", async ({
  page,
  player,
}) => {
  await player.open("mode=analysis");
  await player.play("a3", "b2", "c1");
  await player.press("Undo");
  await player.press("Undo");
  await player.expectMarks("X........");
  await player.play("a2");
  await expect(page.locator("#tree .variation")).toHaveText("2. a2");
  await page.getByLabel("Comment on this position").fill("<i>weak");
  await expect(page.locator("#opening")).toHaveText("<i>weak");
  await page.locator("#tree [aria-current]").focus();
  for (const [key, marks] of [
    ["ArrowUp", "X...O...."],
    ["ArrowRight", "X...O...X"],
    ["ArrowLeft", "X...O...."],
    ["ArrowDown", "X..O....."],
  ]) {
    await page.keyboard.press(key);
    await player.expectMarks(marks);
  }
  await player.press("Make it the main line");
  await expect(page.locator("#tree .variation")).toHaveText("2. b23. c1");
  await page.locator("#tree .variation button").first().click();
  await player.expectMarks("X...O....");
  await page.locator("#prune").dblclick();
  await player.expectMarks("X........");
  await player.press("Undo the deletion");
  await expect(page.locator("#tree .variation")).toHaveText("2. b23. c1");
  await player.expectMarks("X...O....");
  await player.press("Delete from here");
  await expect.poll(async () => (await player.kept())[0].tree.nodes.length).toBe(2);
  await page.reload();
  await expect(page.locator("#tree")).toHaveText("Start1. a32. a2<i>weak");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByLabel("Comment on this position")).toHaveValue("<i>weak");
});

test("a study of a school game is named, never played by the computer, and opens whole elsewhere", async ({
  page,
  browser,
  player,
}) => {
  await player.open("game=treblecross:9&mode=analysis");
  await player.play("4", "0");
  await player.press("Undo");
  await player.play("8");
  await page.getByLabel("Comment on this position").fill("Two lines,\nthe same as 0");
  await page.getByLabel("The study's name").fill("Střed / devíti");
  await player.goTo("games");
  await page.getByLabel("Search", { exact: true }).fill("stred");
  const { name, bytes } = await player.download(page.locator("#games").getByText("Download"));
  expect(name).toMatch(/^\d{4}-\d\d-\d\d Střed devíti\.txt$/);
  await player.reopen("Střed");
  await player.play("4");
  await expect(player.status).toHaveText("Player 2 to move");

  const other = await player.another(await browser.newContext());
  await other.open("lang=en");
  await other.openFile(bytes);
  await expect(other.page.getByLabel("The study's name")).toHaveValue("Střed / devíti");
  await expect(other.page.locator("#tree")).toHaveText("Start1. 42. 02. 8Two lines, the same as 0");
});

test("a set-up outlasts a change of rule and a reload", async ({ page, player }) => {
  await player.open("game=gomoku&mode=analysis");
  await player.press("Set up a position");
  for (const cell of ["h8", "h9", "i8"]) await player.cell(cell).click();
  await page.getByLabel("Rule", { exact: true }).selectOption("renju");
  await expect(page).toHaveURL(/game=renju/);
  await page.reload();
  await player.press("Analyse it");
  await expect(player.status).toHaveText("O to move");
  expect((await player.marks()).replaceAll(".", "")).toBe("OXX");
});

test("a library of 30,000 moves opens as a study, with its labels, and is kept", async ({ page, player }) => {
  const points = [..."abcdefghijklmno"].flatMap((column) => [..."abcdefghijklmno"].map((row) => column + row));
  const replies = points.filter((point) => point !== "hh").slice(0, 200);
  const branch = (reply) =>
    replies
      .filter((point) => point !== reply)
      .slice(0, 149)
      .map((point) => `(;B[${point}])`);
  await player.open("first=human");
  await player.openFile(
    `(;GM[4];B[hh]LB[aa:a1]${replies.map((reply) => `(;W[${reply}]${branch(reply).join("")})`).join("")})`,
    "Openings.sgf",
  );
  await player.play("h8");
  await expect(player.cell("a15").locator(".library")).toHaveText("a1");
  await expect(page.locator("#board .next")).toHaveCount(200);
  await expect
    .poll(async () => (await player.kept()).map(({ name, tree }) => [name, tree.nodes.length]))
    .toEqual([["Openings", 30_001]]);
});

test("the bar, the marks on the board and the percentages all speak for X", async ({ page, player }) => {
  await player.open("mode=analysis&moves=a3,a2,b2");
  await expect(page.locator("#bar")).toHaveAccessibleName(/^X wins in/);
  await expect(page.locator("#bar-share")).toHaveAttribute("style", "width: 100%;");
  await expect(player.cell("c1").locator(".best-0")).toHaveText("A");
  await player.open("game=gomoku&mode=analysis&moves=h8");
  await expect(page.locator("#lines b").first()).toHaveText(/^about [5-9]\d% for X/);
});

test("the engine thinks until it is stopped, and its lines can be seen and played into", async ({ page, player }) => {
  await player.open("game=gomoku&mode=analysis&moves=h8,i9");
  await expect(page.locator("#depth")).toHaveText(/Depth ([5-9]|\d\d)/);
  await player.press("Stop");
  const line = page.locator("#lines button").first();
  await expect(line).toContainText(/about \d+% for X/);
  await expect(page.getByText("estimate")).toHaveCount(1);
  const third = line.locator("span").nth(2);
  const cell = (await third.textContent()).trim();
  await third.hover();
  await expect(player.cell(cell).locator(".stone")).toHaveText("3");
  await third.click();
  await expect(player.cell(cell)).toHaveAttribute("data-mark", "X");
  await expect(page).toHaveURL(/moves=h8,i9,\w+,\w+,\w+$/);
});

test("an SGF comes back with all that it had, and with the review's remarks and lines", async ({ page, player }) => {
  await player.open("first=human");
  // O stands well until it ignores the four. That has one block, so two reviews name the same better move.
  await player.paste("(;PB[Anna]C[club night];B[aa];W[hh];B[ba];W[ig];B[ca];W[oa](;B[da];W[ao];B[ea])(;B[ab]C[odd]))");
  await player.press("Review the game");
  await expect(player.status).toContainText("Before move");
  const sgf = await player.downloadAs(".sgf");
  for (const part of ["PB[Anna]", "C[club night]", "(;B[ab]C[odd])"]) expect(sgf).toContain(part);
  expect(sgf).toMatch(/\(;W\[ao\]C\[[^\]]*istake[^]*\n\(;W\[ea\]/);
  await player.paste(sgf);
  await expect(page.locator("#moves")).toBeHidden();
  await player.press("Review the game");
  await expect(player.status).toContainText("Before move");
  expect((await player.downloadAs(".sgf")).match(/;W\[ao\]C\[[^\]]*/)[0].match(/istake/g)).toHaveLength(1);
  const picture = (await player.download(page.getByRole("button", { name: "Save a picture" }))).bytes;
  expect([String(picture.subarray(1, 4)), picture.readUInt32BE(16)]).toEqual(["PNG", 1400]);
});

test("renju has stones, labels leave each other in sight, and a review fits a laptop", async ({ page, player }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await player.open("game=renju&first=human");
  await expect(page.locator(".stones [data-star]")).toHaveCount(5);
  await page.getByLabel("Stones").uncheck();
  await expect(page.locator(".stones")).toHaveCount(0);
  await player.open("moves=a3,a2&aids=values,why,numbers");
  await expect(page.locator("button:has(.stone)").first().locator(".win")).toBeVisible();
  await expect(player.cell("a3").locator(".mark")).toHaveCSS("opacity", "1");
  await player.paste("(;PB[Anna];B[hh];W[hg];B[ih];W[ig];B[jh];W[ao];B[kh];W[lh];B[gh])");
  await player.press("Review the game");
  await expect(player.status).toContainText("Before move");
  for (const part of ["#board", "#moves"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("the analysis board, a set-up and a puzzle work by keyboard alone", async ({ page, player }) => {
  const use = async (selector, ...keys) => {
    await expect(page.locator(selector).first()).toBeVisible();
    while (!(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)))
      await page.keyboard.press("Tab");
    for (const key of keys) await page.keyboard.press(key);
  };
  await player.open("first=human");
  await use("[data-mode=analysis]", "Enter");
  await use("#set-up", "Enter");
  await use("[data-tool=X]", "Enter");
  await use("[data-cell]", "Enter", "ArrowUp", "Enter");
  await use("#editor-mover", "ArrowDown");
  await use("#editor-analyse", "Enter");
  await expect(player.status).toHaveText("O to move");
  await use("#lines button:not(.absent)");
  await expect(player.cell("b1").locator(".stone")).toHaveText("1");
  await page.keyboard.press("Enter");
  await player.expectMarks(".X..X..O.");

  await player.open("mode=puzzles&puzzle=a3,a2,b2,c1");
  await expect(player.status).toContainText("wins in 2 moves");
  await use("[data-cell]", "ArrowDown", "Enter");
  await use("#practice-again", "Enter", "ArrowUp", "ArrowUp", "Enter");
  await expect(player.status).toContainText("wins in 1 move");
});
