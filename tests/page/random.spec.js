// A few hundred seeded random actions in two tabs. After each, what was kept is still there, and
// what has happened has not changed.

import { expect, readDatabase, test } from "./support.js";

const ACTIONS = 400;

function generator(seed) {
  const next = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return { next, pick: (items) => items[Math.floor(next() * items.length)] };
}

/** Runs in the page. The computer's pause would only make the test slow. */
function hurry() {
  const wait = setTimeout;
  window.setTimeout = (job, time, ...rest) => wait(job, time === 600 ? 0 : time, ...rest);
}

const RECORDS = [
  "h8 i9 j8 resign",
  "h8 h8",
  "(;SZ[7];B[dd](;W[cc])(;W[aa]))",
  "piskvorky-save 2\ngame: tictactoe\nplayers: people\nmoves: b2 a1\nend",
];
const LINKS = [
  "moves=b2,a1,zz",
  "game=treblecross:7&moves=0,3&level=bes",
  "moves=a1,a2,b1,b2,c1",
  "first=human&level=random",
];

/** Each is named by what it may do to the entries, if that is more than playing does. */
function actions(page, random, network) {
  const click = (selector) =>
    page.locator(selector).evaluateAll((all, share) => {
      const shown = all.filter((button) => button.checkVisibility());
      shown[Math.floor(share * shown.length)]?.click();
    }, random.next());
  const set = (selector, values, type = "change") =>
    page.locator(selector).evaluate(
      (field, [value, type]) => {
        if (!field.checkVisibility()) return;
        field.value = value;
        field.dispatchEvent(new Event(type, { bubbles: true }));
      },
      [random.pick(values), type],
    );
  const move = () => click('[data-cell][aria-disabled="false"]');
  const inList = (selector) => click("[data-mode=games]").then(() => click(selector));
  const plain = [
    ...Array(22).fill(move),
    () => click("#new-game"),
    () => click("#undo"),
    () => click("#undo, #redo, [data-node]"),
    () => click("[data-game=tictactoe], [data-game=treblecross]"),
    () => click("#hint, [data-aid]"),
    () => click("#start-review, #try-again, #back-to-review, #back-to-end, #earlier"),
    () => click("#try-again, #back-to-review, #retry, #promote, #to-study, #play-on"),
    () => click("[data-mode=play]"),
    () => click("[data-mode=play], [data-mode=analysis]"),
    () => inList("#games li:nth-child(-n + 3) .open"),
    () => inList("#games li:first-child .open"),
    () => set("#level", ["random", "sensible", "best", "human"]),
    () => set("#starter", ["human", "computer", "random"]),
    () => set("#language", ["cs", "ru", "en"]),
    () => set("[name=cells]", ["5", "7", "2000"]),
    () => set("[name=rule]", ["renju", "exact"]),
    () => set("#record-game", ["", "gomoku-exact"]),
    () => set("#pasted", RECORDS).then(() => click("#open-text")),
    () => page.reload(),
    () => page.goto(new URL(`?${random.pick(LINKS)}&time=50`, page.url()).href),
    () => (network.mood = random.pick(["good", "good", "good", "late", "down"])),
    () => (network.mood = "good"),
  ];
  return [
    ...plain.map((act) => ({ act })),
    { act: () => click("[data-mode=analysis]").then(() => click("#prune")), may: "prune" },
    { act: () => set("#own-comment", ["good", "bad", "odd"], "input"), may: "comment" },
    { act: () => inList("#games li:last-child [data-delete]").then(() => click("[data-mode=play]")), may: "delete" },
  ].map((action) => ({ ...action, isMove: action.act === move }));
}

/** Every node's comment, by the steps that lead to it. */
function nodesOf({ nodes, remarks }) {
  const paths = [""];
  for (const [parent, step] of nodes) paths.push(`${paths[parent]} ${step}`);
  return new Map(paths.map((path, node) => [path, remarks[node]?.comment ?? ""]));
}

const facts = ({ game, date, played, result, level, opponent, first, names }) => ({
  game,
  date,
  played,
  result,
  level,
  opponent,
  first,
  names,
});

function checkEntry(before, after, may, moves) {
  if (before.kind === "deleted") return expect(after).toEqual(before);
  if (after.kind === "deleted") return expect([may === "delete", after.result]).toEqual([true, before.result]);
  expect([after.kind, after.game, after.date]).toEqual([before.kind, before.game, before.date]);
  if (before.result) expect(facts(after)).toEqual(facts(before));
  const old = nodesOf(before.tree);
  const now = nodesOf(after.tree);
  if (may !== "prune") expect([...old.keys()].filter((path) => !now.has(path))).toEqual([]);
  if (may !== "comment") expect([...old].filter(([path, text]) => (now.get(path) ?? text) !== text)).toEqual([]);
  if (after.kind === "study") return expect(now.size - old.size).toBeLessThanOrEqual(moves);
  expect(now.has(["", ...after.played].join(" "))).toBe(true);
  expect(after.reviews.slice(0, before.reviews.length)).toEqual(before.reviews);
}

test("in two tabs, nothing is lost, and nothing that has happened changes", async ({ context, player }) => {
  test.setTimeout(300_000);
  const random = generator(Number(process.env.SEED ?? 1));
  const network = { mood: "good" };
  await context.addInitScript(hurry);
  await context.route(/api\/(?!messages)/, async (route) => {
    if (network.mood === "late") await new Promise((resolve) => setTimeout(resolve, 250));
    await (network.mood === "down" ? route.abort() : route.continue()).catch(() => {});
  });
  const tabs = [player, await player.another()];
  const errors = [];
  tabs[1].page.on("pageerror", (error) => errors.push(error.message));
  for (const tab of tabs) await tab.open("starter=human&time=50");
  let { page } = player;
  let stored = {};
  for (let step = 0; step < ACTIONS; step++) {
    if (random.next() < 0.12) ({ page } = random.pick(tabs));
    await page.evaluate((mood) => {
      document.getElementById("records").open = true;
      const fates = {
        late: (_, send) => setTimeout(send, 250),
        down: (_, __, worker) => worker.dispatchEvent(new Event("error")),
      };
      window.meddle = fates[mood];
    }, network.mood);
    const { act, may, isMove } = random.pick(actions(page, random, network));
    await act();
    await page.waitForTimeout(random.pick([0, 30, 90]));
    // This waits for the writes that the action has begun.
    const now = await page.evaluate(readDatabase);
    for (const [key, before] of Object.entries(stored).filter(([key]) => key.startsWith("entry "))) {
      if (JSON.stringify(before) === JSON.stringify(now[key])) continue;
      await test.step(`step ${step}`, () => checkEntry(before, now[key], may, Number(isMove)));
    }
    stored = now;
  }
  expect(errors).toEqual([]);
  const entries = Object.values(stored);
  expect(entries.filter(({ kind }) => kind === "study").length).toBeGreaterThan(0);
  expect(entries.filter(({ result }) => result?.scored).length).toBeGreaterThan(0);
  expect(entries.length).toBeGreaterThan(10);
});
