// What wasm-bindgen makes of `site/grader`, and what the bundler takes as it is.

declare module "piskvorky-grader" {
  export default function init(from: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export function initSync(from: { module: WebAssembly.Module }): unknown;
  export function messages(): string;
  export function position(subject: string, language: string): string;
  export function code(name: string, bytes: Uint8Array): string;
  export function ungraded(submission: string, game: string, why: string): string;
  export function report(output: string, parts: string, language: string): Uint8Array<ArrayBuffer>;

  export class Desk {
    add(name: string, bytes: Uint8Array): void;
    submissions(language: string): string[];
  }

  export class Bench {
    constructor(submission: string);
    obey(order: string): string;
  }
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: any;
  export default createPyodideModule;
}
