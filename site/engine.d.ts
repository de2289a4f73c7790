// What wasm-bindgen makes of `engine/src/lib.rs`.

declare module "piskvorky-engine" {
  export function initSync(from: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };

  export class Service {
    constructor(seed: number);
    ask(name: string, body: Uint8Array, options: string): void;
  }
}
