// The workshop, opened from the disk, against the command's grades.

import AxeBuilder from "@axe-core/playwright";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { pathToFileURL } from "node:url";
import { PROGRAM, expect, test } from "./support.js";

const SLOW = { timeout: 40_000 };

async function open(player, query) {
  player.address = pathToFileURL("dist/workshop.html").href;
  await player.open(query);
  await expect(player.page.locator(".cm-line").nth(2)).toBeAttached();
}

const program = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function write(page, name, code) {
  await page.locator("#program-file").setInputFiles(program(name, code));
  await expect(page.locator(".cm-content")).toContainText(code.trim().split("\n").at(-1).trim());
}

async function expectGrade(player, grade) {
  await player.press("Check");
  await expect(player.page.locator("[data-grade]")).toHaveAttribute("data-grade", grade, SLOW);
}

test("every starter keeps the rules, with the network off @file", async ({ context, player }) => {
  test.slow();
  await context.setOffline(true);
  for (const query of ["game=treblecross", "game=tictactoe", "game=row"]) {
    for (const code of ["python", "javascript"]) {
      await open(player, `${query}&code=${code}`);
      await expectGrade(player, "legal");
    }
  }
  expect(
    (await new AxeBuilder({ page: player.page }).options({ iframes: false }).setLegacyMode().analyze()).violations,
  ).toEqual([]);
});

test("a student plays, sees prints and an error's line, checks, mends, and tries the example again @file", async ({
  page,
  player,
}) => {
  await open(player, "game=treblecross");
  await write(
    page,
    "a.py",
    'def strategie(plan):\n    print("I see", plan.count("X"))\n    if plan[24:] == ["X", "X"]:\n        return 1 // 0\n    return plan.index("_")\n',
  );
  await player.press("Play: I start");
  await expect(player.status).toHaveText("Your move", SLOW);
  await player.cell("25").click();
  await expect(page.locator("#prints")).toHaveText("I see 1");
  await expect(player.cell("0")).toHaveAttribute("data-mark", "X");
  await player.cell("24").click();
  await expect(page.locator("#error")).toContainText("ZeroDivisionError");
  await expect(page.locator(".cm-lintRange-error")).toContainText(["return"]);

  await write(page, "a.py", 'def strategie(plan):\n    return plan.index("_")\n');
  await expectGrade(player, "legal");
  await expect(page.locator("#ladder [aria-current]")).toContainText("legal");
  const better = (await page.locator("#result p").first().textContent()).match(/\d+/g)[1];
  await player.press("Run my program here again");
  await expect(player.status).toContainText("It still plays", SLOW);
  await page
    .locator(".cm-content")
    .fill(`def strategie(plan):\n    return ${better} if plan[${better}] == "_" else plan.index("_")\n`);
  await player.press("Run my program here again");
  await expect(player.status).toHaveText(`It now plays ${better}`, SLOW);
  await page.reload();
  await expect(page.locator(".cm-content")).toContainText(`return ${better} if`);
});

test("a program that loops is ended, in either language @file", async ({ page, player }) => {
  await open(player, "game=row");
  await write(
    page,
    "a.py",
    'def tah_pocitace(pole, symbol):\n    while pole[19] != "-" and pole.count("-") == 17: pass\n    return pole.replace("-", symbol, 1)\n',
  );
  const script =
    'require("readline").createInterface({}).on("line", (row) => {\nwhile (row === "O................X.X");\nconsole.log(row.indexOf("."));});';
  for (const line of ["while", undefined]) {
    await player.press("Play: I start");
    for (const cell of ["19", "17"]) {
      await expect(player.status).toHaveText("Your move", SLOW);
      await player.cell(cell).click();
    }
    await expect(page.locator("#error")).toContainText("2", SLOW);
    if (line) await expect(page.locator(".cm-lintRange-error")).toContainText([line]);
    await write(page, "a.js", script);
  }
});

