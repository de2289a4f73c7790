// Runs first, in any browser, so it keeps to the JavaScript of 2009.

(function () {
  /** The smallest WebAssembly module with a SIMD instruction. */
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  var hasEngineInside = Boolean(document.getElementById("worker-code"));
  var runsPage = "with" in Array.prototype && "ariaPressed" in Element.prototype;
  var runsEngine =
    typeof Worker === "function" &&
    typeof DecompressionStream === "function" &&
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(SIMD));
  if (!runsPage || (hasEngineInside && !runsEngine)) document.body.className = "too-old";
})();
