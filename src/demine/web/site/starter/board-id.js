// Board IDs, in the forms that Demine itself writes. formats/mines_id.py reads the rest, and says what is wrong.

/** @typedef {{width: number, height: number, mines: Set<number>, start: number | null}} Layout */

const ID = /^(\d{1,3})x(\d{1,3}):(?:(\d{1,3}),(\d{1,3}),)?([mu])([0-9a-f]+)$/;

/** @param {string} text @returns {Promise<Layout | null>} */
export async function readBoardId(text) {
  const match = ID.exec(text);
  if (!match) return null;
  const [width, height, col, row] = match.slice(1, 5).map(Number);
  const [form, digits] = match.slice(5);
  const count = width * height;
  if (digits.length !== Math.ceil(count / 4) || col >= width || row >= height) return null;
  // Over plain HTTP the browser offers no SHA-1.
  if (form === "m" && !crypto.subtle) return null;
  const packed = Array.from(digits.match(/..?/g) ?? [], (pair) => Number.parseInt(pair.padEnd(2, "0"), 16));
  const bytes = form === "m" ? await unmasked(packed, count) : packed;
  const mines = [...Array(count).keys()].filter((cell) => bytes[cell >> 3] & (128 >> (cell % 8)));
  return { width, height, mines: new Set(mines), start: match[3] ? row * width + col : null };
}

/** @param {Layout} layout */
export function writeBoardId({ width, height, mines, start }) {
  const digits = Array(Math.ceil((width * height) / 4)).fill(0);
  for (const cell of mines) digits[cell >> 2] |= 8 >> (cell % 4);
  const click = start === null ? "" : `${start % width},${Math.floor(start / width)},`;
  return `${width}x${height}:${click}u${digits.map((digit) => digit.toString(16)).join("")}`;
}

/** @param {number[]} bytes @param {number} count Of cells. */
async function unmasked(bytes, count) {
  const first = bytes.slice(0, bytes.length >> 1);
  const second = await scrambled(bytes.slice(first.length), first);
  second[second.length - 1] &= 255 << (8 * bytes.length - count);
  return [...(await scrambled(first, second)), ...second];
}

/** @param {number[]} bytes @param {number[]} key */
async function scrambled(bytes, key) {
  const blocks = Array.from({ length: Math.ceil(bytes.length / 20) }, async (_, block) => {
    const input = new Uint8Array([...key, ...new TextEncoder().encode(`${block}`)]);
    return [...new Uint8Array(await crypto.subtle.digest("SHA-1", input))];
  });
  const noise = (await Promise.all(blocks)).flat();
  return bytes.map((byte, index) => byte ^ noise[index]);
}
