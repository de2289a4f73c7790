// Renju, Swap2 and the records of clubs.

import { expect, test } from "./support.js";

const TRAPPED = "e8,d8,f8,h4,g8,h5,h3,l12,i9,a1,j10,h6,k11,h7";

test("a forbidden point is marked, refused with its reason, and drawn by Why", async ({ page, player }) => {
  await player.open(`game=renju&first=human&moves=${TRAPPED}`);
  await expect(page.locator(".forbidden")).toHaveAccessibleName("h8, forbidden");
  const before = await player.cell("h8").boundingBox();
  await player.cell("h8").dblclick();
  await expect(page.locator("#opening")).toContainText("two fours at once");
  expect(await player.cell("h8").boundingBox()).toEqual(before);
  await expect(page).toHaveURL(/h7$/);
  await player.press("Why");
  await expect(page.locator("#lesson")).toContainText("X cannot block the four at h8");
  await expect(page.locator("#strokes .link.danger")).toHaveCount(2);
  await player.press("Undo");
  await expect(page.locator("#opening")).not.toContainText("two fours");
});

test("Swap2 from the choosing seat: the choice is kept in the address, and can be undone", async ({ page, player }) => {
  await player.open("game=gomoku-exact&level=club&first=computer&opening=swap2");
  await player.press("Add two stones");
  await expect(page.locator("#opening")).toContainText("place stone 4, an O");
  await player.press("Undo");
  await page.locator("[data-choice=white]").dblclick();
  await expect(page).toHaveURL(/moves=swap2,\w+,\w+,\w+,white$/);
  await page.reload();
  await expect(page.locator("#opening")).toHaveText("You chose white (O). You play O.");
  await player.press("New game");
  await expect(page.getByLabel("Opening rule")).toHaveValue("swap2");
});

test("Swap2 from the offering seat, and its review", async ({ page, player }) => {
  await player.open("game=gomoku&level=club&starter=human");
  await page.getByLabel("Opening rule").selectOption("swap2");
  await expect(page.locator("#opening")).toContainText("place stone 1, an X");
  await player.play("h8", "a1", "i8");
  await expect(page.locator("#opening")).toContainText("You play O.");
  await player.play("g8");
  await player.press("Review the game");
  await expect(page.locator("#findings")).toContainText("After stone 3 the opening looks better for X");
  await page.locator("#moves button").nth(3).click();
  await player.press("Try again from here");
  await expect(page).toHaveURL(/first=human&starter=human&moves=swap2,h8,a1,i8,black$/);
});

test("a large collection is searched, a game is picked, and its names stay text", async ({ page, player }) => {
  await player.open("first=human");
  const others = "(;PB[Anna]PW[Boris]RE[B+];B[hh];W[ii])\n".repeat(5000);
  await player.openFile(`${others}(;RU[renju]PB[<b>Žofie]PW[Иван]RE[W+]AB[aa][bb]PL[W];W[cc])`);
  await expect(page.locator("#collection-count")).toHaveText("Games found: 5001; shown: 500.");
  await page.getByLabel("Find by player").fill("zofie иван");
  await page.locator("#collection-games").selectOption({ label: "5001. <b>Žofie – Иван W+" });
  await expect(page).toHaveURL(/game=renju.*moves=a15,pass,b14,start,c13/);
  await page.reload();
  await expect(page.locator("#players")).toHaveText("X: <b>Žofie · O: Иван");
});

