// `demine site` writes build.js, from hosts/publishing/files.py.

declare const build: {
  /** Pyodide's folder, from the site's root. */
  pyodide: string;
  abi: string;
  /** The size of what Python downloads to start, uncompressed. */
  python_bytes: number;
};
export default build;
