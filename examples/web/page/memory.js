// What this browser remembers. Where storage is blocked, it lasts as long as the page.

/** @type {Map<string, unknown>} */
const unstored = new Map();

/** @typedef {"localStorage" | "sessionStorage"} Shelf the second is this tab's own */

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @param {Shelf} [shelf]
 * @returns {T}
 */
export function recall(name, otherwise, shelf = "localStorage") {
  try {
    return (
      /** @type {T} */ (unstored.get(name)) ?? JSON.parse(window[shelf].getItem(name) ?? "null") ?? otherwise
    );
  } catch {
    return otherwise;
  }
}

/**
 * Says whether it will outlast the page.
 * @param {string} name
 * @param {unknown} value
 * @param {Shelf} [shelf]
 */
export function keep(name, value, shelf = "localStorage") {
  try {
    window[shelf].setItem(name, JSON.stringify(value));
    unstored.delete(name);
    return true;
  } catch {
    unstored.set(name, value);
    return false;
  }
}

/** @param {string} hash the keys of a link stand after its #, which a browser sends to no server */
export const keysIn = (hash) => (hash.split("#")[1] ?? "").split(",").filter(Boolean);

/**
 * @param {string} id
 * @param {string[]} keys
 */
export const link = (id, keys = []) =>
  `${location.origin}/table/${id}${keys.length ? "#" : ""}${keys.join()}`;

/**
 * Every table that this browser has been at, from the oldest. An earlier release kept a `url` for each.
 * @returns {Record<string, Keyring>}
 */
export function tables() {
  const stored = recall("tables", /** @type {Record<string, Partial<Keyring> & { url?: string }>} */ ({}));
  const entries = Object.entries(stored);
  return Object.fromEntries(
    entries.map(([id, it]) => [id, { keys: it.keys ?? keysIn(it.url ?? ""), benched: it.benched ?? {} }]),
  );
}

/** @param {string} id */
export const keyring = (id) => tables()[id] ?? { keys: [], benched: {} };

/**
 * Changes the keys of a table, and gives its address. That holds them only if nothing else can, since
 * people share the address.
 * @param {string} id
 * @param {(keyring: Keyring) => unknown} change
 */
export function changeKeys(id, change) {
  const own = keyring(id);
  change(own);
  own.keys = [...new Set(own.keys)];
  return link(id, keep("tables", { ...tables(), [id]: own }) ? [] : own.keys);
}

/** @param {string} id */
export const forget = (id) => keep("tables", { ...tables(), [id]: undefined });
