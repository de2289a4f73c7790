// Puts the page and the workshop each into one file. Usage: node site/build.js BINDINGS OUTPUT

import { Resvg, initWasm } from "@resvg/resvg-wasm";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { assembled, bindings, bundle, hashes, icon, packed, readPage } from "./bundling.js";

const [, output = ""] = process.argv.slice(2);
const tooOld = await bundle("web/too-old.js", "es5");

/** @type {(isHosted: boolean) => Promise<string>} */
async function game(isHosted) {
  const { page, style } = await readPage("web/index.html");
  const own = isHosted ? " 'self'" : "";
  const code = [tooOld, await bundle("web/main.js"), ...(isHosted ? [await bundle("site/hosted.js")] : [])];
  const policy = [
    `script-src ${hashes(code)} 'wasm-unsafe-eval'`,
    `style-src ${hashes([style])}`,
    `img-src data: blob:${own}`,
    `worker-src blob:${own}`,
    "connect-src blob:",
    ...(isHosted ? ["manifest-src 'self'"] : []),
  ];
  const links = [
    '<link rel="manifest" href="manifest.webmanifest" />',
    '<link rel="apple-touch-icon" href="icon-192.png" />',
  ];
  return assembled(
    page,
    policy,
    [...(isHosted ? links : []), `<style>${style}</style>`],
    [
      packed("engine-code", await readFile(resolve(bindings, "engine_bg.wasm"))),
      `<script type="text/plain" id="worker-code">${await bundle("site/worker.js")}</script>`,
      ...code.map((script) => `<script>${script}</script>`),
    ],
  );
}

/** Its frame and its workers inherit the policy, which lets nothing connect anywhere. */
async function workshop() {
  const { page, style } = await readPage("workshop/index.html");
  const code = [tooOld, await bundle("workshop/main.js")];
  const frame = await bundle("workshop/sandbox/frame.js");
  const policy = [
    `script-src ${hashes([...code, frame])} blob: 'wasm-unsafe-eval'`,
    // CodeMirror writes its own styles.
    "style-src 'unsafe-inline'",
    "img-src data:",
    "worker-src blob:",
  ];
  return assembled(
    page,
    policy,
    [`<style>${style}</style>`],
    [
      packed("frame-code", `<script>${frame}</script>`),
      packed("worker-code", await bundle("workshop/sandbox/worker.js")),
      packed("grader-code", await readFile(resolve(bindings, "grader_bg.wasm"))),
      packed("python-code", await readFile("node_modules/pyodide/pyodide.asm.wasm")),
      packed("library-code", await readFile("node_modules/pyodide/python_stdlib.zip")),
      ...code.map((script) => `<script>${script}</script>`),
    ],
  );
}

await mkdir(output, { recursive: true });
await writeFile(resolve(output, "piskvorky.html"), await game(false));
await writeFile(resolve(output, "index.html"), await game(true));
await writeFile(resolve(output, "workshop.html"), await workshop());
for (const name of ["offline.js", "manifest.webmanifest"]) await copyFile(`site/${name}`, resolve(output, name));
await initWasm(readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const size of [192, 512]) {
  const picture = new Resvg(icon, { background: "#fbf8ef", fitTo: { mode: "width", value: size } });
  await writeFile(resolve(output, `icon-${size}.png`), picture.render().asPng());
}
