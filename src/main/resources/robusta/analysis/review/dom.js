// Whatever comes from the PGN enters the page through these, as text nodes and never as markup.

/**
 * @typedef {Record<string, string | number>} Attributes
 * @typedef {Node | string} Child
 */

/** @param {string} selector */
export function find(selector) {
  const found = document.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (found);
}

/** @type {(node: Element, attributes: Attributes, children: Child[]) => Element} */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  for (const child of children) node.append(child);
  return node;
}

/** @type {(name: string, attributes: Attributes, children?: Child[]) => Element} */
export function html(name, attributes, children = []) {
  return fill(document.createElement(name), attributes, children);
}

/** @type {(name: string, attributes: Attributes, children?: Child[]) => Element} */
export function svg(name, attributes, children = []) {
  return fill(document.createElementNS(find(".board").namespaceURI, name), attributes, children);
}

/** @type {(attributes: Attributes, action: () => void, children: Child[]) => Element} */
export function button(attributes, action, children) {
  const made = html("button", { type: "button", ...attributes }, children);
  made.addEventListener("click", action);
  return made;
}

/** @type {(selector: string, children: Child[]) => void} */
export function put(selector, children) {
  const parent = find(selector);
  parent.replaceChildren();
  fill(parent, {}, children);
}

/**
 * Marks one element of a list as the current one. The list alone scrolls, and only if it must.
 * @type {(listSelector: string, selector: string) => void}
 */
export function markCurrent(listSelector, selector) {
  const list = find(listSelector);
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = list.querySelector(selector);
  if (!current) return;
  current.setAttribute("aria-current", "step");
  const frame = list.getBoundingClientRect();
  const { top, bottom } = current.getBoundingClientRect();
  if (top < frame.top) list.scrollTop -= frame.top - top + 4;
  else if (bottom > frame.bottom) list.scrollTop += bottom - frame.bottom + 4;
}
