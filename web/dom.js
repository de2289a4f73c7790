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

/** @type {(content: string | Node, onClick: () => void, className?: string) => HTMLButtonElement} */
export function button(content, onClick, className = "") {
  const made = element("button", className, content);
  made.addEventListener("click", onClick);
  return made;
}

/**
 * Leaves children with the same text alone, so that they keep the focus and are not read again.
 * @type {(parent: Element, children: Element[]) => void}
 */
export function replaceIfChanged(parent, children) {
  if (parent.textContent !== children.map((child) => child.textContent).join("")) parent.replaceChildren(...children);
}

/** Scrolls no further than it takes to show these, and above all the last. @param {...(Element | null | undefined)} targets */
export function reveal(...targets) {
  for (const target of targets) target?.scrollIntoView({ block: "nearest" });
}
