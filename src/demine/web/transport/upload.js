/** @import { Chunk } from "./protocol.js" */

/** As Base64, this leaves room in a message of 1 MB. */
const LARGEST_CHUNK = 2 ** 19;

/**
 * The parts in which a file goes to Python, each in a request of its own.
 * @param {Blob} file @returns {AsyncGenerator<Chunk>}
 */
export async function* chunksOf(file, chunkBytes = LARGEST_CHUNK) {
  for (let offset = 0; offset < Math.max(file.size, 1); offset += chunkBytes) {
    const bytes = new Uint8Array(await file.slice(offset, offset + chunkBytes).arrayBuffer());
    yield { offset, data: base64(bytes), is_last: offset + chunkBytes >= file.size };
  }
}

/** @param {Uint8Array} bytes */
function base64(bytes) {
  let text = "";
  // Spreading the bytes as arguments takes several times as long.
  for (let at = 0; at < bytes.length; at += 8192)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  return btoa(text);
}
