import { expect, test } from "./support.js";

test("it opens on tic-tac-toe, and says whom the coin chose", async ({ page, player }) => {
  await player.open("");
  await expect(page.locator("[data-cell]")).toHaveCount(9);
  const starters = new Set();
  while (starters.size < 2) {
    await player.press("New game");
    await expect(player.status).not.toHaveAttribute("data-phase", "waiting");
    starters.add(await page.locator("#opening").textContent());
  }
  expect([...starters].sort()).toEqual([
    "The coin says the computer starts. You play O.",
    "The coin says you start. You play X.",
  ]);
});

test("tic-tac-toe is won by the trap, lost and drawn, in Russian, and scored", async ({ page, player }) => {
  await player.open("lang=ru&level=rating&first=human");
  await player.play("a3", "c1");
  await player.play((await player.cell("a1").getAttribute("data-mark")) ? "c3" : "a1");
  const marks = await player.marks();
  await player.play(marks[2] === "X" ? (marks[1] === "." ? "b3" : "c2") : marks[3] === "." ? "a2" : "b1");
  await expect(player.status).toHaveText("Вы выиграли");
  await expect(page.locator(".strike")).toHaveCount(1);
  await expect(page.locator('[data-cell][aria-disabled="false"]')).toHaveCount(0);
  await page.reload();
  await expect(page.locator("#score")).toHaveText("Побед: 1 · ничьих: 0 · поражений: 0");

  await player.open("lang=ru&level=best&first=human");
  await player.playOut();
  await expect(player.status).toHaveText("Вы проиграли");
  await player.open("first=computer");
  await player.playOut(() => player.hint());
  await page.getByLabel("Language").selectOption("ru");
  await expect(player.status).toHaveText("Ничья");
  await expect(page.locator("#score")).toHaveText("Побед: 0 · ничьих: 1 · поражений: 1");
});

for (const [game, result, withHints] of [
  ["treblecross:15", "You won", true],
  ["treblecross:12", "You lost", false],
  ["mnk:4,3,3", "You won", true],
  ["mnk:5,5,4", "You lost", false],
  ["mnk:4,2,4", "Draw", true],
  ["gomoku&level=random&time=50", "You won", true],
  ["gomoku-exact", "You lost", false],
  ["gomoku:5", "Draw", true],
]) {
  test(`a whole game of ${game}: ${result}`, async ({ player }) => {
    await player.open(`game=${game}&first=human`);
    await player.playOut(withHints ? () => player.hint() : undefined);
    await expect(player.status).toHaveText(result);
  });
}

test("two people take turns", async ({ page, player }) => {
  await player.open("first=human");
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("human");
  await player.play("a1", "a2", "b1", "b2");
  await expect(player.status).toHaveText("X to move");
  await player.play("c1");
  await expect(player.status).toHaveText("X wins");
});

test("undo, redo and reload keep the game", async ({ page, player }) => {
  await player.open("level=rating&first=human");
  await player.play("a3");
  await expect(page).toHaveURL(/moves=a3,b2$/);
  await player.press("Undo");
  await player.expectMarks(".........");
  await player.press("Redo");
  await player.expectMarks("X...O....");
  await page.reload();
  await player.expectMarks("X...O....");
  await expect(player.status).toHaveText("Your move");
});

test("other games are a click away, and a size past a limit changes nothing", async ({ page, player }) => {
  await player.open("starter=human");
  await player.press("Treblecross");
  await expect(page.locator("[data-cell]")).toHaveCount(26);
  for (const cells of ["1000", "1001"]) {
    await page.getByLabel("Cells").fill(cells);
    await page.keyboard.press("Enter");
    await expect(page.locator("[data-cell]")).toHaveCount(1000);
  }
  await expect(player.alert).toContainText("at most 1000 cells");
  await player.press("Custom board");
  await expect(page.getByText("4 of their own marks")).toBeVisible();
  await player.press("Gomoku");
  await expect(page).toHaveURL(/game=gomoku:15&lang=en&level=casual/);
});

test("a whole game by keyboard, with every move announced", async ({ page, player }) => {
  await player.open("level=rating&first=human");
  while (!(await page.locator("[data-cell]:focus").count())) await page.keyboard.press("Tab");
  const steps = [
    ["ArrowUp", "ArrowLeft", "ArrowLeft", "b2"],
    ["ArrowRight", "c3"],
    ["ArrowDown", "ArrowRight", "a1"],
  ];
  for (const keys of steps) {
    const reply = keys.pop();
    for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
    await expect(page.locator("#announcer")).toHaveText(`The computer played ${reply}.`);
  }
  await expect(player.status).toHaveText("You lost");
  await expect(player.cell("b2")).toHaveAccessibleName("b2, O");
});

test("with reduced motion, nothing moves and the computer still pauses @server", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await player.open("level=rating&first=human");
  await page.clock.pauseAt(Date.now() + 60_000);
  await Promise.all([page.waitForResponse("**/api/move*"), player.cell("a3").click()]);
  await page.clock.runFor(550);
  expect([await player.marks(), await page.evaluate(() => document.getAnimations().length)]).toEqual(["X........", 0]);
  await page.clock.runFor(100);
  await player.expectMarks("X...O....");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a gomoku move needs a second tap", async ({ player }) => {
    await player.open("game=gomoku&first=human");
    await player.cell("h8").tap();
    await player.cell("g7").tap();
    expect(await player.marks()).not.toContain("X");
    await player.cell("g7").tap();
    await expect(player.cell("g7")).toHaveAttribute("data-mark", "X");
  });
});

test("the two-mark row is played with numbered cells, and wraps on a phone", async ({ page, player }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open("game=row&level=best&first=human&moves=5,0,7,1");
  const [first, last] = await Promise.all(["0", "19"].map((name) => player.cell(name).boundingBox()));
  expect(last.y).toBeGreaterThan(first.y);
  await expect(player.cell("1")).toHaveAttribute("data-mark", "O");
  await player.play("6");
  await expect(player.status).toHaveAttribute("data-phase", "over");
});

test("an answer leaves the size that is being typed alone @server", async ({ page, player }) => {
  await player.open("game=mnk:6,5,4&first=human");
  const release = await player.hold("position");
  await page.getByLabel("Columns").fill("7");
  await page.keyboard.press("Tab");
  await page.keyboard.type("1");
  release();
  await expect(page.locator("[data-cell]")).toHaveCount(35);
  await page.keyboard.type("0\n");
  await expect(page.locator("[data-cell]")).toHaveCount(70);
});

test("Treblecross is one row of large cells on a desktop", async ({ player }) => {
  await player.open("game=treblecross&first=human");
  const [first, last] = await Promise.all(["0", "25"].map((name) => player.cell(name).boundingBox()));
  expect(last.y).toBe(first.y);
  expect(first.width).toBeGreaterThan(44);
});

test("after three losses to Best, an opponent who can be beaten is offered", async ({ page, player }) => {
  await player.open("game=treblecross:6&starter=human");
  for (let losses = 0; losses < 3; losses++) {
    await expect(page.locator("#easier")).toBeHidden();
    await player.press("New game");
    await player.playOut();
  }
  await player.press("Play against “Sensible”");
  await expect(page).toHaveURL(/level=sensible(?!.*moves)/);
});