test("a damaged first game hides no other, and a resignation is shown, kept and written", async ({ page, player }) => {
  await player.open("first=human");
  await player.openFile("(;PB[Anna];B[hh];W[hh];B[ii])\n(;PB[Cyril]PW[Dana]RE[W+R];B[hh];W[ii];B[aa])");
  await expect(player.alert).toContainText("taken");
  await expect(page.locator("#collection-games option")).toHaveText([/cannot be read/, /Cyril – Dana/]);
  await page.locator("#collection-games").selectOption("2");
  await expect(player.status).toHaveText("O wins");
  await expect(page.locator("#opening")).toHaveText("The loser resigned.");
  await expect(player.alert).toBeHidden();
  await player.goTo("analysis");
  await player.play("b2");
  expect(await player.downloadAs(".sgf")).toMatch(/RE\[W\+R\][^(]*;B\[aa\]\n\(;\)\n\(;W\[bn\]\)/);
  await player.goTo("games");
  await expect(page.locator("#games .open")).toHaveText("Gomoku 15×15 · 3 moves · Dana won");
});

test("a way of reading and a note belong to one file, and a file without a rule keeps the player's", async ({
  page,
  player,
}) => {
  await player.open("game=renju&first=human");
  await player.paste("h8 i9 j8");
  await expect(page).toHaveURL(/game=renju.*moves=h8,i9,j8/);
  await expect(page.locator("#record-note")).toContainText("assuming renju");
  await page.getByLabel("Read it as").selectOption("caro");
  await expect(page).toHaveURL(/game=caro/);
  await player.paste("(;RU[renju];B[hh];W[ig];B[jh])");
  await expect(page).toHaveURL(/game=renju/);
  await expect(page.locator("#record-note")).toHaveText("The opening is I3, Kōsei.");
  await expect(page.getByLabel("Read it as")).toHaveValue("");
});

test("a problem's win and every defence are marked on the analysis board", async ({ page, player }) => {
  await player.open("game=renju&mode=analysis&moves=h8,a1,i8,a15,j8&lang=en");
  await player.press("By fours");
  await expect(page.locator("#problem-text")).toContainText("O has no win by fours");
  await expect(page.locator("#problem-text")).toContainText("no other does: g8, k8");
  await expect(player.cell("g8")).toContainText("!");
  await player.cell("o1").click();
  await expect(page.locator("#problem-text")).toContainText("the shortest win by fours: 2 moves");
  await page.locator("#line-count").selectOption("7");
  await expect(page.locator("#lines li:not([hidden])")).toHaveCount(7);
});

test("two people open by Soosyrv-8, and the address keeps it", async ({ page, player }) => {
  await player.open("game=renju&opponent=human&lang=en");
  await page.getByLabel("Opening rule").selectOption("soosyrv8");
  await expect(page.locator("#opening")).toContainText("in the centre");
  await player.cell("a1").click();
  await expect(page.locator("#opening")).toHaveClass("warning");
  for (const step of ["h8", "h9", "i9", "Play white (O)", "g7", "2", "Play black (X)", "i8", "i7", "i7"]) {
    const before = page.url();
    await expect(player.status).toHaveAttribute("data-phase", "turn");
    await (/^[a-o]\d/.test(step) ? player.cell(step) : page.locator("#choices").getByText(step)).click();
    await expect(page).not.toHaveURL(before);
    await page.reload();
  }
  await expect(page).toHaveURL(/moves=soosyrv8,h8,h9,i9,white,g7,fifths2,black,offer-i8,offer-i7,i7/);
  await expect(page.locator("#record-note")).toContainText("D4, Kagetsu");
});

const sgf = (black, white, result, moves) =>
  `(;GM[4]RU[renju]PB[${black}]PW[${white}]RE[${result}]${moves
    .split(" ")
    .map((move, ply) => `;${"BW"[ply % 2]}[${move}]`)
    .join("")})`;

test("a collection shows what was played, and sums up one player's games @file", async ({ page, player }) => {
  await player.open("game=renju&mode=analysis&lang=en");
  const games = [
    sgf("Ivan", "Žofie", "W+", "hh hg ih ig jh jg aa kg ac lg"),
    sgf("Eva", "Žofie", "B+R", "hh gh"),
    sgf("Eva", "Jan", "0", "hh ii"),
  ];
  await player.openFile(games.join("\n"));
  await page.locator("#tree button").nth(1).click();
  await expect(page.locator("#continuations tr")).toHaveText([/Move/, "h92101", "g91010"]);
  await page.locator("#collection-search").fill("ivan");
  await player.press("Review this player's games");
  await expect(page.locator("#coach")).toContainText("As black (X): won 0, drawn 0, lost 1");
  await page.locator("#coach").getByText("game 1, move 7").click();
  await expect(player.status).toContainText("X moves and wins in 2");
});

test("a collection's positions are set as puzzles", async ({ page, player }) => {
  await player.open("game=renju&lang=en");
  await player.openFile("(;GM[4]AB[hh][ih][jh]AW[aa][ac][ae]PL[B])(;GM[4]AW[hh][hi][hj][hk]AB[aa][ac][ae][hg]PL[W])");
  await player.press("Solve as puzzles");
  await expect(player.status).toContainText("X moves and wins in 2");
  await page.locator("#practice-next").click();
  await expect(page.locator("#practice-text")).toContainText("Position 2 of 2");
  await player.cell("h4").click();
  await expect(player.status).toContainText("Solved");
});
