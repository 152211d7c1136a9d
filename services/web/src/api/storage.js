// Small values that outlast the page. Where the browser forbids that, they last as long as it does.

const PREFIX = "trunkline.";
/** @type {Map<string, unknown>} */
const inMemory = new Map();

/** @param {string} name @returns {any} */
export function recall(name) {
  if (inMemory.has(name)) return inMemory.get(name);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value Null forgets it. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    inMemory.delete(name);
  } catch {
    inMemory.set(name, value);
  }
}

/** The rest of each name that begins so. @param {string} start */
export function namesAfter(start) {
  const restsOf = (/** @type {string[]} */ names, /** @type {string} */ first) =>
    names.flatMap((name) => (name.startsWith(first) ? name.slice(first.length) : []));
  try {
    return restsOf(Object.keys(localStorage), PREFIX + start);
  } catch {
    return restsOf([...inMemory.keys()], start);
  }
}

/** @param {string} accountId */
const namesWith = (accountId) => namesAfter("").filter((name) => name.includes(accountId));

/** Every value whose name holds one account's id passes to another's. @param {string} from @param {string} to */
export function handOver(from, to) {
  for (const name of namesWith(from)) {
    const newName = name.replace(from, to);
    remember(newName, recall(newName) ?? recall(name));
    remember(name, null);
  }
}

/** @param {string} name @param {() => void} listener */
export function whenAnotherTabChanges(name, listener) {
  addEventListener("storage", ({ key }) => (key === null || key === PREFIX + name) && listener());
}

/** All that is kept under an account's id, such as its drafts, which give away its secrets. @param {string} accountId */
export function forgetAllOf(accountId) {
  for (const name of namesWith(accountId)) remember(name, null);
}
