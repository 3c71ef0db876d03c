// Downloads Python and the game, joins them to the page, and starts the game.

import * as address from "./address.js";
import { unpack } from "./archive.js";
import * as exchange from "./exchange.js";
import { watchInput } from "./input.js";
import * as loading from "./loading.js";
import * as loop from "./loop.js";
import * as mirror from "./mirror.js";
import { startPython } from "./python.js";
import * as screen from "./screen.js";
import * as storage from "./storage.js";

const { downloads, fail } = window.site; // index.html has begun the downloads
let python = null;
let playable = false;

async function compile(download) {
  const response = await download.response;
  // Streaming lets the browser keep the compiled code, but not every server names the type.
  const typed = response.headers.get("content-type") === "application/wasm";
  if (!typed) return WebAssembly.compile(await bytesOf(download));
  const kept = navigator.serviceWorker?.controller; // then it is on the disk, and not worth counting
  const counted = kept ? loading.advance(download.share) : loading.follow(response.clone(), download);
  return (await Promise.all([WebAssembly.compileStreaming(response), counted]))[0];
}

async function bytesOf(download) {
  const parts = await loading.follow(await download.response, download);
  const bytes = new Uint8Array(download.size);
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

function present(...args) {
  screen.present(python.memory(), ...args);
  if (playable) return;
  playable = true;
  loading.finish();
  watchInput();
  queueMicrotask(() => performance.mark("playable")); // once this frame's mirror is there too
  // Where a service worker is refused, the game just runs.
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register("worker.js");
    } catch {}
  }, 500);
}

function resume() {
  try {
    python.run("game.send(None)");
  } catch (error) {
    fail("stopped", error);
    throw error;
  }
}

async function start() {
  const parts = [address, exchange, loop, mirror, screen, storage];
  const requests = Object.assign({ present }, ...parts.map((part) => part.requests));
  python = await startPython({
    create: globalThis._createPyodideModule,
    wasm: compile(downloads.wasm),
    files: bytesOf(downloads.game).then(unpack),
    answer: (name, ...args) => requests[name](...args),
  });
  python.run("import main; game = main.main()");
  address.watchAddress((route) => loop.send("Routed", route));
  exchange.watchDrops(python.FS);
  screen.watchScreen();
  storage.watchStorage();
  loop.start(resume);
}

start().catch((error) => fail(error instanceof WebAssembly.CompileError ? "browser" : "download", error));
