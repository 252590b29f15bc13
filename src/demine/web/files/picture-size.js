// Tells a picture by its first bytes, and finds its size there. A browser gives that only by decoding it.

/**
 * @param {Uint8Array} bytes The whole file, since a JPEG's size may follow any amount of other data.
 * @returns {{width: number, height: number} | null} Null if it is cut short before its size.
 */
export function pictureSize(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  try {
    if (bytes[0] === 0x89) return { width: view.getUint32(16), height: view.getUint32(20) };
    return bytes[0] === 0xff ? jpegSize(view) : webpSize(view);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** Whether it is a PNG, a JPEG or a WebP, whatever its name says. @param {Blob} file */
export async function isPicture(file) {
  const start = await file
    .slice(0, 12)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return /^(\x89PNG|\xff\xd8\xff|RIFF....WEBP)/s.test(String.fromCharCode(...new Uint8Array(start)));
}

/** @param {DataView} view */
function jpegSize(view) {
  for (let at = 2; ; ) {
    const marker = view.getUint8(at + 1);
    const isPadding = view.getUint8(at) !== 0xff || marker === 0xff;
    const isFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (!isPadding && isFrame) return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
    at += isPadding ? 1 : 2 + view.getUint16(at + 2);
  }
}

/** @param {DataView} view */
function webpSize(view) {
  /** @param {number} at @param {number} bits @param {number} shift */
  const field = (at, bits, shift = 0) => (view.getUint32(at, true) >>> shift) & (2 ** bits - 1);
  const kind = String.fromCharCode(view.getUint8(15));
  if (kind === "X") return { width: field(24, 24) + 1, height: field(26, 24, 8) + 1 };
  if (kind === "L") return { width: field(21, 14) + 1, height: field(21, 14, 14) + 1 };
  return { width: field(26, 14), height: field(26, 14, 16) };
}
