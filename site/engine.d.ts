// What wasm-bindgen makes of `engine/src/lib.rs`.

declare module "piskvorky-engine" {
  export function initSync(from: { module: WebAssembly.Module }): { memory: WebAssembly.Memory; answer: () => void };
}

// JavaScript Promise Integration, which TypeScript does not know.
declare namespace WebAssembly {
  class Suspending {
    constructor(wait: () => Promise<unknown>);
  }
  function promising(work: () => void): () => Promise<void>;
}
