import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { isPicture, pictureSize } from "../../src/demine/web/files/picture-size.js";

const WRITE = `
import io
from PIL import Image
for mode, kind, options in [
    ("P", "PNG", {}),
    ("RGB", "JPEG", {"icc_profile": b"\\xff\\xc0" * 40000}),
    ("L", "JPEG", {"progressive": True}),
    ("RGB", "WEBP", {}),
    ("RGB", "WEBP", {"lossless": True}),
    ("RGBA", "WEBP", {}),
]:
    Image.new(mode, (301, 259)).save(file := io.BytesIO(), kind, **options)
    print(file.getvalue().hex())
`;

test("each kind of picture tells its size, unless it is cut short", async () => {
  const lines = execFileSync(process.env.DEMINE_PYTHON, ["-c", WRITE], { encoding: "utf-8" });
  const files = lines.trim().split(/\s+/);
  assert.equal(files.length, 6);
  for (const bytes of files.map((hex) => Buffer.from(hex, "hex"))) {
    assert.ok(await isPicture(new Blob([bytes])));
    assert.deepEqual(pictureSize(bytes), { width: 301, height: 259 });
    assert.equal(pictureSize(bytes.subarray(0, 18)), null);
  }
  assert.ok(!(await isPicture(new Blob(["RIFF1234WAVE"]))));
});
