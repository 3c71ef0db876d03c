// localStorage: the only store that is written before the next line runs. It holds the latest
// writes as "STAMP TEXT". Every game on the site shares its quota, so we keep to a small part.

export const PREFIX = "passatempo2:";
export const KEPT = "settings"; // index.html reads it before the first paint
const BUDGET = 90_000; // characters, of two bytes each

/** Give `otherwise` if `use` throws, as every function here does where localStorage is blocked. */
export function quietly(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export function keys(prefix) {
  const ours = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX + prefix));
  return ours.map((name) => name.slice(PREFIX.length));
}

export function read(key) {
  const value = localStorage.getItem(PREFIX + key);
  if (value === null) return undefined;
  const [lead, stamp] = /^(\d{1,15}) /.exec(value) ?? ["", 0];
  return { key, stamp: Number(stamp), text: value.slice(lead.length) };
}

export const all = () => keys("").map(read).filter(Boolean);

const set = ({ key, stamp, text }) => localStorage.setItem(PREFIX + key, `${stamp} ${text}`);

/** Write all of these entries and give true, or throw having written none. */
export function write(entries) {
  const before = entries.map(({ key }) => read(key));
  try {
    entries.forEach(set);
    return true;
  } catch (error) {
    entries.forEach(remove);
    before.filter(Boolean).forEach(set);
    throw error;
  }
}

/** Remove a key, unless it was written after this stamp. */
export function remove({ key, stamp }) {
  if (read(key)?.stamp <= stamp) localStorage.removeItem(PREFIX + key);
}

/** Drop the oldest entries beyond the budget, of those that are safe elsewhere. */
export function trim(isSafe) {
  let size = 0;
  for (const entry of all().sort((a, b) => b.stamp - a.stamp)) {
    size += PREFIX.length + entry.key.length + String(entry.stamp).length + entry.text.length;
    if (size > BUDGET && entry.key !== KEPT && isSafe(entry)) remove(entry);
  }
}
