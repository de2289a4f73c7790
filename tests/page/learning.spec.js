import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support.js";

const LOST_GOMOKU = "h8,h9,i8,i9,j8,a1,k8,l8,g8";

test("values, ratings and why show where the classroom method fails", async ({ page, player }) => {
  await player.open("moves=a3,b2,c1");
  await expect(page.locator(".label")).toHaveCount(0);
  for (const aid of ["Values", "Ratings", "Why"]) await player.press(aid);
  await expect(player.cell("c3")).toHaveText("▼290");
  await expect(player.cell("c3")).toHaveAccessibleName("c3, free, loss in 2 moves, c3 rates 90");
  await player.cell("b3").hover();
  await expect(page.locator("#sums li")).toHaveText(["a3–c3: sum 12, rating 20", "b3–b1: sum 102, rating 50"]);
  await expect(page.getByText("a1 allows a fork at c3: two threats at once.")).toBeVisible();
  await expect(page.locator("rect.danger")).toHaveCount(2);
  await expect(page.locator("rect.good")).toHaveCount(4);
  await expect(page.getByText("it prefers c3, a1, but those moves lose")).toBeVisible();
  await page.reload();
  await expect(player.cell("c3")).toHaveText("▼290");
});

test("the rating level links to its trap", async ({ page, player }) => {
  await player.open("level=rating&first=human&lang=ru");
  await page.getByRole("link", { name: "Показать ловушку" }).click();
  await expect(page.getByText("Здесь рейтинг подводит")).toBeVisible();
  await player.expectMarks("X...O...X");
});

test("why draws Treblecross's segments, a pairing, and a forced win", async ({ page, player }) => {
  await player.open("game=treblecross:15&moves=3,12");
  await player.press("Why");
  await expect(page.locator(".poisoned")).toHaveCount(8);
  await expect(page.locator("#strokes text")).toHaveText(["1", "2"]);
  await expect(page.locator("#nim-sum .sum")).toHaveText(["nim-sum3", "1", "1"]);
  await expect(page.locator("#strokes .thread")).toHaveCount(2);
  await player.open("game=gomoku:5&first=human");
  await player.press("Why");
  await expect(page.locator("#strokes .link")).toHaveCount(12);
  await player.open("game=gomoku&moves=f8,a1,g8,a15,h9,o1,h10,o15");
  await player.press("Why");
  await expect(page.getByText(/makes (a double|an open) three/)).toBeVisible();
  await expect(page.locator(".stone").getByText("5", { exact: true })).toBeVisible();
  await player.press("Best moves");
  await expect(page.locator("#lesson li")).toHaveCount(4);
});

test("a review marks the mistake and lets the player try again from there", async ({ page, player }) => {
  await player.open("first=computer&moves=a3,b2,c1,a1,c3,b3,c2");
  await player.press("Review the game");
  await expect(page.locator("#moves .proven")).toHaveText(["4. a1??"]);
  await expect(page.locator("#comment")).toContainText("throws away the draw. Better: b3.");
  await player.expectMarks("X...O...X");
  await page.locator("#chart rect").nth(1).click();
  await player.expectMarks("X........");
  await player.press("Next move");
  await player.expectMarks("X...O....");
  await page.locator("#moves .proven").click();
  await player.expectMarks("X...O...X");
  await page.locator("#level").selectOption("rating");
  await player.press("Try again from here");
  await expect(player.status).toHaveText("Your move");
  await player.play("b3");
  await player.press("Back to the reviewed game");
  await expect(player.status).toHaveText("Before move 4");
  await player.press("Last position");
  await player.expectMarks("XOX.OXO.X");
});

test("another try keeps the reviewed game through a change of language, but not past a new game", async ({
  page,
  player,
}) => {
  await player.open("first=computer&moves=a3,b2,c1,a1,c3,b3,c2");
  await player.press("Review the game");
  await player.press("Try again from here");
  await page.locator("#language").selectOption("cs");
  await page.locator("#back-to-review").click();
  await expect(page.locator("#comment")).toContainText("remíz");
  await expect(page.locator("#moves li")).toHaveCount(7);
  await page.locator("#try-again").click();
  await expect(page.locator("#back-to-review")).toBeVisible();
  await page.locator("#new-game").click();
  await expect(page.locator("#back-to-review")).toBeHidden();
});

test("a game comes back from another try with its players, and still counts", async ({ page, player }) => {
  await player.open("opponent=human");
  await player.play("a3", "b2", "c1", "a1", "c3", "b3");
  await player.press("Review the game");
  await player.press("Try again from here");
  await page.locator("#level").selectOption("best");
  await player.press("Back to the reviewed game");
  await player.press("Last position");
  await expect(page).toHaveURL(/opponent=human/);
  await expect(page.locator("#score")).not.toContainText("1");
  await player.play("c2");
  await expect(page.locator("#score")).toContainText("1");
});

