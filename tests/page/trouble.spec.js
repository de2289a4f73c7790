import { expect, startServer, test } from "./support.js";

test.use({ hasTouch: true });

test("while the computer thinks, no click, tap or key is played or queued", async ({ page, player }) => {
  await player.open("level=rating&first=human");
  const release = await player.hold("move");
  await player.cell("a3").dblclick();
  await expect(player.status).toHaveText("The computer is thinking…");
  await player.cell("c1").click({ force: true });
  await player.cell("c2").dblclick({ force: true });
  await player.cell("c3").tap({ force: true });
  await player.cell("a1").press("Enter");
  await player.cell("b1").hover({ force: true });
  await page.mouse.down();
  release();
  await expect(player.status).toHaveText("Your move");
  await page.mouse.up();
  await page.waitForTimeout(800);
  await player.expectMarks("X...O....");
});

test("a tap on a rating itself shows its sum, and only a second tap plays", async ({ page, player }) => {
  await player.open("moves=a3,b2,c1&aids=ratings");
  await expect(player.cell("b3")).toHaveText("70");
  await player.cell("b3").tap();
  await expect(page.locator("#opening")).toHaveText("b3 rates 20 + 50 = 70. Tap b3 again to play there.");
  await player.expectMarks("X...O...X");
  await player.cell("b3").tap();
  await expect(player.cell("b3")).toHaveAttribute("data-mark", "O");
});

for (const lang of ["cs", "ru", "en"]) {
  test(`the board stays put between the two taps on a phone: ${lang}`, async ({ page, player }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await player.open(`game=gomoku&moves=h8,h9&aids=ratings&lang=${lang}`);
    await expect(player.cell("j10")).not.toBeEmpty();
    const before = await player.cell("j10").boundingBox();
    await player.cell("j10").tap();
    await expect(player.cell("j10")).toHaveClass(/pending/);
    expect(await player.cell("j10").boundingBox()).toEqual(before);
  });
}

for (const [name, interrupt, marks] of [
  ["New game", (player) => player.press("New game"), "........."],
  ["undo", (player) => player.press("Undo"), "........."],
  ["another opponent", (player) => player.page.locator("#level").selectOption("human"), "X........"],
  ["another game", (player) => player.press("Treblecross"), ".".repeat(26)],
]) {
  test(`${name} cancels the computer's search, and its answer never shows @server`, async ({ page, player }) => {
    await player.open("starter=human");
    const release = await player.hold("move");
    await Promise.all([page.waitForRequest("**/api/move*"), player.cell("a3").click()]);
    await Promise.all([page.waitForEvent("requestfailed"), interrupt(player)]);
    release();
    await page.waitForTimeout(900);
    await player.expectMarks(marks);
  });
}

test("an answer that came during the pause is dropped too @server", async ({ page, player }) => {
  await page.clock.install();
  await player.open("starter=human");
  await page.clock.pauseAt(Date.now() + 60_000);
  await Promise.all([page.waitForResponse("**/api/move*"), player.cell("a3").click()]);
  await player.press("New game");
  await page.clock.runFor(2000);
  await expect(player.status).toHaveText("Your move");
  await player.expectMarks(".........");
});

test("a nonsensical address gives a message, as text, and a playable page", async ({ page, player }) => {
  for (const [query, cause] of [
    ["game=<img src=x>", "unknown game “<img src=x>”"],
    ["game=treblecross:2", "3 to 1000 cells"],
    ["aids=why,luck", "“aids” cannot be"],
    ["moves=b2,b2", "the cell b2 is taken"],
    ["game=treblecross&level=rating", "“level” cannot be “rating”"],
    ["first=<b>me&lang=xx&time=-1", "“first” cannot be “<b>me”"],
  ]) {
    await player.open(query);
    await expect(player.alert).toContainText(cause);
    await expect(player.alert).not.toContainText("--");
    await expect(page.locator("img, b")).toHaveCount(0);
    await expect(player.status).toHaveText("Your move");
  }
  await player.open("game=%EF%BB%BF%20TicTacToe&Moves=B2%20A1%0D%0A&%20LANG=CS");
  await expect(player.status).toHaveText("Jsi na tahu");
  await player.expectMarks("....X.O..");
});

test("when the server is gone the page says so, keeps the game and can retry @server", async ({ page, player }) => {
  let server = await startServer();
  await page.goto(`${server.address}?level=rating&first=human`);
  await player.play("a3");
  await server.stop();
  await player.cell("b3").click();
  await expect(player.alert).toContainText("The server does not answer");
  await player.expectMarks("X...O....");
  server = await startServer(new URL(server.address).port);
  await player.press("Try again");
  await player.expectMarks("XXO.O....");
  await expect(player.alert).toBeHidden();
  await server.stop();
});

test("aids say so when they get no answer, and go on when the server is back @server", async ({ page, player }) => {
  await player.open("moves=a3,b2,c1");
  await page.route("**/api/**", (route) => route.abort());
  for (const aid of ["Hint", "Values"]) await player.press(aid);
  await expect(player.alert).toContainText("The server does not answer");
  await expect(page.getByText("Working it out")).toBeHidden();
  await player.expectMarks("X...O...X");
  await page.unrouteAll();
  await player.press("Try again");
  await expect(page.getByText("Hint: b3")).toBeVisible();
  await expect(player.cell("c3")).toHaveText("▼2");
  await expect(player.alert).toBeHidden();
});

test("a server that hangs gets a notice @server", async ({ page, player }) => {
  await page.clock.install();
  await player.open("level=rating&first=human");
  await player.hold("move");
  await Promise.all([page.waitForRequest("**/api/move*"), player.cell("a3").click()]);
  await page.clock.runFor(9000);
  await expect(player.alert).toContainText("The server does not answer");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await player.press("Try again");
  await player.expectMarks("X...O....");
});

test("a failed first request leaves a notice, not a blank page @server", async ({ page, player }) => {
  await page.route("**/api/**", (route) => route.abort());
  await page.goto(`${player.address}?moves=b2,a1`);
  await expect(page.getByText("has not been able to start")).toBeVisible();
  await page.route("**/api/messages*", (route) => route.continue());
  await expect(page.getByText("The server does not answer")).toBeVisible();
  await page.unrouteAll();
  await player.press("Try again");
  await player.expectMarks("....X.O..");
});

test("New game and a quick Redo bring no old marks back", async ({ player }) => {
  await player.open("level=rating&starter=human");
  await player.play("a3");
  await player.press("Undo");
  await player.expectMarks(".........");
  const release = await player.hold("position");
  await player.press("New game");
  await player.page.locator("#redo").click({ force: true });
  release();
  await expect(player.status).toHaveAttribute("data-phase", "turn");
  await player.expectMarks(".........");
});

test("a link that was cut short leaves a page that works", async ({ page, player }) => {
  await player.open("game=tictactoe&moves=a1,b2,c3&at=1&line=b&opponent=human&lang=en");
  await expect(player.alert).toContainText("makes no sense");
  await player.expectMarks("..X.O.X..");
  await player.open("game=tictactoe&mode=puzzles&puzzle=a1,b&lang=en");
  await player.goTo("analysis");
  await player.cell("b2").click();
  await expect(page).toHaveURL(/mode=analysis/);
});
