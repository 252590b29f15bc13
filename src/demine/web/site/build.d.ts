// `demine site` writes build.js, from demine/site/files.py.

declare const build: {
  /** Pyodide's folder, from the site's root. */
  pyodide: string;
  abi: string;
  /** The names of the packages in packages.bin, between spaces. */
  packages: string;
  /** The size of what Python downloads to start, uncompressed. */
  python_bytes: number;
};
export default build;
