// Small helpers for building the page. Text only ever goes in as text.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`the page lacks #${id}`);
  return found;
}

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => find(id, HTMLElement);

/** @type {(selector: string) => HTMLElement[]} */
export const all = (selector) =>
  Array.from(document.querySelectorAll(selector)).filter((found) => found instanceof HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(string | Node)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(string | Node)} children
 */
export function drawing(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * Leaves equal text alone, so that a screen reader does not say it again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {Element} button
 * @param {boolean} isUsable
 */
export function setUsable(button, isUsable) {
  button.setAttribute("aria-disabled", String(!isUsable));
}

/** @type {(text: string, data: Record<string, string | number>, className?: string) => HTMLButtonElement} */
export function button(text, data, className = "") {
  const made = element("button", className, text);
  Object.assign(made.dataset, data);
  return made;
}

/** @type {(text: string, className?: string) => HTMLElement} */
export const paragraph = (text, className = "") => element("p", className, text);

/**
 * Leaves equal children alone, so that they keep the focus and are not read again. Says whether they changed.
 * @type {(parent: Element, children: Element[]) => boolean}
 */
export function replaceIfChanged(parent, children) {
  const isSame =
    parent.children.length === children.length &&
    children.every((child, index) => child.isEqualNode(parent.children[index] ?? null));
  if (!isSame) parent.replaceChildren(...children);
  return !isSame;
}

/** @type {(select: HTMLSelectElement, options: string[][], chosen: string) => void} Each option is its value and its text. */
export function fill(select, options, chosen) {
  replaceIfChanged(
    select,
    options.map(([value, text]) => new Option(text, value)),
  );
  select.value = chosen;
}

/** Setting an equal value would move the caret. @type {(field: HTMLInputElement | HTMLTextAreaElement, value: string) => void} */
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

/** @type {(selector: string, handle: (data: DOMStringMap) => void) => void} For any such element, now or later. */
export function onClick(selector, handle) {
  document.addEventListener("click", ({ target }) => {
    const control = target instanceof Element ? target.closest(selector) : null;
    if (control instanceof HTMLElement || control instanceof SVGElement) handle(control.dataset);
  });
}

/** @type {(id: string, type: "change" | "input", handle: (value: string) => void) => void} */
export function onValue(id, type, handle) {
  const field = /** @type {HTMLInputElement} */ (byId(id));
  field.addEventListener(type, () => handle(field.value));
}

/** Scrolls no further than it takes to show these, and above all the last. @param {...(Element | null | undefined)} targets */
export function reveal(...targets) {
  for (const target of targets) target?.scrollIntoView({ block: "nearest" });
}

/** The same once the state has been drawn. @param {...string} ids */
export const revealSoon = (...ids) => requestAnimationFrame(() => reveal(...ids.map(byId)));

/** The second click of a double one must not work a control that the first brought under the pointer. */
export function guardDoubleClicks() {
  /** @type {Element | null} */
  let first = null;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const control = event.target instanceof Element ? event.target.closest("button, a") : null;
    if (event.detail <= 1) first = control;
    if (event.detail <= 1 || !control || (control === first && !control.matches("[data-once]"))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  document.addEventListener("click", guard, { capture: true });
}

/** @type {(content: Blob, name: string) => void} */
export function offerFile(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(element("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(tag: "th" | "td", cells: (string | Node)[]) => HTMLElement} */
export const tableRow = (tag, cells) => element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
