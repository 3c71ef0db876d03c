// The game's storage. Everything goes to IndexedDB, and a move also to localStorage, at once.
//
// A record is never rewritten, only superseded, and the game copes with a superseded one that comes
// back. So a removal may be late or lost, but it must never be early.

import * as copy from "../stores/copy.js";
import { MARK, within } from "../stores/database.js";
import * as former from "../stores/former.js";
import * as journal from "../stores/journal.js";
import { route } from "./address.js";
import { holdBack, send, sendSoon } from "./loop.js";

const { entries, pending, state } = copy;
const { quietly } = journal;
const BULKY = /^(volume|index|damaged)\//; // never the only copy of something just played
const FORMAT = '{"version":3,'; // how a text of today's format begins
const FEW = 50; // texts in a write that is journaled; more are an import or a migration
const BURST = 20_000; // characters journaled while the database is busy
const PATIENCE = 8000; // milliseconds to wait for the database before playing without it
const ERASING = 5000; // and before an erasure is abandoned

let partial = true;
let started = false; // whether the game runs, and can be told of changes
let refused = false; // the last write found no store, so the game holds it
let blocked = false; // neither store can be reached, so nothing that is played would be kept
let burst = 0;
let told = "";

const tell = () => started && sendSoon(["Changed", "storage"]);
const access = () => (state.cleared ? "cleared" : partial ? "partial" : "whole");
const journaled = (key) => quietly(() => journal.read(key));
const isAtRisk = ({ key, stamp, text }) => text !== null && key !== MARK && !(journaled(key)?.stamp >= stamp);

function newest(key) {
  const copies = [pending.get(key), entries.get(key), journaled(key), former.entries.get(key)];
  return copies.reduce((best, found) => (found && !(best?.stamp >= found.stamp) ? found : best), undefined);
}

function get(key) {
  const { text } = newest(key) ?? { text: null };
  if (text === undefined) throw new DOMException(key, "NotReadableError");
  return text;
}

function names(prefix) {
  const keys = new Set(quietly(() => journal.keys(prefix), []));
  for (const held of [entries, pending, former.entries])
    held.forEach((_, key) => key.startsWith(prefix) && keys.add(key));
  return [...keys].sort().filter((key) => key !== MARK && (!pending.has(key) || get(key) !== null));
}

const items = (prefix) => names(prefix).map((key) => [key, get(key)]).filter(([, text]) => text !== null);
const spare = (key) => [journaled(key), entries.get(key)].find((one) => one && one.text !== get(key))?.text ?? null;
const stamped = (key, text) => ({ key, stamp: Math.max(Date.now(), (newest(key)?.stamp ?? 0) + 1), text });

/** Put a write's texts in the journal, if they belong there, and tell whether it has them all. */
function secure(texts, removals) {
  const played = texts.filter(({ key }) => !BULKY.test(key));
  if (partial || state.failing) {
    if (!partial && texts.length && !played.length) throw new DOMException("", "QuotaExceededError");
    refused = played.length > 0;
    journal.write(texts);
    refused = false;
    return true;
  }
  refused = false;
  const isPlay = [...played, ...removals].some(({ key }) => /^(match|entry)\//.test(key));
  if (played.length > FEW || (played.length && burst > BURST && !isPlay)) return false;
  for (const { text } of played) burst += text.length;
  return quietly(() => journal.write(played)) && played.length === texts.length;
}

function write(written, removed) {
  const texts = Object.entries(written).map(([key, text]) => stamped(key, text));
  const alone = !texts.length;
  const removals = removed.map((key) => ({ ...stamped(key, null), alone }));
  const isSafe = !state.cleared && secure(texts, removals);
  for (const change of texts) pending.set(change.key, change);
  for (const change of removals) {
    if (isSafe) quietly(() => copy.release(change));
    if (copy.isUnsent(change.key) && !journaled(change.key)) pending.delete(change.key);
    else pending.set(change.key, change);
  }
  if (alone || !state.failing) copy.sync(); // a removal may make room; the rest wait for the retry
}

function erase() {
  if (partial) throw new DOMException("", "NotReadableError");
  copy.startErasing(ERASING);
}

function backlog() {
  if (state.erasing) return "writing";
  if (state.cleared || blocked) return "failing";
  return ![...pending.values()].some(isAtRisk) ? "done" : state.failing ? "failing" : "writing";
}

function report(hasNews) {
  if (!pending.size) burst = 0;
  if (state.history === "read") partial = false;
  blocked = partial && !quietly(() => journal.keys(""));
  const status = String([access(), blocked, state.failing, state.erasing]);
  if (hasNews || status !== told) tell();
  told = status;
}

async function readHistory() {
  if (state.history === "later") state.history = "wanted";
  await within(PATIENCE, copy.catchUp()).catch(() => {});
  partial = state.history !== "read";
  report();
}

/** Home is painted first. What the player does in the moment after waits for the history. */
async function readHistoryBehindHome() {
  const held = [];
  holdBack((event) => held.push(event));
  await new Promise((resolve) => setTimeout(resolve));
  await readHistory();
  holdBack(() => false);
  for (const event of held) send(...event);
  tell(); // in case the game has asked for a volume already
}

/** Tell whether home can do without the volumes, as it can if each is in an up-to-date index. */
function isIndexed() {
  const volumes = names("volume/");
  const hasIndex = (game) => {
    const text = get(`index/${game}`) ?? "";
    const listed = JSON.stringify(volumes.filter((key) => key.startsWith(`volume/${game}/`)));
    return text.startsWith(FORMAT) && text.includes(`"data":[${listed},`);
  };
  const games = new Set(volumes.map((key) => key.split("/")[1]));
  return games.size > 0 && [...games].every(hasIndex);
}

/** The page waits for this before the game starts. */
export function ready() {
  const canWait = () => !started && !route() && !former.entries.size && isIndexed();
  copy.watch(report);
  const read = copy.sync().then(() => (canWait() ? (partial = false) : readHistory()));
  return within(PATIENCE, read).catch(() => {});
}

/** Tell whether it is known that nothing of ours is stored. */
export const isEmpty = () => !partial && !names("").length;

export function watchStorage() {
  report();
  started = true;
  if (!partial && state.history === "later") readHistoryBehindHome();
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(journal.PREFIX)) && tell());
  // A frozen tab hears nothing of what the others commit.
  document.addEventListener("visibilitychange", () => document.hidden || copy.catchUp());
  addEventListener("beforeunload", (event) => {
    if (refused || (backlog() === "failing" && [...pending.values()].some(isAtRisk))) event.preventDefault();
  });
}

const actions = { get, names, items, spare, write, erase, backlog, access, restore: copy.restore };

export const requests = {
  /** Give [error, result]. */
  storage(action, ...args) {
    try {
      return ["", actions[action](...args)];
    } catch (error) {
      return [error.name, null];
    }
  },
};
