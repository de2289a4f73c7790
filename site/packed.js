// What a single file carries inside it, gzipped and in Base64.

import { find } from "../web/dom.js";

/** The contents of a `template`. @type {(id: string) => Promise<ArrayBuffer>} */
export function unpacked(id) {
  const packed = atob(find(id, HTMLTemplateElement).content.textContent ?? "");
  const bytes = new Uint8Array(packed.length);
  // On a slow phone, a callback for each byte would be much of the start-up.
  for (let index = 0; index < packed.length; index += 1) bytes[index] = packed.charCodeAt(index);
  // A blob would go through the browser's own process first.
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
