// node run-in-pyodide.mjs FOLDER SCRIPT ABI: runs a Python script in the Pyodide that FOLDER holds, and writes
// the bytes that its main() returns to FOLDER/result.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, script, abi_version] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  const python = await loadPyodide({
    indexURL: folder,
    lockFileContents: { info: { abi_version }, packages: {} },
    packageBaseUrl: folder,
    // The same bytes each time, and no column numbers, which only tracebacks show.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  });
  python.runPython(readFileSync(script, "utf8"));
  writeFileSync(join(folder, "result"), python.runPython("main()").toJs());
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
