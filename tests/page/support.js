import { test as base, expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

export const PROGRAM = process.env.PISKVORKY ?? `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/piskvorky`;

export const FILE = pathToFileURL("dist/piskvorky.html").href;

export async function startServer(port = 0) {
  const child = spawn(PROGRAM, ["web", "--no-open", "--port", String(port)], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(child.stdout, "data");
  const stop = async () => {
    const exited = once(child, "exit");
    if (child.kill()) await exited;
  };
  return { address: String(line).trim(), stop };
}

/** Runs in the page. A test may set `meddle` to delay or drop what is sent to a worker. */
function letTestsMeddle() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (job, ...rest) {
    (window.meddle ?? ((_, send) => send()))(job, () => postMessage.call(this, job, ...rest), this);
  };
}

/** Runs in the page. */
export function readDatabase() {
  return new Promise((resolve) => {
    const opening = indexedDB.open("piskvorky", 3);
    opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
    opening.onsuccess = () => {
      const store = opening.result.transaction("kept").objectStore("kept");
      const keys = store.getAllKeys();
      const values = store.getAll();
      values.onsuccess = () => {
        opening.result.close();
        resolve(Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]])));
      };
    };
  });
}

/** The page as a player sees it. */
class Player {
  constructor(page, address) {
    this.address = address;
    this.page = page;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
  }

  async open(query) {
    await this.page.goto(`${this.address}?${query}`);
    await expect(this.page.locator("body")).not.toHaveClass("loading");
  }

  cell(name) {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  marks() {
    return this.page
      .locator("[data-cell]")
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.mark || ".").join(""));
  }

  expectMarks(expected) {
    return expect.poll(() => this.marks()).toBe(expected);
  }

  async play(...cells) {
    for (const name of cells) {
      await this.cell(name).click();
      await expect(this.cell(name)).not.toHaveAttribute("data-mark", "");
      await expect(this.status).not.toHaveAttribute("data-phase", /waiting|thinking/);
    }
  }

  /** Plays what `pick` finds until the game is over. */
  async playOut(pick = () => this.page.locator('[data-cell][data-mark=""]').first().getAttribute("data-cell")) {
    await expect(this.status).toHaveAttribute("data-phase", /turn|over/);
    while ((await this.status.getAttribute("data-phase")) === "turn") await this.play(await pick());
  }

  async hint() {
    await this.press("Hint");
    return (await this.page.getByText(/^Hint: /).textContent()).slice(6);
  }

  /** All that the browser keeps, by key. */
  stored() {
    return this.page.evaluate(readDatabase);
  }

  /** Its games and studies. */
  async kept() {
    return Object.values(await this.stored()).filter(({ kind }) => kind === "game" || kind === "study");
  }

  /** By the list, which every width of window has. */
  async goTo(screen) {
    await this.page.locator("#mode").selectOption(screen, { force: true });
  }

  /** The same page in another tab or, with a context of its own, in another browser. */
  async another(context = this.page.context()) {
    return new Player(await context.newPage(), this.address);
  }

  /** The name and the contents of what a click gives. */
  async download(control) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), control.click()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async downloadAs(extension) {
    await this.page.locator("#records").evaluate((details) => (details.open = true));
    return String((await this.download(this.page.getByText(`Download ${extension}`))).bytes);
  }

  openFile(text, name = "games") {
    return this.page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  async paste(text) {
    await this.page.locator("#records").evaluate((details) => (details.open = true));
    await this.page.locator("#pasted").fill(text);
    await this.press("Open the text");
  }

  async reopen(title) {
    await this.goTo("games");
    await this.page.locator("#games").getByRole("button", { name: title }).click();
  }

  /** Holds the answers to one kind of request back until the returned function is called. */
  async hold(request) {
    if (this.address === FILE) {
      await this.page.evaluate((name) => {
        window.held = [];
        window.meddle = (job, send) => (job.name === name ? window.held.push(send) : send());
      }, request);
      return () =>
        this.page.evaluate(() => {
          window.meddle = undefined;
          window.held.forEach((send) => send());
        });
    }
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await this.page.route(`**/api/${request}*`, async (route) => {
      await released;
      await route.continue().catch(() => {});
    });
    return release;
  }
}

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
    async ({}, use, { project }) => {
      const server = project.name === "file" ? { address: FILE } : await startServer();
      await use(server);
      await server.stop?.();
    },
    { scope: "worker" },
  ],
  player: async ({ page, server }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && problems.push(message.text()),
    );
    page.on(
      "request",
      (request) => /^(blob:|data:|file:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || problems.push(request.url()),
    );
    await page.context().addInitScript(letTestsMeddle);
    await use(new Player(page, server.address));
    expect(problems).toEqual([]);
  },
});

export { expect };
