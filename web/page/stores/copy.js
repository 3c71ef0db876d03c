// The database's copy in memory, since Python cannot wait to read, and the one loop that keeps the
// two in step. All that is pending is one transaction, so nothing is removed unless what takes its
// place is stored too.

import * as database from "./database.js";
import * as former from "./former.js";
import * as journal from "./journal.js";

const { MARK } = database;
const { quietly } = journal;
const READERS = { later: database.readRecent, wanted: database.readAll, read: database.readAgain };
const RETRY = 3000; // milliseconds
const HANG = 60_000; // and after so many, a read is taken to have failed
const channel = new BroadcastChannel(database.NAME);

export const entries = new Map(); // what is committed; a volume has no text until the history is read
export const pending = new Map(); // each key's latest change that is not
// `history` is "later", "wanted" or "read". `erasing` is the timer that would abandon an erasure.
export const state = { read: false, history: "later", failing: false, cleared: false, erasing: 0 };
let mark = null; // the text of the database's mark, as last seen
let stale = false; // the database may hold something that has not been read
let owed = false; // there is work that the loop has not looked at
let sent = []; // the latest commit, unless it has failed
let running = null;
let retrying = 0;
let listener = () => {};

const isCommitted = ({ key, stamp }) => entries.get(key)?.stamp >= stamp;

/** Have `changed` called after each round, and with true when another tab has changed something. */
export const watch = (changed) => (listener = changed);

/** Tell whether a key has only been waiting here, so that there is nothing to remove. */
export const isUnsent = (key) => pending.get(key)?.text && !entries.has(key) && !sent.includes(pending.get(key));

/** Do whatever is owed to the database, once this turn's writes are all in. */
export function sync() {
  owed = true;
  return (running ??= Promise.resolve().then(run));
}

export function catchUp() {
  stale = true;
  return sync();
}

async function run() {
  while (owed) {
    clearTimeout(retrying);
    owed = false;
    // A lost connection fails in many ways, so any failure gets a second try on a new one.
    state.failing = !(await attempt(false)) && !(await attempt(true));
    if (state.failing) retrying = setTimeout(sync, RETRY);
    listener();
  }
  running = null;
}

async function attempt(mayBeFull) {
  try {
    if (!database.isOpen()) await database.open(catchUp);
    owed = false;
    if (stale) await read();
    if (state.erasing) await erase();
    // Removals that came with no texts need no room, and may make some.
    if (mayBeFull) await commit([...pending.values()].filter(({ alone }) => alone));
    await commit([...pending.values()]);
    return true;
  } catch {
    database.close();
    sent = [];
    return false;
  }
}

async function read() {
  const [before, { history }] = [new Map(entries), state];
  stale = false;
  const rows = await database.within(HANG, READERS[history](before));
  const keys = new Set(rows.map(({ key }) => key));
  const gone = [...before.values()].filter(({ key }) => !keys.has(key)).map((old) => ({ ...old, text: null }));
  const news = rows.filter((row) => row !== before.get(row.key));
  notice(rows.find(({ key }) => key === MARK));
  if (!state.cleared && apply(gone.concat(news))) listener(true);
  if (!state.read) takeUpJournal();
  state.read = true;
  if (history === "wanted") state.history = "read";
}

/** An earlier visit may have ended before its last writes were committed. */
function takeUpJournal() {
  const left = quietly(journal.all, []).filter((entry) => !isCommitted(entry) && !pending.has(entry.key));
  for (const entry of left) pending.set(entry.key, entry);
}

async function commit(changes) {
  if (state.cleared || !changes.length) return;
  await database.commit((sent = changes));
  if (changes.includes(pending.get(MARK))) pending.delete(MARK);
  hear(changes);
  channel.postMessage(changes);
  quietly(() => {
    for (const change of changes) release(change);
    journal.trim(isCommitted);
    if (entries.has(journal.KEPT) && !journal.read(journal.KEPT)) journal.write([entries.get(journal.KEPT)]);
  });
}

/** Take from localStorage what a change supersedes. It would come back if the database's copy went. */
export function release({ key, stamp, text }) {
  former.remove(key);
  journal.remove({ key, stamp: text === null ? stamp : stamp - 1 });
}

/** Take in what the database holds now. Give the number of changes. */
function apply(changes) {
  const records = changes.filter(({ key }) => key !== MARK);
  for (const { key, stamp, text } of records) {
    if (pending.get(key)?.stamp <= stamp) pending.delete(key);
    if (entries.get(key)?.stamp > stamp) continue;
    if (text === null) entries.delete(key);
    else entries.set(key, { key, stamp, text });
  }
  return records.length;
}

/** Take in a commit, of this tab or another. */
function hear(changes) {
  notice(changes.find(({ key }) => key === MARK));
  if (changes[0]?.everything) forget();
  else apply(changes);
}

/** A new mark means that the database was made anew, restored or erased since it was last read. */
function notice(found) {
  if (!found || found.text === mark) return;
  mark = found.text;
  if (!state.read) return;
  if (mark.startsWith("created")) state.cleared = entries.size > 0;
  else if (mark.startsWith("erased")) forget();
  else if (state.cleared) writeBack();
}

function forget() {
  quietly(() => pending.forEach(journal.remove));
  for (const held of [entries, pending, former.entries]) held.clear();
  // This tab's latest commit may have been queued behind the erasure.
  for (const { key, stamp } of sent) if (key !== MARK) pending.set(key, { key, stamp: stamp + 1, text: null });
  state.cleared = false;
  sync();
}

function writeBack() {
  for (const [key, entry] of entries) if (!pending.has(key) && entry.text !== undefined) pending.set(key, entry);
  entries.clear();
  state.cleared = false;
  sync();
}

export function restore() {
  if (!state.cleared) return;
  pending.set(MARK, database.mark("restored"));
  writeBack();
}

async function erase() {
  await database.erase();
  sent = [];
  const erased = database.mark("erased");
  const changes = [{ ...erased, everything: true }];
  hear(changes);
  const isOurs = (name) => name.startsWith(journal.PREFIX) || name.startsWith(former.PREFIX);
  quietly(() => Object.keys(localStorage).filter(isOurs).forEach((name) => localStorage.removeItem(name)));
  channel.postMessage(changes);
  pending.set(MARK, erased); // apart, since a full storage takes no transaction that writes
  endErasing();
}

function endErasing() {
  clearInterval(state.erasing);
  state.erasing = 0;
  listener();
}

/** Erase everything within so many milliseconds, or nothing ever. */
export function startErasing(patience) {
  const abandon = () => {
    database.stopErasing();
    endErasing();
  };
  state.erasing ||= setInterval(quietly, patience, abandon);
  sync();
}

channel.onmessage = ({ data }) => {
  hear(data);
  listener(true);
};
