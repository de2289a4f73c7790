// Puts the page and the engine into one file. Usage: node site/build.js BINDINGS OUTPUT

import { Resvg, initWasm } from "@resvg/resvg-wasm";
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";

const [bindings = "", output = ""] = process.argv.slice(2);

/** @type {import("esbuild").Plugin} */
const withoutServer = {
  name: "without-server",
  setup(builder) {
    builder.onResolve({ filter: /^\.[./\w]*\/transport\.js$/ }, () => ({ path: resolve("site/transport.js") }));
    builder.onResolve({ filter: /^piskvorky-engine$/ }, () => ({ path: resolve(bindings, "engine.js") }));
  },
};

/** @type {(entry: string, target?: string) => Promise<string>} */
async function bundle(entry, target = "es2022") {
  const options = { bundle: true, minify: true, charset: /** @type {const} */ ("utf8"), plugins: [withoutServer] };
  const { outputFiles } = await build({ ...options, entryPoints: [entry], target, write: false });
  return outputFiles.map((file) => file.text).join("");
}

/** @type {(texts: string[]) => string} */
const hashes = (texts) =>
  texts.map((text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`).join(" ");

const page = await readFile("web/index.html", "utf8");
const icon = await readFile("web/icon.svg");
const sheets = [...page.matchAll(/<link rel="stylesheet" href="(.*?)"/g)].map(([, name]) => bundle(`web/${name}`));
const style = (await Promise.all(sheets)).join("");
const scripts = [await bundle("web/too-old.js", "es5"), await bundle("web/main.js")];
const engine = gzipSync(await readFile(resolve(bindings, "engine_bg.wasm")), { level: 9 }).toString("base64");
const worker = await bundle("site/worker.js");

/** @type {(isHosted: boolean) => Promise<string>} */
async function html(isHosted) {
  const own = isHosted ? " 'self'" : "";
  const code = isHosted ? [...scripts, await bundle("site/hosted.js")] : scripts;
  const policy = [
    "default-src 'none'",
    `script-src ${hashes(code)} 'wasm-unsafe-eval'`,
    `style-src ${hashes([style])}`,
    `img-src data: blob:${own}`,
    `worker-src blob:${own}`,
    "connect-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
    ...(isHosted ? ["manifest-src 'self'"] : []),
  ];
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`,
    `<link rel="icon" href="data:image/svg+xml;base64,${icon.toString("base64")}" />`,
    ...(isHosted
      ? ['<link rel="manifest" href="manifest.webmanifest" />', '<link rel="apple-touch-icon" href="icon-192.png" />']
      : []),
    `<style>${style}</style>`,
  ];
  const tail = [
    // Browsers scan plain text several times as fast as the text of a script.
    `<template id="engine-code">${engine}</template>`,
    `<script type="text/plain" id="worker-code">${worker}</script>`,
    ...code.map((script) => `<script>${script}</script>`),
  ];
  return page
    .replace(/^ *<(link|script) .*\n/gm, "")
    .replace("</head>", () => `${head.join("\n")}</head>`)
    .replace("</body>", () => `${tail.join("\n")}</body>`);
}

await mkdir(output, { recursive: true });
await writeFile(resolve(output, "piskvorky.html"), await html(false));
await writeFile(resolve(output, "index.html"), await html(true));
for (const name of ["offline.js", "manifest.webmanifest"]) await copyFile(`site/${name}`, resolve(output, name));
await initWasm(readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const size of [192, 512]) {
  const picture = new Resvg(icon, { background: "#fbf8ef", fitTo: { mode: "width", value: size } });
  await writeFile(resolve(output, `icon-${size}.png`), picture.render().asPng());
}
