// What it takes to put a page and all its parts into one file.

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { gzipSync } from "node:zlib";

/** The folder of what wasm-bindgen has written. */
export const [bindings = ""] = process.argv.slice(2);

/** @type {import("esbuild").Plugin} */
const withoutServer = {
  name: "without-server",
  setup(builder) {
    builder.onResolve({ filter: /^\.[./\w]*\/transport\.js$/ }, () => ({ path: resolve("site/transport.js") }));
    builder.onResolve({ filter: /^piskvorky-/ }, ({ path }) => ({
      path: resolve(bindings, `${path.split("-")[1]}.js`),
    }));
  },
};

/** @type {(entry: string, target?: string) => Promise<string>} */
export async function bundle(entry, target = "es2022") {
  const { outputFiles } = await build({
    entryPoints: [entry],
    target,
    bundle: true,
    minify: true,
    charset: "utf8",
    plugins: [withoutServer],
    alias: { look: "./site/look.js" },
    loader: { ".py": "text" },
    // Pyodide has these for Node.js, and for finding its files.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** For a content security policy. @type {(texts: string[]) => string} */
export const hashes = (texts) =>
  texts.map((text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`).join(" ");

/** Browsers scan a template's text several times as fast as a script's. @type {(id: string, content: Buffer | string) => string} */
export const packed = (id, content) =>
  `<template id="${id}">${gzipSync(content, { level: 9 }).toString("base64")}</template>`;

export const icon = await readFile("web/icon.svg");

/** A page, and its style sheets as one. @type {(path: string) => Promise<{page: string, style: string}>} */
export async function readPage(path) {
  const page = await readFile(path, "utf8");
  const sheets = [...page.matchAll(/<link rel="stylesheet" href="(.*?)"/g)].map(([, name = ""]) =>
    bundle(resolve(dirname(path), name)),
  );
  return { page, style: (await Promise.all(sheets)).join("") };
}

/** @type {(page: string, policy: string[], head: string[], tail: string[]) => string} */
export function assembled(page, policy, head, tail) {
  const rules = ["default-src 'none'", "base-uri 'none'", "form-action 'none'", ...policy];
  const first = [
    `<meta http-equiv="Content-Security-Policy" content="${rules.join("; ")}" />`,
    `<link rel="icon" href="data:image/svg+xml;base64,${icon.toString("base64")}" />`,
    ...head,
  ];
  return page
    .replace(/^ *<(link|script) .*\n/gm, "")
    .replace("</head>", () => `${first.join("\n")}</head>`)
    .replace("</body>", () => `${tail.join("\n")}</body>`);
}
