// Treblecross's nim-sum under the board: a column of bits for each segment, and their sum.

import { byId, element, replaceIfChanged } from "../dom.js";
import { say } from "../words.js";
import { toneOf } from "./notes.js";

/** @import {Segment} from "../wire.js" */

/** @type {(segments: Segment[]) => HTMLElement} */
function table(segments) {
  const values = segments.map(({ grundy }) => grundy);
  const sum = values.reduce((total, value) => total ^ value, 0);
  const heads = segments.map(({ first, last, grundy }, index) => {
    const cells = element("small", "", first === last ? first : `${first}–${last}`);
    const head = element("th", toneOf(index), cells, String(grundy));
    head.dataset.segment = first;
    return head;
  });
  const total = element("th", "sum", element("small", "", say("page-nim-sum")), String(sum));
  const rows = [element("tr", "", element("td", ""), ...heads, total)];
  for (let weight = 2 ** Math.floor(Math.log2(Math.max(1, ...values))); weight >= 1; weight /= 2) {
    const bits = values.map((value, index) =>
      element("td", value & weight ? toneOf(index) : "off", value & weight ? "1" : "0"),
    );
    const parity = element("td", sum & weight ? "sum odd" : "sum", sum & weight ? "1" : "0");
    rows.push(element("tr", "", element("th", "weight", `× ${weight}`), ...bits, parity));
  }
  return element("table", "", element("caption", "aside", say("page-nim-sum-help")), ...rows);
}

/** @param {Segment[]} segments */
export function drawNimSum(segments) {
  replaceIfChanged(byId("nim-sum"), segments.length > 0 ? [table(segments)] : []);
}