test("a program reaches neither the network nor what the browser keeps @file", async ({ context }) => {
  let visits = 0;
  const server = createServer((_, response) => response.end(String((visits += 1)))).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}/`;
  const page = await context.newPage();
  await page.goto(`${pathToFileURL("dist/workshop.html")}?game=row&lang=en`);
  await expect(page.locator(".cm-line").nth(2)).toBeAttached();
  await write(
    page,
    "a.js",
    `const tried = (job) => { try { job(); return "allowed"; } catch (error) { return error.name; } };
require("readline").createInterface({}).on("line", (row) => {
  const request = new XMLHttpRequest();
  request.open("GET", "${address}", false);
  console.error(tried(() => request.send()), tried(() => importScripts("${address}")), tried(() => indexedDB.open("piskvorky")));
  console.log(row.indexOf(".")); });`,
  );
  await page.getByText("Play: it starts").click();
  await expect(page.locator("#prints")).toHaveText("NetworkError NetworkError SecurityError 0", SLOW);
  server.close();
  expect(visits).toBe(0);
});

test("a class gets the command's grades and CSV, its pages, and a tournament @file", async ({ page, player }) => {
  test.slow();
  const samples = {
    "anna.py": "tests/data/submissions/whole-game-dialogue",
    "boris.ipynb": "tests/data/submissions/notebook",
  };
  const folder = await mkdtemp(`${tmpdir()}/class-`);
  for (const [name, sample] of Object.entries(samples))
    await writeFile(`${folder}/${name}`, execFileSync("sh", ["-c", `cat ${sample}/*`]));
  await writeFile(`${folder}/cyril.py`, "def strategy(board, mark):\n    return 4\n");
  await writeFile(`${folder}/dana.py`, await readFile("tests/data/submissions/choice-in-a-global/search.py"));
  const names = ["anna.py", "boris.ipynb", "cyril.py", "dana.py"];
  execFileSync(PROGRAM, [
    "grade",
    "tictactoe",
    ...names.map((name) => `${folder}/${name}`),
    "--lang",
    "en",
    "--csv",
    `${folder}/grades.csv`,
  ]);
  await writeFile(`${folder}/eva.c`, "int main() { return 0; }");
  execFileSync("python3", ["-m", "zipfile", "-c", "class.zip", ...names, "eva.c"], { cwd: folder });
  await open(player, "game=tictactoe");
  await page.locator("input[type=file]").first().setInputFiles(`${folder}/class.zip`);
  await expect(page.locator("[data-grade]")).toHaveCount(5, { timeout: 200_000 });
  const grades = (sheet) =>
    String(sheet)
      .split("\r\n")
      .map((row) => row.split(";").slice(0, 2).join());
  const sheet = (await player.download(page.getByText("The table as CSV"))).bytes;
  expect(grades(sheet)).toEqual(grades(await readFile(`${folder}/grades.csv`)).toSpliced(-1, 0, "eva.c,ungraded"));
  expect(String(sheet)).toContain("piskvorky grade");
  await writeFile(`${folder}/pages.zip`, (await player.download(page.getByText("A page for each student"))).bytes);
  expect(
    String(execFileSync("python3", ["-m", "zipfile", "-l", `${folder}/pages.zip`])).match(/\w+\.html/g),
  ).toHaveLength(5);
  await rm(folder, { recursive: true });

  await player.press("Hold a tournament");
  await expect(page.locator("#matches")).toBeVisible(SLOW);
  await expect(page.locator("#standings tr")).toHaveCount(4);
  await page.locator("#matches").selectOption("0");
  await expect(page.locator("#opening")).toHaveText(/won|Draw/);
});

test("a second tab follows the first, so neither overwrites the other @file", async ({ context, page, player }) => {
  await open(player, "game=row");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator(".cm-line").nth(2)).toBeAttached();
  await write(page, "a.py", "an_evening_of_work = 1");
  await expect(other.locator(".cm-content")).toHaveText("an_evening_of_work = 1");
});

test("no program is blamed for its own source of chance, or for a thread @file", async ({ page, player }) => {
  await open(player, "game=tictactoe");
  const dialogue = `board = [" "] * 9
def show():
    print("\\n".join("|".join(board[row : row + 3]) for row in (0, 3, 6)))
while " " in board:
    show()
    board[int(input("Your move (1-9): ")) - 1] = "X"
    if " " in board:
        board[lots.choice([cell for cell in range(9) if board[cell] == " "])] = "O"
show()
`;
  for (const source of ["import secrets as lots", "import random; lots = random.Random()"]) {
    await write(page, "a.py", `${dialogue}# ${source}`.replace(/^/, `${source}\n`));
    await expectGrade(player, "legal");
  }
  await write(page, "a.py", 'import threading\nthreading.Thread().start()\ndef move(board): return board.index(" ")');
  await expectGrade(player, "ungraded");
});
