// Describing elements, and changing the page to match. An element that is still described stays the same
// element, so it keeps its focus, its scrolling and a click that is under way. Text only ever becomes a
// text node, so no name can turn into markup.

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, { key: string, attributes: Attributes }>} */
const drawn = new WeakMap();

/**
 * @param {string} tag
 * @param {Attributes} [attributes] `key` tells siblings apart, and `style` holds CSS properties
 * @param {Child[]} children
 * @returns {Tag}
 */
export const h = (tag, attributes = {}, ...children) => ({ tag, attributes, children });

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, ...children) {
  const old = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.key, node]));
  const nodes = children.flatMap((child, index) => {
    if (!child) return [];
    const key = typeof child === "string" ? `${index}` : `${child.tag} ${child.attributes.key ?? index}`;
    return [update(old.get(key) ?? create(child, parent), child, key)];
  });
  const kept = new Set(nodes);
  [...parent.childNodes].filter((node) => !kept.has(node)).forEach((node) => node.remove());
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Tag | string} child
 * @param {Element} parent
 */
function create(child, parent) {
  if (typeof child === "string") return new Text();
  const isDrawing = child.tag === "svg" || parent.namespaceURI === SVG;
  return isDrawing ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {ChildNode} node
 * @param {Tag | string} child
 * @param {string} key
 */
function update(node, child, key) {
  const before = drawn.get(node)?.attributes ?? {};
  drawn.set(node, { key, attributes: typeof child === "string" ? {} : child.attributes });
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
  } else if (node instanceof HTMLElement || node instanceof SVGElement) {
    render(node, ...child.children);
    for (const name of Object.keys({ ...before, ...child.attributes })) {
      set(node, name, child.attributes[name], before[name]);
    }
  }
  return node;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {Attributes[string]} value
 * @param {Attributes[string]} before
 */
function set(element, name, value, before) {
  if (name === "style") {
    Object.entries(value ?? {}).forEach(([key, it]) => element.style.setProperty(key, String(it)));
  } else if (
    name.startsWith("on") ||
    (["value", "checked"].includes(name) && element.localName !== "option")
  ) {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (name === "key" || value === before) {
    return;
  } else if (value === false || value == null) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * The second half of a double click does nothing, and neither does a key that is held.
 * @param {Child | Child[]} label
 * @param {(() => unknown) | null | undefined | false} press without one it is disabled, but keeps its focus
 * @param {Attributes} [attributes]
 */
export function button(label, press, attributes = {}) {
  const onclick = (/** @type {MouseEvent} */ event) => void (event.detail < 2 && press && press());
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.repeat && event.key !== "Tab") event.preventDefault();
  };
  const all = { type: "button", "aria-disabled": !press && "true", onclick, onkeydown, ...attributes };
  return h("button", all, ...[label].flat());
}

/**
 * @param {string} value
 * @param {(value: string) => unknown} change
 * @param {Attributes} attributes
 */
export function field(value, change, attributes) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => void change(target.value);
  return h("input", { type: "text", autocomplete: "off", value, oninput, ...attributes });
}

/**
 * @param {Child | Child[]} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 * @param {Attributes} [attributes] of the label, but for `type`, `name` and `disabled`
 */
export function tick(label, checked, change, { type = "checkbox", name, disabled, ...attributes } = {}) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => void change(target.checked);
  const box = h("input", { type, name, disabled, checked, onchange });
  return h("label", { class: "tick", ...attributes }, box, ...[label].flat());
}

/**
 * @param {string} value
 * @param {[string, string][]} options each value with its words
 * @param {(value: string) => unknown} change
 * @param {Attributes} [attributes]
 */
export function select(value, options, change, attributes = {}) {
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => void change(target.value);
  const items = options.map(([value, words]) => h("option", { key: value, value }, words));
  return h("select", { value, onchange, ...attributes }, ...items);
}

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/**
 * A change of a chance, with its sign.
 * @param {number} share
 */
export function points(share) {
  const whole = Math.round(100 * share);
  return `${["−", "", "+"][Math.sign(whole) + 1]}${Math.abs(whole)}`;
}

/** @param {string} words */
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
