// Web Locks mark what a tab is using. The browser releases them when the tab ends, even in a crash.
// Over plain HTTP, or with storage denied, there are no locks, so none is reported as held.

/** @param {string} name @returns {() => void} Releases it. */
export function holdLock(name) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = () => resolve(null);
  });
  navigator.locks?.request(name, { mode: "shared" }, () => released).catch(() => {});
  return release;
}

/** The rest of each held lock's name that begins so. @param {string} prefix */
export async function heldLocks(prefix) {
  const locks = await navigator.locks?.query().catch(() => null);
  const names = (locks?.held ?? []).map((lock) => lock.name ?? "");
  return names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}
