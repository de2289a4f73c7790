// Puzzles in the page.

import { execFileSync } from "node:child_process";
import { PROGRAM, expect, test } from "./support.js";

const results = async (player, game) => (await player.stored())[`puzzles ${game}`];

test("a seed gives the terminal's puzzle, and solving it raises the difficulty", async ({ page, player }) => {
  const puzzle = JSON.parse(execFileSync(PROGRAM, "puzzle renju --win-in 4 --seed 7 --json".split(" ")));
  await player.open("game=renju&mode=puzzles&win-in=4&seed=7");
  await player.expectMarks(puzzle.position.replaceAll("/", ""));
  await page.reload();
  for (const [index, cell] of puzzle.line.entries()) {
    if (index % 2 === 1) continue;
    await expect(player.status).toContainText(`wins in ${4 - index / 2} move`);
    await player.cell(cell).click();
  }
  await expect(player.status).toHaveText("Solved!");
  await expect(page.locator("#practice-score")).toContainText("1 of 1");
  await expect(page.locator("#practice-level")).toHaveText("Your level: 3 of 6");
  await expect(page.locator("#practice-recent")).toHaveText("✓");
  await player.press("Next puzzle");
  await expect(player.status).toContainText("wins in 3 moves");
  expect(await player.kept()).toEqual([]);
});

test("a slower win is no failure, a wrong move is refuted, and hints end at the cell", async ({ page, player }) => {
  await player.open("game=mnk:4,4,3&mode=puzzles&puzzle=b2,a1");
  await expect(player.status).toHaveText("X moves and wins in 2 moves");
  await player.cell("c3").click();
  await expect(player.status).toHaveText("A slower win");
  expect((await results(player, "mnk:4,4,3")).tried).toBe(0);

  await player.open("mode=puzzles&puzzle=a3,a2,b2,c1");
  await player.cell("a1").click();
  await expect(page.locator("#practice-text")).toContainText("a1 does not win in 2 moves: the reply c3 refutes it.");
  await player.expectMarks("X.OOX.X.O");
  await player.press("Try another move");
  await player.expectMarks("X..OX...O");
  for (const hint of [/fork/, /among the cells a3–c3/, /Hint: [bc]3/]) {
    await page.locator("#practice-hint").click();
    await expect(page.locator("#practice-text p").last()).toHaveText(hint);
  }
  await page.locator("#language").selectOption("cs");
  await expect(page.locator("#practice-text")).toContainText("vidličce");
  expect(await results(player, "tictactoe")).toMatchObject({ difficulty: 2, solved: 0, tried: 1 });
  await player.open("mode=puzzles&puzzle=b2&lang=en");
  await expect(player.alert).toContainText("no win is proven in this position");
});

test("a win that a review found missed comes back as a puzzle", async ({ page, player }) => {
  await player.open("first=human&moves=a3,a2,b2,c1,a1,c3");
  await player.press("Review the game");
  await expect(player.status).toContainText("Before move");
  await player.press("Puzzles");
  await expect(page.locator("#practice-text")).toContainText("You missed this win");
  await player.expectMarks("X..OX...O");
  await player.press("Treblecross");
  await expect(player.status).toHaveText("Move and win in 2 moves");
});

test("a solution that was shown does not count after a reload, nor by its link", async ({ page, player }) => {
  await player.open("mode=puzzles&puzzle=a1,a2,b1,b2");
  await expect(player.status).toContainText("wins in 1");
  await player.press("Show the solution");
  for (const again of [() => page.reload(), () => player.open("mode=puzzles&puzzle=a1,a2,b1,b2")]) {
    await again();
    await player.cell("c1").click();
    await expect(player.status).toHaveText("Solved!");
    await expect(page.locator("#practice-score")).toContainText("0 of 1");
  }
});

test("a puzzle is shared as a text that holds no path, and opens in another copy", async ({
  page,
  browser,
  player,
}) => {
  await player.open("mode=puzzles&puzzle=a3,a2,b2,c1");
  await expect(player.status).toContainText("wins in 2");
  await player.press("Share");
  const text = await page.locator("#shared").inputValue();
  expect(text).toBe("piskvorky.html?game=tictactoe&lang=en&mode=puzzles&puzzle=a3,a2,b2,c1");
  const other = await player.another(await browser.newContext());
  await other.open("game=gomoku&lang=en");
  await other.paste(text);
  await expect(other.status).toContainText("wins in 2");
  await other.expectMarks("X..OX...O");
});
