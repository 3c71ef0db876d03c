"""Ways to make a browser's storage fail, and to see what IndexedDB really holds."""

from tests.browser.site import origin

# Uses up the origin's real quota, as another game on the same host might.
FILL = """() => {
  for (let size = 1 << 22, n = 0; size; size >>= 1)
    try { for (;;) localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch {}
  for (let text = localStorage.filler0; ; )
    try { localStorage.filler0 = text += "x"; } catch { break; }
}"""
# Faults of one tab, which last across its reloads. `fail` names those that are on.
FAULTS = """{
  const has = (fault) => top.faults.includes(fault);
  if (window === top) {
    window.faults = (location.host && sessionStorage.faults || "").split(" ");
    window.connections = [];
  }
  const lost = () => new DOMException("Connection lost", "UnknownError");
  const wrap = ({ prototype }, name, replace) => {
    const real = prototype[name];
    prototype[name] = function (...args) {
      return replace.call(this, () => real.apply(this, args), ...args);
    };
  };
  wrap(IDBFactory, "open", (real) => {
    if (has("hang")) return {};
    if (has("shut") || (has("own") && window === top)) throw lost();
    const request = real();
    request.addEventListener("success", () => top.connections.push(request.result));
    return request;
  });
  wrap(IDBObjectStore, "getAll", (real, range) => {
    if (has("unreadable") || (has("history") && !range)) throw lost();
    return real();
  });
  wrap(IDBObjectStore, "put", function (real) {
    const request = real();
    if (has("full")) request.onsuccess = () => this.transaction.abort();
    return request;
  });
  delete IDBTransaction.prototype.commit;
  const listen = Object.getOwnPropertyDescriptor(BroadcastChannel.prototype, "onmessage").set;
  Object.defineProperty(BroadcastChannel.prototype, "onmessage", {
    set(hear) { listen.call(this, (message) => has("deaf") || hear(message)); },
  });
  window.openDatabase = () => new Promise((resolve) => {
    const [on, request] = [faults.splice(0), indexedDB.open("passatempo", 1)];
    faults.push(...on);
    request.onsuccess = () => resolve(request.result);
  });
}"""
ROWS = """async () => {
  const db = await openDatabase();
  const request = db.transaction("items").objectStore("items").getAll();
  await new Promise((resolve) => (request.onsuccess = resolve));
  db.close();
  const rows = request.result.filter(({ key }) => key !== "local/database");
  return Object.fromEntries(rows.map(({ key, text }) => [key, text]));
}"""


def fail(page, faults=""):
    page.evaluate("(on) => void (faults = (sessionStorage.faults = on).split(' '))", faults)


def disconnect(page, faults="", event=False):
    """End the page's connection, with a close event or else so that its next transaction throws."""
    fail(page, faults)
    end = "(db) => (db.close(), event && db.dispatchEvent(new Event('close')))"
    page.evaluate(f"(event) => connections.splice(0).forEach({end})", event)


def clear_site(page):
    options = {"origin": origin(page.url), "storageTypes": "all"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", options)
