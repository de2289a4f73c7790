// A few hundred seeded random actions. After each, no game has been lost and none is scored twice.

import { expect, test } from "./support.js";

const ACTIONS = 300;

function generator(seed) {
  const next = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return { next, pick: (items) => items[Math.floor(next() * items.length)] };
}

/** Runs in the page. It notes every position on the board, whatever becomes of it afterwards. */
function watch() {
  const { replaceState } = history;
  history.replaceState = (state, ...rest) => {
    replaceState.call(history, state, ...rest);
    const parts = new URLSearchParams(location.search);
    const seen = JSON.parse(sessionStorage.seen ?? "[]");
    seen.push({ id: state.id, game: parts.get("game"), moves: parts.get("moves") ?? "" });
    sessionStorage.seen = JSON.stringify(seen);
  };
  // The computer's pause would only make the test slow.
  const wait = setTimeout;
  window.setTimeout = (job, time, ...rest) => wait(job, time === 600 ? 0 : time, ...rest);
}

function actions(page, random, network) {
  const click = (selector) =>
    page.locator(selector).evaluateAll((all, share) => {
      const shown = all.filter((button) => !button.closest("[hidden]"));
      shown[Math.floor(share * shown.length)]?.click();
    }, random.next());
  const set = (selector, values) =>
    page.locator(selector).evaluate((field, value) => {
      field.value = value;
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }, random.pick(values));
  const records = [
    "h8 i9 j8",
    "h8 h8",
    "(;SZ[7];B[dd];W[cc])",
    "piskvorky-save 2\ngame: tictactoe\nplayers: people\nmoves: b2 a1\nend",
  ];
  const links = [
    "moves=b2,a1,zz",
    "game=treblecross:7&moves=0,3&level=bes",
    "moves=a1,a2,b1,b2,c1",
    "first=human&level=random",
  ];
  const move = () => click('[data-cell][aria-disabled="false"]');
  return [
    ...Array(14).fill(move),
    () => click("#new-game"),
    () => click("#undo"),
    () => click("#undo, #redo"),
    () => click("[data-game=tictactoe], [data-game=treblecross]"),
    () => click("#hint, [data-aid]"),
    () => click("#start-review, #try-again, #back-to-review, #back-to-end, #earlier"),
    () => click("#try-again, #back-to-review, #retry"),
    () => click("#games .open, #games .line"),
    () => set("#level", ["random", "sensible", "best", "human"]),
    () => set("#starter", ["human", "computer", "random"]),
    () => set("#language", ["cs", "ru", "en"]),
    () => set("[name=cells]", ["5", "7", "2000"]),
    () => set("#record-game", ["", "gomoku-exact"]),
    () => set("#pasted", records).then(() => click("#open-text")),
    () => page.reload(),
    () => page.goto(new URL(`?${random.pick(links)}`, page.url()).href),
    () => (network.mood = random.pick(["good", "good", "good", "late", "down"])),
    () => (network.mood = "good"),
  ];
}

test("no game is lost and none is scored twice", async ({ page, player }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  const [random, network] = [generator(Number(process.env.SEED ?? 1)), { mood: "good" }];
  await page.addInitScript(watch);
  await page.route(/api\/(?!messages)/, async (route) => {
    if (network.mood === "late") await new Promise((resolve) => setTimeout(resolve, 250));
    await (network.mood === "down" ? route.abort() : route.continue()).catch(() => {});
  });
  await player.open("starter=human&time=50");
  const all = actions(page, random, network);
  let [finished, scored] = [new Set(), 0];
  for (let step = 0; step < ACTIONS; step++) {
    await page.evaluate((mood) => {
      document.getElementById("my-games").open = true;
      const fates = {
        late: (_, send) => setTimeout(send, 250),
        down: (_, __, worker) => worker.dispatchEvent(new Event("error")),
      };
      window.meddle = fates[mood];
    }, network.mood);
    await random.pick(all)();
    await page.waitForTimeout(random.pick([0, 30, 90]));
    const { seen, stored } = await page.evaluate(() => ({
      seen: JSON.parse(sessionStorage.seen ?? "[]"),
      stored: { ...localStorage },
    }));
    const valuesOf = (prefix) =>
      Object.keys(stored)
        .filter((key) => key.startsWith(prefix))
        .map((key) => stored[key]);
    const kept = valuesOf("game ").map((text) => JSON.parse(text));
    // One move may be the computer's alone, which is no game yet.
    const isKept = ({ id, game, moves }) =>
      kept.some(
        (found) =>
          found.id === id && found.game === game && found.lines.some((line) => `${line},`.startsWith(`${moves},`)),
      );
    expect(
      seen.filter((board) => board.moves.includes(",") && !isKept(board)),
      `step ${step}`,
    ).toEqual([]);
    finished = new Set([
      ...finished,
      ...kept.filter((game) => game.origin === "played" && !game.counts).map(({ id }) => id),
    ]);
    expect(
      kept.filter((game) => game.counts && finished.has(game.id)),
      `step ${step}`,
    ).toEqual([]);
    scored = valuesOf("score ")
      .flatMap((text) => text.split(" "))
      .reduce((sum, count) => sum + Number(count), 0);
    expect(scored, `step ${step}`).toBeLessThanOrEqual(finished.size);
  }
  expect((await player.kept()).length).toBeGreaterThan(5);
  expect(scored).toBeGreaterThan(0);
});
