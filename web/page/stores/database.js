// IndexedDB, which holds everything.
//
// An entry is { key, stamp, text }. Of two with one key the higher stamp stands, so the order in
// which tabs commit does not matter. A change is an entry, or one whose text is null: a removal.

export const NAME = "passatempo";
export const MARK = "local/database"; // says what last befell it whole, for a tab that missed that
const ITEMS = "items";
let db = null;
let frame = null;
let erasure = null; // the transaction that empties it, while that runs

export const isOpen = () => db !== null;
export const mark = (what) => ({ key: MARK, stamp: 0, text: `${what} ${Math.random()}` });
export const within = (milliseconds, promise) =>
  Promise.race([promise, new Promise((_, reject) => setTimeout(reject, milliseconds))]);

const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect(window, changed) {
  const request = window.indexedDB.open(NAME, 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore(ITEMS, { keyPath: ["key", "stamp"] }).add(mark("created"));
  const opened = await answer(request);
  if (db) return opened.close();
  db = opened;
  db.onclose = db.onversionchange = () => {
    if (db === opened) close();
    changed();
  };
  changed();
}

/** Open the database. `changed` is called when it opens, however late, and when it is closed under us. */
export function open(changed) {
  const own = connect(window, changed);
  return within(2000, own).catch(() => {
    // Once WebKit's network process has ended, only a new frame can reach IndexedDB.
    frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { hidden: true }));
    return within(6000, Promise.any([own, connect(frame.contentWindow, changed)]));
  });
}

export function close() {
  db?.close();
  frame?.remove();
  db = frame = null;
}

const store = (mode) => db.transaction(ITEMS, mode).objectStore(ITEMS);

export const readAll = () => answer(store().getAll());

/** Read all but the history, which grows with the years: no replays, and volumes without texts. */
export async function readRecent() {
  const items = store();
  const between = (first, past) => IDBKeyRange.bound([first], [past]);
  const ranges = [between("", "replay/"), between("replay0", "volume/"), between("volume0", "\uffff")];
  const volumes = answer(items.getAllKeys(between("volume/", "volume0")));
  const [ids, ...read] = await Promise.all([volumes, ...ranges.map((range) => answer(items.getAll(range)))]);
  return ids.map(([key, stamp]) => ({ key, stamp })).concat(...read);
}

/** Give every entry, but read only those that are not `known`. */
export async function readAgain(known) {
  const items = store();
  const entry = ([key, stamp]) => (known.get(key)?.stamp >= stamp ? known.get(key) : answer(items.get([key, stamp])));
  return Promise.all((await answer(items.getAllKeys())).map(entry));
}

const ended = (transaction) =>
  new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));

/** Make all of these changes or none. */
export function commit(changes) {
  const items = store("readwrite");
  for (const { key, stamp, text } of changes) if (text !== null) items.put({ key, stamp, text });
  for (const { key, stamp, text } of changes)
    items.delete(IDBKeyRange.bound([key], [key, stamp], false, text !== null));
  items.transaction.commit?.();
  return ended(items.transaction);
}

export function erase() {
  erasure = store("readwrite").clear().transaction;
  return ended(erasure).finally(() => (erasure = null));
}

/** Call off an erasure. This throws if the database has begun to commit it. */
export function stopErasing() {
  erasure?.abort();
  erasure = null;
}
