// A screen's address, such as #learn/lessons/1-2-1: its program's id, then the fields that the program lists.

/** @import { Program } from "../programs/programs.js" */

/** @param {Program} program @param {Record<string, unknown>} fields It ends at the first that is missing. */
export function addressOf({ id, address = [] }, fields) {
  const parts = [id];
  for (const name of address) {
    if (!fields[name]) break;
    parts.push(fields[name] === true ? name : `${fields[name]}`);
  }
  return `#${parts.map(encodeURIComponent).join("/")}`;
}

/**
 * The screen that an address names, or a link such as #lesson=1-2-1.
 * @param {string} hash @param {Program[]} programs
 * @returns {{id: string, request: Record<string, unknown>} | undefined}
 */
export function screenAt(hash, programs) {
  const [, name = "", value] = /^#(\w+)=(.*)$/s.exec(hash) ?? [];
  const [first, ...parts] = hash.slice(1).split("/").map(decoded);
  for (const { id, link, address = [], size } of programs) {
    if (link === name.toLowerCase()) return { id, request: { [link]: decoded(value) } };
    if (id !== first.toLowerCase() || size === "main") continue;
    const fields = address.map((field, index) => [field, parts[index]]).filter(([, part]) => part);
    return { id, request: { ...Object.fromEntries(fields), isAddress: true } };
  }
}

/** With the page's own path, since the site's <base> names another folder. @param {string} address */
export const urlOf = (address) => location.pathname + location.search + address;

/** Takes a link that has done its work out of the address bar, so that a reload does not follow it again. */
export function dropLink() {
  history.replaceState(history.state, "", urlOf(history.state?.address ?? ""));
}

/** @param {string} text */
export function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
