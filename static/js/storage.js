// @ts-nocheck
// The phone's storage. Where it is blocked or full, values last only as long as the page.
// Several pocket sites may share an origin, each under its own path.
const { root } = document.body.dataset;
const PREFIX = root === "/" ? "sushi:" : `sushi ${root}:`;
const unstored = new Map();

export function recall(name) {
  if (unstored.has(name)) return JSON.parse(unstored.get(name));
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name))?.value ?? null;
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify({ value, at: Date.now() }));
    unstored.delete(name);
  } catch {
    unstored.set(name, JSON.stringify(value));
  }
}

// Values that belong to one tab. They are conveniences, so where storage is blocked there are none.
export function recallInTab(name) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

export function rememberInTab(name, value) {
  try {
    if (value === null) sessionStorage.removeItem(PREFIX + name);
    else sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {}
}

export const isDurable = (name) => !unstored.has(name);

export function names() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

// Unsent taps are never forgotten, however old.
export function forgetOld(days, isUnsent) {
  for (const name of names().filter((name) => !isUnsent(name))) {
    const { at } = JSON.parse(localStorage.getItem(PREFIX + name));
    if (Date.now() - at > days * 864e5) remember(name, null);
  }
}
