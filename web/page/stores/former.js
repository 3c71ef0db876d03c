// What format 1 left in localStorage. It is read once, and the game sees KEY as "KEY/former".

export const PREFIX = "passatempo:";
const SHOWN = "/former";

export const entries = new Map();

try {
  for (const name of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    const key = name.slice(PREFIX.length) + SHOWN;
    entries.set(key, { key, name, stamp: 0, text: localStorage.getItem(name) });
  }
} catch {} // localStorage is blocked

/** Remove a key. If an old tab has written it since it was read, the next start takes that up. */
export function remove(key) {
  const entry = entries.get(key);
  if (entries.delete(key) && localStorage.getItem(entry.name) === entry.text) localStorage.removeItem(entry.name);
}
