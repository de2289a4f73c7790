// On a phone, what an action produces is in view afterwards.

import { expect, test } from "./support.js";

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

const WHOLE = { ratio: 0.95 };

test("an import's error, and a review's findings and comment", async ({ page, player }) => {
  await player.open("first=human");
  await player.paste("h8 h8 i9");
  await expect(player.alert).toBeInViewport(WHOLE);
  await player.paste("h8 h9 i8 i9 j8 a1 k8 l8 g8");
  await expect(page.locator("#board")).toBeInViewport(WHOLE);
  await player.press("Review the game");
  await expect(player.status).toContainText("Before move");
  for (const part of ["#comment", "#board"]) await expect(page.locator(part)).toBeInViewport(WHOLE);
});

test("the hinted cell and the result on a long row", async ({ page, player }) => {
  await player.open("game=treblecross:200&moves=100,101");
  const cell = await player.hint();
  await expect(player.cell(cell)).toBeInViewport(WHOLE);
  await player.cell(cell).tap();
  await expect(player.status).toHaveText("You won");
  await expect(player.status).toBeInViewport(WHOLE);
  const colour = () => player.status.evaluate((status) => getComputedStyle(status).color);
  const won = await colour();
  await player.open("game=treblecross:9&first=computer&moves=0,1,2");
  expect(await colour()).not.toBe(won);
  await page.setViewportSize({ width: 640, height: 360 });
  await player.open("game=gomoku&first=human");
  await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
});

test("the trap's warning, with buttons of 44 px and panels that stay put", async ({ page, player }) => {
  await player.open("level=rating&moves=a3,b2,c1&aids=ratings,values");
  await expect(page.locator("#opening.warning")).toBeInViewport(WHOLE);
  const heights = await page.locator("button:visible").evaluateAll((all) => all.map((button) => button.offsetHeight));
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
  const place = () => page.locator("#level").evaluate((level) => level.getBoundingClientRect().top + scrollY);
  const before = await place();
  await player.cell("b3").click();
  await expect(player.status).toHaveText("The computer is thinking…");
  expect(await place()).toBeCloseTo(before, 0);
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test(`at ${width}×${height}, in Russian, the task and the board are whole in view, under one row @server`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width, height });
    const queries = [
      "first=computer",
      "game=treblecross&first=human",
      "game=gomoku&opening=swap2&first=human",
      "game=gomoku&moves=swap2,h8,a1,i8&first=computer",
      "game=renju&mode=puzzles&win-in=2&seed=7",
      "mode=analysis&moves=a1,a2,b1,b2,c1",
    ];
    for (const query of queries) {
      await player.open(`${query}&lang=ru`);
      await expect(player.status).toHaveAttribute("data-phase", /turn|over/);
      for (const part of ["header", "#headline", "#board"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      const isCut = (part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 1;
      for (const part of ["header", "#status", "#opening"])
        expect(await page.locator(part).evaluate(isCut), `${query} ${part}`).toBe(false);
    }
  });
}
