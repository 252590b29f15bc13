// The connection to the history in IndexedDB, for the host's worker and for the starter.

const NAME = "demine";
const VERSION = 1;
/** As a part of a key, an array comes after every number and string. @type {IDBValidKey} */
export const LAST = [];

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** Opens the database, unless it is open. */
export function connect() {
  connection ??= open().catch((error) => {
    connection = null;
    throw error;
  });
  return connection;
}

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    for (const name of ["records", "journal", "state"]) request.result.createObjectStore(name);
    const summaries = request.result.createObjectStore("summaries", { keyPath: "id" });
    summaries.createIndex("revision", "revision");
    summaries.createIndex("ranks", "ranks", { multiEntry: true });
  };
  const database = await resultOf(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = null;
  };
  return database;
}

/** @param {Parameters<IDBDatabase["transaction"]>} transaction */
export async function begin(...transaction) {
  const database = await connect();
  try {
    return database.transaction(...transaction);
  } catch (error) {
    connection = null;
    throw error;
  }
}

/** @param {IDBIndex} ranks @param {string} ranking @param {number | undefined} count */
export async function topOfEachGroup(ranks, ranking, count) {
  const groups = [];
  /** @type {IDBValidKey} */
  let passed = [ranking];
  for (;;) {
    /** @type {IDBCursor | null} */
    const next = await resultOf(ranks.openKeyCursor(IDBKeyRange.bound(passed, [ranking, LAST])));
    if (!next) return groups.flat();
    const group = /** @type {IDBValidKey[]} */ (next.key).slice(0, 2);
    passed = [...group, LAST];
    groups.push(await resultOf(ranks.getAll(IDBKeyRange.bound(group, passed), count)));
  }
}

/** @param {string} id */
export function journalOf(id) {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
