// Every lesson, with answers that were worked out on paper.

import { expect, test } from "./support.js";

const settled = (player) => expect(player.status).toHaveAttribute("data-phase", /turn|over/);

async function choose(player, ...cells) {
  for (const cell of cells) {
    await settled(player);
    await player.cell(cell).click();
  }
  await settled(player);
}

async function answer(player, number) {
  await settled(player);
  await player.page.getByLabel("Your answer").fill(String(number));
  await player.press("Check");
}

async function next(player) {
  await expect(player.status).toHaveText("Right!");
  await player.press("Next step");
}

/** Takes the first free cell whose move the lesson accepts, until the step is done. */
async function winByTrying(player) {
  await settled(player);
  while ((await player.status.textContent()) !== "Right!") {
    const free = await player.page
      .locator('[data-mark=""]')
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
    for (const cell of free) {
      await choose(player, cell);
      if ((await player.status.textContent()) !== "Not yet") break;
      await player.press("Try again");
    }
  }
}

test("Treblecross, from a win at once to beating Best, with the progress kept", async ({ page, player }) => {
  test.slow();
  await player.open("mode=lessons");
  await choose(player, "2");
  await expect(page.locator("#lesson-remarks")).toContainText("wins");
  await player.press("Try again");
  await choose(player, "4");
  await next(player);
  await choose(player, "3", "4", "6");
  await player.press("Check");
  await expect(player.status).toHaveText("Not yet");
  await choose(player, "7");
  await player.press("Check");
  await next(player);
  await choose(player, "7");
  await winByTrying(player);
  await next(player);
  await choose(player, "0", "1", "2", "8", "9", "15", "16", "17");
  await player.press("Check");
  await expect(page.locator("#lesson-remarks")).toContainText("here 3");
  // The values of 2, 4 and 7 cells are published; 1 xor 2 is 3.
  for (const value of [1, 2, 3]) {
    await next(player);
    await answer(player, value);
  }
  await next(player);
  await answer(player, 2);
  await player.press("Show the answer");
  await expect(page.locator("#lesson-remarks")).toHaveText(/length 7 has the value 3/);
  await player.press("Next step");
  await winByTrying(player);
  await next(player);
  await winByTrying(player);
  await expect(page.locator("[data-cell]")).toHaveCount(26);
  await player.open("mode=lessons");
  await expect(page.locator("#steps .done")).toHaveCount(9);
  await expect(page).toHaveURL(/lesson=treblecross&step=8/);
});

test("the rating, and its trap", async ({ player }) => {
  await player.open("mode=lessons&lesson=rating");
  for (const number of [111, 21, 77]) {
    await answer(player, number);
    await next(player);
  }
  await choose(player, "c3");
  await next(player);
  await choose(player, "c3");
  await expect(player.status).toHaveText("Not yet");
  await player.press("Try again");
  await choose(player, "b3");
  await next(player);
  await choose(player, "a3", "c1");
  await choose(player, (await player.marks())[2] === "O" ? "a1" : "c3");
  const marks = await player.marks();
  await choose(player, marks[2] === "X" ? (marks[1] === "." ? "b3" : "c2") : marks[3] === "." ? "a2" : "b1");
  await expect(player.status).toHaveText("Right!");
});

test("minimax unfolds, backs up and cuts, and any small position opens in its tree", async ({ page, player }) => {
  await player.open("mode=lessons&lesson=minimax");
  await choose(player, "a2", "c2", "a1", "c2", "a1", "c2", "a2", "a1", "a1", "a2", "a2", "c2", "c2");
  await expect(page.locator("#game-tree button")).toHaveCount(14);
  await next(player);
  await choose(player, "c2", "a1");
  await expect(player.status).toHaveText("Not yet");
  await choose(player, "c2", "a1", "a2", "a2", "c2", "c2", "c2");
  await expect(page.locator("#lesson-remarks")).toContainText("at the top is 0");
  await next(player);
  await choose(player, "c2");
  await player.press("Check");
  await expect(page.locator("#game-tree .cut")).not.toHaveCount(0);

  await player.open("game=treblecross:5&mode=analysis&moves=0");
  await player.press("The game tree");
  await choose(player, "3");
  for (let count = 0; count < 8; count++) await player.press("Back up a value");
  await expect(page.locator("#game-tree button").first()).toHaveAccessibleName("Start, max +1");
});

test("five in a row, up to a chain of fours", async ({ page, player }) => {
  await player.open("mode=lessons&lesson=five");
  await choose(player, "j8");
  await next(player);
  await choose(player, "l8");
  await next(player);
  await choose(player, "k8");
  await choose(player, (await player.cell("g8").getAttribute("data-mark")) ? "l8" : "g8");
  await next(player);
  await choose(player, "a1");
  await player.press("Try again");
  await choose(player, "g8");
  await next(player);
  await choose(player, "i8");
  await expect(player.cell("j8")).toHaveAttribute("data-mark", "O");
  await page.getByLabel("Step 6").click();
  await choose(player, "e7");
  await expect(player.status).toHaveText("A chain of fours");
  await expect(page.locator('[data-mark="O"]')).toHaveCount(8);
});

test("the page prints six puzzles, with the key on a sheet apart", async ({ page, player }) => {
  await page.addInitScript(() => (window.print = () => (window.hasPrinted = true)));
  await player.open("game=mnk:6,5,4&mode=puzzles");
  await player.press("Print a worksheet");
  await page.waitForFunction(() => window.hasPrinted);
  await expect(page.locator("#worksheet figcaption")).toHaveText([
    ...Array(6).fill(/[XO] moves and wins in/),
    ...Array(6).fill(/Solution/),
  ]);
  expect(String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g)).toHaveLength(2);
});
