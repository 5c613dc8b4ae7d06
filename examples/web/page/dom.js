// Building elements. Text only ever becomes a text node, so no name can turn into markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function complete(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return complete(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return complete(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {HTMLElement} E
 * @param {string} id
 * @param {new () => E} kind
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * Replaces what an element holds. The keyboard's focus stays on the control with the same `data-name`.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const focused =
    element.contains(document.activeElement) && document.activeElement?.getAttribute("data-name");
  element.replaceChildren(...present(children));
  const again = [...element.querySelectorAll("[data-name]")].find(
    (it) => it.getAttribute("data-name") === focused,
  );
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/**
 * The second half of a double click does nothing, since another button may be there by then.
 * @param {Child} label
 * @param {() => unknown} press
 * @param {Attributes} [attributes]
 */
export function button(label, press, attributes = {}) {
  const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && press();
  const onkeydown = (/** @type {KeyboardEvent} */ event) =>
    event.repeat && event.key !== "Tab" && event.preventDefault();
  return html(
    "button",
    { type: "button", "data-name": typeof label === "string" && label, onclick, onkeydown, ...attributes },
    label,
  );
}

/**
 * A button of the library's. A disabled one has its reason under it, and can still be focused.
 * @param {Button} choice
 * @param {() => unknown} press
 * @param {boolean} [isPrimary]
 */
export function choiceButton({ action, label, refusal }, press, isPrimary = false) {
  const words = html("span", {}, label, refusal && html("small", {}, refusal));
  const attributes = {
    class: isPrimary && "primary",
    "aria-disabled": refusal !== null && "true",
    "data-name": action,
  };
  return button(words, () => refusal === null && press(), attributes);
}

/**
 * A dialog's title, with the button that closes it.
 * @param {HTMLDialogElement} dialog
 * @param {Child[]} title
 */
export function dialogHead(dialog, ...title) {
  return html(
    "header",
    {},
    html("h2", {}, ...title),
    button("Close", () => dialog.close()),
  );
}

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;