test("quick steps in a review add up, and a late answer does not undo leaving it @server", async ({ page, player }) => {
  await player.open("first=computer&moves=a3,b2,c1,a1,c3,b3,c2");
  await player.press("Review the game");
  await expect(player.status).toHaveText("Before move 4");
  let release = await player.hold("position");
  for (let step = 0; step < 2; step++) await page.locator("#earlier").click();
  release();
  await expect(player.status).toHaveText("Before move 2");
  release = await player.hold("position");
  await page.locator("#earlier").click();
  const cancelled = page.waitForEvent("requestfailed");
  await player.press("Last position");
  await cancelled;
  release();
  await player.expectMarks("XOX.OXO.X");
});

test("a review steps through the forced win", async ({ page, player }) => {
  await player.open("moves=a3,b2,c1,a1,c3,b3,c2");
  await player.press("Review the game");
  await player.press("Show the forced win");
  await player.expectMarks("X...O.O.X");
  await expect(page.locator(".stone")).toHaveCount(3);
  for (const step of [2, 3, 4]) {
    await player.press("Next move");
    await expect(player.status).toHaveText(`The forced win: ${step} of 4`);
  }
  await expect(page.locator("#strokes .strike")).toHaveCount(1);
});

test("a finished record is nobody's own game, and a row's numbers open as Treblecross", async ({ page, player }) => {
  await player.open("game=treblecross:9&first=human");
  await page.getByText("Open and save").click();
  for (const [text, status] of [
    ["3 4 5", "Player 1 wins"],
    [LOST_GOMOKU, "X wins"],
  ]) {
    await page.locator("#pasted").fill(text);
    await player.press("Open the text");
    await expect(player.status).toHaveText(status);
  }
});

test("records open by button, drop and paste, and download again", async ({ page, player }) => {
  await player.open("first=human");
  const buffer = Buffer.from("\ufeffPiskvorky 20x20, 0:0, 0\r\n1,1,0\r\n", "utf16le");
  await page.locator("#file").setInputFiles({ name: "game.sgf", mimeType: "text/plain", buffer });
  await expect(player.cell("a20")).toHaveAttribute("data-mark", "X");
  await expect(page.locator("#record-note")).toContainText("assuming gomoku:20");
  await expect(player.status).toHaveText("Your move");

  await page.getByText("Open and save").click();
  await page.getByLabel("Read it as").selectOption("gomoku-exact");
  await expect(page).toHaveURL(/game=gomoku-exact:20/);
  const dataTransfer = await page.evaluateHandle(() => new DataTransfer());
  await dataTransfer.evaluate((data) => data.items.add(new File(["(;SZ[9];B[ee])"], "game")));
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(player.cell("e5")).toHaveAttribute("data-mark", "X");

  await player.paste("h8 h8 i9");
  await expect(player.alert).toContainText("move 2: the cell h8 is taken");
  expect(await player.downloadAs(".sgf")).toContain("SZ[9]RU[standard]\n;B[ee])");
});

// These are slow, and the one file has the same elements and styles.
for (const [lang, colorScheme, width] of [
  ["en", "light", 1280],
  ["cs", "dark", 360],
  ["ru", "light", 360],
]) {
  test(`no axe violations and no sideways scrolling: ${lang}, ${colorScheme}, ${width} px @server`, async ({
    page,
    player,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 800 });
    const states = [
      [
        "moves=a3,b2,c1&time=x",
        ["[data-aid=values]", "[data-aid=ratings]", "[data-aid=why]", "#records summary"],
        ".label.loss",
      ],
      ["game=treblecross:35&moves=3,12", ["[data-aid=values]", "[data-aid=why]"], ".poisoned"],
      [`game=gomoku&moves=${LOST_GOMOKU}`, ["[data-aid=numbers]", "#start-review"], "#try-again"],
      ["game=renju&mode=analysis&moves=h8,i9,j8", ["#undo", "[data-cell=a1]", "#think"], "#tree .variation"],
      ["mode=analysis", ["#set-up"], "#editor"],
      ["mode=games", ["#games [data-delete] >> nth=0"], "#games del"],
      ["mode=puzzles&puzzle=a3,a2,b2,c1", ["#practice-hint", "[data-cell=a1]"], "#practice-again"],
    ];
    for (const [query, controls, result] of states) {
      await player.open(`${query}&lang=${lang}`);
      for (const control of controls) await page.locator(control).click();
      await expect(page.locator(result).first()).toBeVisible();
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
}

test.describe("in a Czech browser", () => {
  test.use({ locale: "cs-CZ" });

  test("the page speaks Czech", async ({ player }) => {
    await player.open("first=human");
    await expect(player.status).toHaveText("Jsi na tahu");
  });
});
