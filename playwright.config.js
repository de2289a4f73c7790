import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/page",
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  // Most tests run in both. What the page stores, teaches and lays out does not depend on who answers it.
  projects: [
    { name: "served", grepInvert: /@file/, testIgnore: /(webkit|keeping|storage|lessons)\.spec/ },
    { name: "file", grepInvert: /@server/, testIgnore: /(webkit|phones|random)\.spec/ },
    { name: "webkit", testMatch: /webkit/ },
  ],
  use: {
    locale: "en-GB",
    launchOptions: {
      // Unset, this is Playwright's own Chromium.
      executablePath: process.env.CHROMIUM || undefined,
      args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
    },
  },
});
